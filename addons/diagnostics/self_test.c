#include "self_test.h"
#include "../../host/shared/teb.h"
#include "crash.h"
#include "shared.h"
#include "watchdog.h"

enum { ACCESS_VIOLATION, HANDLER_FAULT, ABORT, THREAD_EXCEPTION, PURE_CALL };
enum { FIRST_BAD_ADDRESS = 0x10, SECOND_BAD_ADDRESS = 0x20, CPP_EXCEPTION = 0xe06d7363, CPP_MAGIC = 0x19930520 };

__attribute__((noipa)) static void write_to(DWORD address) { *(volatile int *)address = 1; }

static EXCEPTION_DISPOSITION faulty_handler(EXCEPTION_RECORD *record, SehFrame *frame, CONTEXT *context, void *unused) {
  (void)frame, (void)context, (void)unused;
  if (!seh_is_unwinding(record) && record->ExceptionInformation[1] == FIRST_BAD_ADDRESS) write_to(SECOND_BAD_ADDRESS);
  return ExceptionContinueSearch;
}

static void fault_under_faulty_handler(void) {
  SehFrame frame;
  seh_push(&frame, faulty_handler);
  write_to(FIRST_BAD_ADDRESS);
  seh_pop(&frame);
}

// Not msvcrt, which would first wait at a message box.
static void call_c_runtime(const char *name) {
  HMODULE runtime = LoadLibraryW(L"ucrtbase.dll");
  void (*function)(void) = runtime ? (void *)GetProcAddress(runtime, name) : NULL;
  crash_guard_c_runtimes();
  if (function) function();
}

// As MSVC's `throw` does, with no object.
static DWORD WINAPI throw_exception(void *unused) {
  (void)unused;
  RaiseException(CPP_EXCEPTION, EXCEPTION_NONCONTINUABLE, 3, (ULONG_PTR[]){CPP_MAGIC, 0, 0});
  return 0;
}

void self_test_crash(DWORD kind) {
  if (kind == ACCESS_VIOLATION) write_to(FIRST_BAD_ADDRESS);
  if (kind == HANDLER_FAULT) fault_under_faulty_handler();
  if (kind == ABORT) call_c_runtime("abort");
  if (kind == THREAD_EXCEPTION) CloseHandle(CreateThread(NULL, 0, throw_exception, NULL, 0, NULL));
  if (kind == PURE_CALL) call_c_runtime("_purecall");
}

void self_test_hang(void) {
  enum { STEP_MS = 50, SPARE_SECONDS = 20 };
  DWORD reported = watchdog_hangs_reported, steps = (shared->hang_seconds + SPARE_SECONDS) * (1000 / STEP_MS);
  while (steps-- && watchdog_hangs_reported == reported) Sleep(STEP_MS);
}
