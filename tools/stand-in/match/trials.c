// Ways to put a match under strain, or out of step with the other machines.
#include "app/switches.h"
#include "bus/scheduler.h"
#include "control/control.h"
#include "match/land.h"
#include "match/parts.h"

enum { CROWD_TASKS = 200, OWN_TASKS = 3 };

bool match_is_crowded, match_is_endless;
static int crowd[CROWD_TASKS], crowd_count;

SWITCH(CROWD) { match_is_crowded = true; }
SWITCH(ENDLESS) { match_is_endless = true; }

// Each on a page of its own, as objects from a heap in long use may be.
void crowd_start(void) {
  static struct {
    Task task;
    u8 rest[4096];
  } tasks[CROWD_TASKS];
  for (; match_is_crowded && crowd_count < CROWD_TASKS - OWN_TASKS - match.worm_count; crowd_count++) {
    tasks[crowd_count].task.methods = &idle_task_methods;
    task_schedule(crowd[crowd_count] = task_add(&tasks[crowd_count].task), TASKS_ENTITIES);
  }
}

void crowd_stop(void) {
  while (crowd_count > 0) task_remove(crowd[--crowd_count]);
}

void match_renew(void) {
  land_generate(match.setup.seed);
  for (Worm *worm = match.worms; worm < match.worms + match.worm_count; worm++) {
    if (worm->position.y < 1) worm->position = (Vec3){.x = 2 * worm->slot - MAX_WORMS};
    worm->alive = true;
    worm->health = match.setup.worm_health;
  }
}

VERB("worm.health", set_health) {
  int slot, health;
  if (sscanf(request->text, "%d %d", &slot, &health) != 2 || health < 1 || health > UINT16_MAX)
    return refuse("Give a worm and its health, such as: worm.health 3 1");
  if (!match.running || slot < 0 || slot >= match.worm_count) return refuse("There is no such worm.");
  match.worms[slot].health = health;
  answer("%u", match.tick + 1);
}

VERB("fpu", set_control_word) {
  u16 control;
  if (sscanf(request->text, "%hx", &control) != 1) return refuse("Give an x87 control word, such as: fpu 007f");
  __asm__ volatile("fldcw %0" : : "m"(control));
  answer("%u", match.tick);
}
