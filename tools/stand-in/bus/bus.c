#include "bus/bus.h"
#include <assert.h>
#include "app/fpu.h"

enum { ROUTER_HANDLE = 7, MAX_SUBSCRIBERS = 24 };

int engine_post(const Message *message);
int __thiscall engine_deliver(TaskTable *table, const Message *message, int handle, u8 broadcast);

static u32 arena[0x40000];
static size_t arena_used;
static int depth;

static struct {
  int count, handles[MAX_SUBSCRIBERS];
  void (*hear)(const Message *message);
} subscribers[NAME_CAPACITY];

// The one slot of each message class's vtable.
SITE_BODY void __thiscall message_destroy(Message *message) { (void)message; }

Message *message_new(const void *fields, size_t size, const void *vtable, u16 id) {
  size_t dwords = 1 + (size + 3) / 4;
  assert(arena_used + dwords <= COUNT(arena));
  u32 *header = arena + arena_used;
  arena_used += dwords;
  *header = dwords * 4;
  Message *message = memcpy(header + 1, fields, size);
  *message = (Message){.vtable = vtable, .id = id};
  return message;
}

static void deliver(int handle, const Message *message, bool broadcast) {
  uint64_t before = fpu_state();
  engine_deliver(&task_table, message, handle, broadcast);
  fpu_expect(before);
}

void bus_send(int handle, const Message *message) { deliver(handle, message, false); }

void bus_post(const Message *message) {
  uint64_t before = fpu_state();
  engine_post(message);
  fpu_expect(before);
}

SITE_BODY int post_body(const Message *message) {
  stats.posts++;
  if (!name_service || !message) return E_FAIL;
  deliver(name_service->post_target, message, true);
  return S_OK;
}

SITE_BODY int __thiscall deliver_body(TaskTable *table, const Message *message, int handle, u8 broadcast) {
  (void)table, (void)broadcast;
  stats.delivers++;
  Task *task = task_find(handle == NO_TASK ? 0 : handle);
  depth++;
  int result = task && message ? task->methods->handle_message(task, message) : E_FAIL;
  if (--depth == 0) arena_used = 0;
  return result;
}

static int __stdcall route(Task *self, const Message *message) {
  (void)self;
  if (!message_name(message->id)) return S_OK;
  int slot = message->id - FIRST_NAMED_ID;
  if (subscribers[slot].hear) subscribers[slot].hear(message);
  for (int i = 0; i < subscribers[slot].count; i++)
    if (task_find(subscribers[slot].handles[i])) deliver(subscribers[slot].handles[i], message, false);
  return S_OK;
}

void bus_subscribe(int handle, const char *name) {
  assert(message_id(name) != NOT_REGISTERED);
  int slot = message_id(name) - FIRST_NAMED_ID, *handles = subscribers[slot].handles, kept = 0;
  for (int i = 0; i < subscribers[slot].count; i++)
    if (task_find(handles[i])) handles[kept++] = handles[i];
  assert(kept < MAX_SUBSCRIBERS);
  handles[kept] = handle;
  subscribers[slot].count = kept + 1;
}

void bus_listen(const char *name, void (*hear)(const Message *message)) {
  names_register(name);
  subscribers[message_id(name) - FIRST_NAMED_ID].hear = hear;
}

void bus_start(void) {
  static const TaskMethods router_methods = {.handle_message = route};
  static Task root = {&idle_task_methods}, router = {&router_methods};
  for (int i = 0; i < ROUTER_HANDLE; i++) task_add(&root);
  names_start(task_add(&router));
  register_start_up_names();
}
