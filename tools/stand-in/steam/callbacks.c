#include "callbacks.h"
#include <stdlib.h>
#include <string.h>
#include "client.h"

enum { FLAG_REGISTERED = 1, MAX_LISTENERS = 256, MAX_EVENT_SIZE = 32 };

typedef struct Event {
  struct Event *next;
  int id;
  SteamCall call;
  uint8_t data[MAX_EVENT_SIZE];
} Event;

/** With a call it waits for that result; without, for each event of the object's id. */
typedef struct {
  SteamCallback *object;
  SteamCall call;
} Listener;

static Listener listeners[MAX_LISTENERS];
static Event *events;

static Listener *find(const SteamCallback *object, SteamCall call) {
  for (Listener *listener = listeners; listener < listeners + MAX_LISTENERS; listener++) {
    if (listener->object == object && listener->call == call) return listener;
  }
  return NULL;
}

static void add(SteamCallback *object, SteamCall call) {
  LOCKED;
  Listener *free_slot = find(NULL, 0);
  if (!free_slot) abort();
  if (!find(object, call)) *free_slot = (Listener){object, call};
}

static void drop(SteamCallback *object, SteamCall call) {
  LOCKED;
  Listener *listener = find(object, call);
  if (listener) *listener = (Listener){0};
}

void SteamAPI_RegisterCallback(SteamCallback *object, int id) {
  object->flags |= FLAG_REGISTERED;
  object->id = id;
  add(object, 0);
}

void SteamAPI_UnregisterCallback(SteamCallback *object) {
  object->flags &= ~FLAG_REGISTERED;
  drop(object, 0);
}

void SteamAPI_RegisterCallResult(SteamCallback *object, SteamCall call) { add(object, call); }
void SteamAPI_UnregisterCallResult(SteamCallback *object, SteamCall call) { drop(object, call); }

SteamCall callbacks_new_call(void) {
  LOCKED;
  // Above 32 bits, so that a handle cut in half shows.
  static SteamCall last = 0x5ca1100000000;
  return ++last;
}

void callbacks_complete(SteamCall call, int id, const void *data, size_t size) {
  LOCKED;
  Event **end = &events;
  while (*end) end = &(*end)->next;
  *end = malloc(sizeof(Event));
  **end = (Event){.id = id, .call = call};
  memcpy((*end)->data, data, size);
}

void callbacks_post(int id, const void *data, size_t size) { callbacks_complete(0, id, data, size); }

static void deliver(Event *event) {
  for (Listener *listener = listeners; listener < listeners + MAX_LISTENERS; listener++) {
    SteamCallback *object = listener->object;
    if (!object) continue;
    if (!listener->call && object->id == event->id) {
      object->methods->run(object, event->data);
    } else if (listener->call && listener->call == event->call) {
      *listener = (Listener){0};
      if (object->methods->data_size(object) > MAX_EVENT_SIZE) abort();
      object->methods->run_result(object, event->data, false, event->call);
    }
  }
}

void SteamAPI_RunCallbacks(void) {
  LOCKED;
  Event *event = events;
  events = NULL;
  while (event) {
    Event *next = event->next;
    deliver(event);
    free(event);
    event = next;
  }
}
