// The table of entities that messages are delivered to. A handle is `index | serial << 12`.
#pragma once
#include "bus/messages.h"

enum { NO_TASK = -1 };

typedef struct Task Task;

typedef struct {
  void *unknown[7];
  int(__stdcall *handle_message)(Task *self, const Message *message);
} TaskMethods;

struct Task {
  const TaskMethods *methods;
};

typedef struct {
  u8 unknown[8];
  u16 free;
  Task *object;
  u32 unknown2;
  int handle;
  u8 unknown3[0xc];
} TaskEntry;
FIELD_AT(TaskEntry, handle, 0x14);
_Static_assert(sizeof(TaskEntry) == 0x24, "TaskEntry");

typedef struct {
  TaskEntry *entries;
  u8 unknown[0x12];
  u16 capacity;
} TaskTable;
FIELD_AT(TaskTable, capacity, 0x16);

extern TaskTable task_table;

// For a task that is only there to be counted and delivered to.
extern const TaskMethods idle_task_methods;

// Gives the handle, after sending the task ID_INITIALISE.
int task_add(Task *task);
void task_remove(int handle);
Task *task_find(int handle);
