#include "bus/tasks.h"
#include <assert.h>
#include "bus/bus.h"

enum { INDEX_MASK = 0xfff, SERIAL_STEP = 0x1000 };

static TaskEntry entries[512];
TaskTable task_table = {.entries = entries, .capacity = COUNT(entries)};

AT_LOAD(free_entries) {
  for (int i = 0; i < COUNT(entries); i++) entries[i] = (TaskEntry){.free = 1, .handle = i};
}

// Sites name their C symbols plainly, without stdcall's suffix.
int __stdcall ignore_message(Task *self, const Message *message) __asm__("_task_ignore_message");
int __stdcall ignore_message(Task *self, const Message *message) {
  (void)self, (void)message;
  return S_OK;
}

int __stdcall idle_update(Task *self, u32 time) {
  (void)self, (void)time;
  return S_OK;
}

const TaskMethods idle_task_methods = {.update = idle_update, .handle_message = ignore_message};

int task_add(Task *task) {
  TaskEntry *entry = entries;
  while (!entry->free) entry++, assert(entry < entries + COUNT(entries));
  entry->free = 0;
  entry->object = task;
  bus_send(entry->handle, NEW_MESSAGE(Message, ID_INITIALISE));
  return entry->handle;
}

void task_remove(int handle) {
  if (!task_find(handle)) return;
  bus_send(handle, NEW_MESSAGE(Message, ID_SHUT_DOWN));
  entries[handle & INDEX_MASK] = (TaskEntry){.free = 1, .handle = handle + SERIAL_STEP};
}

Task *task_find(int handle) {
  int index = handle & INDEX_MASK;
  return index < COUNT(entries) && entries[index].handle == handle ? entries[index].object : NULL;
}
