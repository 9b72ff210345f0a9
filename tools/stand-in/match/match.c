#include "content/music.h"
#include "match/land.h"
#include "match/parts.h"
#include "match/random.h"
#include "services/ai.h"
#include "services/log.h"
#include "services/services.h"
#include "state/state.h"

Match match;
static u32 unspent_ms;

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
  logic_random_state = setup->seed;
  task_manager->time = unspent_ms = 0;
  log_line("Match started with seed %u and %d teams", setup->seed, setup->team_count);
  register_match_names();
  name_teams();
  land_generate(setup->seed);
  music_open();
  inputs_clear();
  script_service_start();
  controls_start();
  worms_place();
  turn_start_next();
  state_start();
  digests_clear();
  digests_record();
}

void match_stop(void) {
  if (!match.running) return;
  match.running = false;
  music_close();
  state_stop();
  worms_remove();
  controls_stop();
  script_service_stop();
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

static void run_tick(void) {
  task_manager->time = ++match.tick * TICK_MS;
  inputs_dispatch(task_manager->time);
  worms_tick();
  projectile_tick();
  turn_tick();
  post_chatter();
  state_publish();
  digests_record();
  if (match.phase == PHASE_AIM && match.setup.teams[match.team].local) bot_tick();
  if (match.driver->after_tick) match.driver->after_tick(task_manager->time);
}

static bool may_tick(void) {
  if (!match.running || task_manager->paused) return false;
  return !match.driver->may_tick || match.driver->may_tick(task_manager->time + TICK_MS);
}

void match_advance(u32 elapsed_ms) {
  for (unspent_ms += elapsed_ms; unspent_ms >= TICK_MS && may_tick(); unspent_ms -= TICK_MS) run_tick();
  unspent_ms %= TICK_MS;
}
