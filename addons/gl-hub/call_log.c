// The log of calls. packages/mirage/src/trace/call-log.ts owns its memory, and records.ts reads a `Record`.
#include <string.h>
#include "../../host/shared/teb.h"
#include "hub.h"

#define LOGGED_WORDS 8
#define NO_PAYLOAD UINT32_MAX

typedef struct {
  uint64_t ticks;
  uint16_t entry, pass;
  uint32_t caller;
  uint32_t words[LOGGED_WORDS];
  uint32_t payload_at, payload_bytes;
} Record;

typedef struct {
  Record *ring;
  uint32_t ring_mask;
  uint32_t written;
  uint32_t thread;        // other threads are only counted, so the ring needs no lock
  const int32_t *pass;    // the engine's, or null
  uint8_t *payloads;      // null outside a capture
  uint32_t payload_room, payload_used, payloads_dropped;
} CallLog;

EXPORT CallLog call_log;

static void keep_payload(Record *record, const PayloadRule *rule, const uint32_t *words) {
  const void *data = (const void *)words[rule->pointer_word];
  int32_t count = rule->count_word < 0 ? 1 : (int32_t)words[rule->count_word];
  if (!data || count <= 0) return;
  uint64_t bytes = (uint64_t)count * rule->bytes;
  uint32_t kept = bytes < rule->kept_at_most ? bytes : rule->kept_at_most;
  if (IsBadReadPtr(data, kept)) return;
  if (kept > call_log.payload_room - call_log.payload_used) {
    call_log.payloads_dropped++;
    return;
  }
  memcpy(call_log.payloads + call_log.payload_used, data, kept);
  record->payload_at = call_log.payload_used;
  record->payload_bytes = bytes < UINT32_MAX ? bytes : UINT32_MAX;
  call_log.payload_used += kept;
}

// `stack` is the return address and then the arguments. Gives the address to go on at.
void *log_call(const Entry *entry, const uint32_t *stack) {
  const Function *function = entry->function;
  if (teb_read(TEB_THREAD_ID) != call_log.thread) return function->route;
  Record *record = &call_log.ring[call_log.written++ & call_log.ring_mask];
  record->ticks = __builtin_ia32_rdtsc();
  record->entry = entry - hub.entries;
  record->pass = call_log.pass ? *call_log.pass : 0;
  record->caller = stack[0];
  for (int word = 0; word < LOGGED_WORDS; word++) record->words[word] = stack[1 + word];
  record->payload_at = NO_PAYLOAD;
  if (call_log.payloads && function->payload.bytes) keep_payload(record, &function->payload, stack + 1);
  return function->route;
}
