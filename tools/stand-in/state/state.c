#include "state/state.h"
#include "control/control.h"
#include "maps/level.h"
#include "match/land.h"
#include "match/match.h"
#include "state/variables.h"

enum { ROUND_MS = 20 * 60 * 1000 };

static void publish_variables(void) {
  bool in_turn = match.running && match.phase != PHASE_OVER;
  int turn_ticks_left = match.setup.turn_ticks - (match.phase == PHASE_INTRO ? 0 : match.phase_ticks);
  VARIABLE("CurrentTeamIndex", VAR_INT).integer = in_turn ? match.team : -1;
  VARIABLE("ActiveWormIndex", VAR_INT).integer = in_turn ? match.active - match.worms : -1;
  VARIABLE("TurnTime", VAR_INT).integer = match.setup.turn_ticks * TICK_MS;
  VARIABLE("TurnTimeRemaining", VAR_INT).integer = match.phase <= PHASE_AIM ? turn_ticks_left * TICK_MS : 0;
  VARIABLE("RoundTime", VAR_INT).integer = ROUND_MS;
  VARIABLE("RoundTimeRemaining", VAR_INT).integer = ROUND_MS - match.round_ticks * TICK_MS;
  VARIABLE("FCS.GameOver", VAR_INT).integer = match.phase == PHASE_OVER;
  VARIABLE("Wind.Speed", VAR_FLOAT).real = vec3_length(match.wind);
  VARIABLE("Wind.Direction", VAR_FLOAT).real = atan2f(match.wind.x, match.wind.z);
  VARIABLE("Water.Level", VAR_FLOAT).real = match.water_level * GAME_UNITS;
}

static void publish_land_bounds(void) {
  float top = 0;
  for (int z = -LAND_HALF; z <= LAND_HALF; z += 2)
    for (int x = -LAND_HALF; x <= LAND_HALF; x += 2) top = fmaxf(top, land_height(x, z));
  VARIABLE("Land.MinBounds", VAR_VECTOR).vector = to_game_units((Vec3){-LAND_HALF, SEA_BED, -LAND_HALF});
  VARIABLE("Land.MaxBounds", VAR_VECTOR).vector = to_game_units((Vec3){LAND_HALF, top + 1, LAND_HALF});
}

void state_publish(void) {
  publish_variables();
  containers_publish();
  entities_publish();
}

void state_start(void) {
  VARIABLE("Land.Theme", VAR_STRING).text = level.is_loaded ? level.theme : "ARABIAN";
  VARIABLE("Land.File", VAR_STRING).text = level.is_loaded ? level.stem : "StandInIsland";
  // One of each remaining type, under made-up names.
  VARIABLE("StandIn.Seed", VAR_UINT).integer = match.setup.seed;
  VARIABLE("StandIn.Gravity", VAR_VECTOR).vector = (Vec3){0, -0.5f, 0};
  VARIABLE("StandIn.SeaColour", VAR_COLOUR).integer = 0xff2a6f9e;
  VARIABLE("StandIn.Phrases", VAR_STRING_TABLE).object = NULL;
  publish_land_bounds();
  setup_publish();
  containers_start();
  sweep_start();
  entities_start();
  state_publish();
}

// The variables and containers keep their last values, so a reader must know by itself that the match is gone.
void state_stop(void) {
  entities_stop();
  sweep_stop();
}

VERB("worms", tell_worms) {
  if (!match.running) return refuse("No match is running.");
  char list[MAX_WORMS * 256] = "", *end = list;
  for (const Worm *w = match.worms; w < match.worms + match.worm_count; w++) {
    Vec3 position = to_game_units(w->position), velocity = to_game_units(w->velocity);
    end += sprintf(end, "%s{\"name\":%s,\"team\":%d,\"health\":%d,\"yaw\":%.9g,\"pos\":[%.9g,%.9g,%.9g],\"vel\":[%.9g,%.9g,%.9g]}",
                   w == match.worms ? "" : ",", json_string(w->name), w->team, w->health, w->yaw, position.x,
                   position.y, position.z, velocity.x, velocity.y, velocity.z);
  }
  answer("{\"tick\":%u,\"turn\":%d,\"active\":%d,\"wind\":[%.9g,%.9g],\"worms\":[%s],\"references\":%d,\"sweepHash\":%u}",
         match.tick, match.turn, (int)(match.active - match.worms), match.wind.x, match.wind.z, list,
         variable_references, sweep_globals_hash());
}
