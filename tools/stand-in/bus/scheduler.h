// The queues of tasks that wait for their Update, in two categories.
#pragma once
#include "bus/tasks.h"

typedef enum { TASKS_LOGIC = 1, TASKS_ENTITIES } TaskCategory;

// From the next tick on the task is updated in each, after those of its category that came before it, until removed.
void task_schedule(int handle, TaskCategory category);

// Runs the tasks that are due by then, logic first, and queues each again for `next_time`.
void scheduler_run(u32 time, u32 next_time);

// Empties the queues, for a match whose first tick is at that time.
void scheduler_reset(u32 first_time);
