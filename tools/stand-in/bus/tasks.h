// The table of entities that messages are delivered to. A handle is `index | serial << 12`.
#pragma once
#include "bus/messages.h"

enum { NO_TASK = -1 };

typedef struct Task Task;

typedef struct {
  void *unknown[6];
  int(__stdcall *update)(Task *self, u32 time);  // Needed once the task is scheduled.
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
  int handle;
  u32 due;
} Scheduled;

typedef struct {
  u8 unknown[0xc];
  Scheduled *first, *end;
} TaskQueue;

typedef struct {
  TaskQueue *queue;
  u32 unknown;
  struct TaskTable *table;
} TaskGroup;

enum { TASK_CATEGORIES = 3 };

typedef struct TaskTable {
  TaskEntry *entries;
  int time_base;  // What the scheduler's clock showed, or would have, at logic time 0.
  u8 unknown[0xe];
  u16 capacity;
  u8 unknown2[0x10];
  TaskGroup categories[TASK_CATEGORIES];
} TaskTable;
FIELD_AT(TaskTable, capacity, 0x16);
FIELD_AT(TaskTable, categories, 0x28);

extern TaskTable task_table;

// For a task that is only there to be counted and delivered to.
extern const TaskMethods idle_task_methods;
int __stdcall idle_update(Task *self, u32 time) __asm__("_task_idle_update");

// Gives the handle, after sending the task ID_INITIALISE.
int task_add(Task *task);
void task_remove(int handle);
Task *task_find(int handle);
