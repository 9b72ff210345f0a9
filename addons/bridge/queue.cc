#include "queue.h"
#include <windows.h>
#include "faults.h"
#include "format.h"

namespace {

constexpr uint32_t CAPACITY = 1024;

struct Entry {
  QueuedCall call;
  int32_t text_argument;
};

SRWLOCK lock = SRWLOCK_INIT;
Entry entries[CAPACITY];
volatile uint32_t added, taken;

void copy_argument(QueuedCall &call, uint32_t *word, bool is_format) {
  const auto *text = reinterpret_cast<const char *>(word[0]);
  if (!is_format) return copy_text(call.text, sizeof call.text, text);
  format_text(call.text, sizeof call.text, text, reinterpret_cast<char *>(word[1]));
  word[1] = 0;  // it points into a stack that moves on
}

}  // namespace

bool queue_add(const Site &site, const Registers &registers) {
  AcquireSRWLockExclusive(&lock);
  bool has_room = added - taken < CAPACITY;
  if (has_room) {
    auto &[call, text_argument] = entries[added % CAPACITY];
    const auto *stack = reinterpret_cast<const uint32_t *>(registers.esp);
    call.site = site.id;
    call.thread = GetCurrentThreadId();
    call.registers = registers;
    for (uint32_t word = 0; word < ARRAYSIZE(call.stack); word++)
      call.stack[word] = is_readable(registers.esp + 4 * word, 4) ? stack[word] : 0;
    text_argument = site.text_argument;
    if (text_argument >= 0) copy_argument(call, call.stack + 1 + text_argument, site.is_format);
    added = added + 1;
  }
  ReleaseSRWLockExclusive(&lock);
  return has_room;
}

bool queue_take(QueuedCall &call) {
  if (added == taken) return false;
  AcquireSRWLockExclusive(&lock);
  const Entry &entry = entries[taken % CAPACITY];
  call = entry.call;
  call.registers.esp = reinterpret_cast<uint32_t>(call.stack);
  if (entry.text_argument >= 0 && call.stack[1 + entry.text_argument])
    call.stack[1 + entry.text_argument] = reinterpret_cast<uint32_t>(call.text);
  taken = taken + 1;
  ReleaseSRWLockExclusive(&lock);
  return true;
}
