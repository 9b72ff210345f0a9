#include "bus/scheduler.h"
#include <assert.h>

// Calls the task's Update from the place where the real scheduler does.
void engine_run_task(Task *task, u32 time, int category);

static Scheduled slots[TASK_CATEGORIES][1024];
static TaskQueue queues[TASK_CATEGORIES];
static u32 next_due;

static void append(TaskCategory category, Scheduled item) {
  TaskQueue *queue = &queues[category];
  if (queue->end == slots[category] + COUNT(slots[category])) {
    int count = queue->end - queue->first;
    assert(count < COUNT(slots[category]));
    queue->first = memmove(slots[category], queue->first, count * sizeof item);
    queue->end = queue->first + count;
  }
  *queue->end++ = item;
}

void task_schedule(int handle, TaskCategory category) { append(category, (Scheduled){handle, next_due}); }

void scheduler_run(u32 time, u32 next_time) {
  next_due = next_time;
  for (TaskCategory category = TASKS_LOGIC; category <= TASKS_ENTITIES; category++)
    for (TaskQueue *queue = &queues[category]; queue->first < queue->end && queue->first->due <= time;) {
      Scheduled item = *queue->first++;
      Task *task = task_find(item.handle);
      if (!task) continue;
      engine_run_task(task, item.due, category);
      task_schedule(item.handle, category);
    }
}

void scheduler_reset(u32 first_time) {
  next_due = first_time;
  for (TaskCategory category = TASKS_LOGIC; category <= TASKS_ENTITIES; category++) {
    queues[category].first = queues[category].end = slots[category];
    task_table.categories[category] = (TaskGroup){.queue = &queues[category], .table = &task_table};
  }
}
