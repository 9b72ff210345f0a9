// The driver's debug callback. It may run on any thread, and on after the runtime has died.
// packages/mirage/src/debug/messages.ts owns the table and reads it.
#include <string.h>
#include "../../host/shared/teb.h"
#include "hub.h"

#define TEXT_BYTES 480

typedef struct {
  uint32_t source, type, id, severity;
  const Entry *entry;  // the game's call that caused it, if known
  int32_t module;      // or else the mark of Melange's module
  uint32_t length;
} Key;

// Equal messages share one, since a mistake tends to repeat in every frame.
typedef struct {
  Key key;
  uint32_t count;
  char text[TEXT_BYTES];
} Message;

typedef struct {
  Message *table;
  uint32_t capacity, used;
  uint32_t unlisted;              // came when the table was full
  uint32_t thread;                // the game's, if messages come during the call that causes them
  const int32_t *running_module;  // see packages/core/src/running.ts
} DebugMessages;

EXPORT DebugMessages debug_messages;
static SRWLOCK lock = SRWLOCK_INIT;

static Message *find_or_add(const Key *key, const char *text) {
  Message *message = debug_messages.table;
  for (; message < debug_messages.table + debug_messages.used; message++)
    if (!memcmp(&message->key, key, sizeof *key) && !memcmp(message->text, text, key->length)) return message;
  if (debug_messages.used == debug_messages.capacity) return NULL;
  message->key = *key;
  message->count = 0;
  memcpy(message->text, text, key->length);
  MemoryBarrier();
  debug_messages.used++;
  return message;
}

static void WINAPI on_message(uint32_t source, uint32_t type, uint32_t id, uint32_t severity, int32_t length,
                              const char *text, const void *unused) {
  // Drivers disagree on whether `length` counts the terminator.
  (void)length, (void)unused;
  Key key = {source, type, id, severity, NULL, 0, 0};
  while (key.length < TEXT_BYTES && text[key.length]) key.length++;
  if (teb_read(TEB_THREAD_ID) == debug_messages.thread) {
    key.module = *debug_messages.running_module;
    if (!key.module) key.entry = hub.last_called;
  }
  AcquireSRWLockExclusive(&lock);
  Message *message = find_or_add(&key, text);
  if (message) message->count++;
  else debug_messages.unlisted++;
  ReleaseSRWLockExclusive(&lock);
}

EXPORT void *const debug_callback = on_message;

EXPORT void clear_debug_messages(void) {
  AcquireSRWLockExclusive(&lock);
  debug_messages.used = debug_messages.unlisted = 0;
  ReleaseSRWLockExclusive(&lock);
}
