#include "bus/scheduler.h"
#include "content/music.h"
#include "maps/frontend.h"
#include "maps/level.h"
#include "maps/objects.h"
#include "match/land.h"
#include "match/parts.h"
#include "match/random.h"
#include "services/ai.h"
#include "services/log.h"
#include "services/services.h"
#include "state/state.h"

Match match;
static int scheduler_now, logic_handle;

int __stdcall engine_update_tasks(TaskManager *self, int *now);
static int __stdcall run_tick(Task *self, u32 time);
int __stdcall ignore_message(Task *self, const Message *message) __asm__("_task_ignore_message");

// The whole simulation is the Update of one task, which is the first of each tick.
static void logic_start(void) {
  static const TaskMethods methods = {.update = run_tick, .handle_message = ignore_message};
  static Task task = {&methods};
  task_manager->time = 0;
  task_table.time_base = scheduler_now;
  scheduler_reset(TICK_MS);
  task_schedule(logic_handle = task_add(&task), TASKS_LOGIC);
}

static void name_teams(void) {
  static const char *const usual[MAX_TEAMS] = {"Red Spice", "Blue Dunes", "Gold Rush", "Green Sietch"};
  for (int i = 0; i < match.setup.team_count; i++)
    if (!match.setup.teams[i].name[0]) strcpy(match.setup.teams[i].name, usual[i]);
}

void match_start(const MatchSetup *setup, const MatchDriver *driver) {
  match_stop();
  match = (Match){.running = true, .setup = *setup, .driver = driver, .team = NO_TEAM, .winner = NO_TEAM};
  if (setup->worm_health <= 0) match.setup.worm_health = FULL_HEALTH;
  if (setup->turn_ticks <= 0) match.setup.turn_ticks = TURN_TICKS;
  logic_start();
  engine_seed_both(setup->random_seed ?: setup->seed);
  log_line("Match started with seed %u and %d teams", setup->seed, setup->team_count);
  register_match_names();
  name_teams();
  snprintf(match.setup.level, sizeof match.setup.level, "%s", frontend_level_to_load(setup->level));
  level_load(match.setup.level);
  land_generate(setup->seed);
  music_open();
  inputs_clear();
  script_service_start();
  controls_start();
  worms_place();
  turn_start_next();
  state_start();
  script_service_init();
  crowd_start();
  digests_clear();
  digests_record();
}

void match_stop(void) {
  if (!match.running) return;
  match.running = false;
  task_remove(logic_handle);
  crowd_stop();
  music_close();
  state_stop();
  worms_remove();
  controls_stop();
  script_service_stop();
  level_unload();
  ai_reset_scene_graph();
}

// The real game's traffic that nobody cares for, which brings the bus to about 4,000 calls a second.
static void post_chatter(void) {
  for (int i = 0; i < 30; i++)
    POST(VectorUintMessage, "Land.CheckVoxel", .v = to_game_units(match.worms[i % match.worm_count].position), .u = i);
  POST(VectorMessage, "Camera.HasUpdated", .v = to_game_units(match.active->position));
  POST(Message, "HeldAccessory.Hide");
  POST(UintMessage, "Particle.DelGraphicalEmitter", .value = match.tick);
  bus_send(match.active->handle,
           NEW_MESSAGE(ActingTriggerMsg, message_id("Acting.Trigger"), .worm = match.active - match.worms));
}

static int __stdcall run_tick(Task *self, u32 time) {
  (void)self;
  match.tick = time / TICK_MS;
  inputs_dispatch(task_manager->time);
  worms_tick();
  objects_tick();
  projectile_tick();
  turn_tick();
  post_chatter();
  state_publish();
  script_service_tick();
  digests_record();
  if (match.phase == PHASE_AIM && match.setup.teams[match.team].local) bot_tick();
  if (match.driver->after_tick) match.driver->after_tick(task_manager->time);
  return S_OK;
}

static bool may_tick(void) {
  if (!match.running || task_manager->paused) return false;
  return !match.driver->may_tick || match.driver->may_tick(task_manager->time + TICK_MS);
}

int __stdcall update_tasks_body(TaskManager *self, int *now) __asm__("_update_tasks_body");
int __stdcall update_tasks_body(TaskManager *self, int *now) {
  int unspent = *now - task_table.time_base - self->time;
  for (; unspent >= TICK_MS && may_tick(); unspent -= TICK_MS) {
    self->time += TICK_MS;
    scheduler_run(self->time, self->time + TICK_MS);
  }
  // The time for which the clock was held is not made up.
  if (unspent > 0) task_table.time_base += unspent - unspent % TICK_MS;
  return S_OK;
}

void match_advance(u32 elapsed_ms) {
  scheduler_now += elapsed_ms;
  engine_update_tasks(task_manager, &scheduler_now);
}
