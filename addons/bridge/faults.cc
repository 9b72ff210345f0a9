#include "faults.h"
#include <malloc.h>
#include "../../host/shared/teb.h"

namespace {

constexpr uint32_t PAGE_BYTES = 4096;

struct Catcher {
  SehFrame frame;
  void *resume[5];
  volatile Fault fault;
};

extern "C" void unwind_to(SehFrame *frame, EXCEPTION_RECORD *record);  // thunks.S

bool is_error(DWORD code) { return code >> 30 == 3 || code == EXCEPTION_BREAKPOINT; }

EXCEPTION_DISPOSITION on_exception(EXCEPTION_RECORD *record, SehFrame *frame, CONTEXT *, void *) {
  // An unwind past this frame, such as a longjmp, would strand the JavaScript that waits for us, so it ends here too.
  bool unwinding = seh_is_unwinding(record);
  if (!unwinding && !is_error(record->ExceptionCode)) return ExceptionContinueSearch;
  auto *catcher = reinterpret_cast<Catcher *>(frame);
  catcher->fault.code = record->ExceptionCode;
  catcher->fault.address = reinterpret_cast<uint32_t>(record->ExceptionAddress);
  // Runs the callee's __finally blocks and destructors, unless the stack has no room left for them.
  if (!unwinding && record->ExceptionCode != EXCEPTION_STACK_OVERFLOW) unwind_to(frame, record);
  __builtin_longjmp(catcher->resume, 1);
}

// A stack that belongs to another thread grows by its guard page, so a probe must put back one that it trips.
EXCEPTION_DISPOSITION on_probe_exception(EXCEPTION_RECORD *record, SehFrame *frame, CONTEXT *context, void *unused) {
  if (record->ExceptionCode == STATUS_GUARD_PAGE_VIOLATION) {
    void *page = reinterpret_cast<void *>(record->ExceptionInformation[1]);
    MEMORY_BASIC_INFORMATION found;
    DWORD previous;
    if (VirtualQuery(page, &found, sizeof found)) VirtualProtect(page, 1, found.Protect | PAGE_GUARD, &previous);
    record->ExceptionCode = EXCEPTION_ACCESS_VIOLATION;
  }
  return on_exception(record, frame, context, unused);
}

__attribute__((noinline)) Fault run(void (*body)(void *), void *argument, SehHandler handler) {
  Catcher catcher;
  catcher.fault.code = catcher.fault.address = 0;
  if (__builtin_setjmp(catcher.resume)) {
    __asm__ volatile("cld");
    if (catcher.fault.code == EXCEPTION_STACK_OVERFLOW) _resetstkoflw();
  } else {
    seh_push(&catcher.frame, handler);
    body(argument);
  }
  seh_pop(&catcher.frame);
  return {catcher.fault.code, catcher.fault.address};
}

void touch(void *byte) { *static_cast<volatile char *>(byte); }

}  // namespace

Fault catch_faults(void (*body)(void *), void *argument) { return run(body, argument, on_exception); }

bool is_readable(uint32_t address, uint32_t length) {
  constexpr uint32_t NEVER_MAPPED_BELOW = 0x10000;
  if (!length) return true;
  uint32_t last = address + length - 1;
  if (address < NEVER_MAPPED_BELOW || last < address) return false;
  for (uint32_t page = address / PAGE_BYTES; page <= last / PAGE_BYTES; page++)
    if (run(touch, reinterpret_cast<void *>(page * PAGE_BYTES), on_probe_exception).code) return false;
  return true;
}

void copy_text(char *copy, size_t capacity, const char *text) {
  size_t length = 0;
  for (; length + 1 < capacity; length++) {
    uint32_t address = reinterpret_cast<uint32_t>(text + length);
    bool on_new_page = length == 0 || address % PAGE_BYTES == 0;
    if ((on_new_page && !is_readable(address, 1)) || !text[length]) break;
    copy[length] = text[length];
  }
  copy[length] = 0;
}
