#include "match/parts.h"
#include "match/random.h"
#include "services/log.h"
#include "services/services.h"

enum { INTRO_TICKS = 30, SETTLE_TICKS = 50, SUDDEN_DEATH_TURN = 16 };
#define STRONGEST_WIND 0.0016f
#define WATER_RISE 0.8f

static int still_ticks, living_at_turn_end;

void turn_enter_phase(Phase phase) {
  match.phase = phase;
  match.phase_ticks = still_ticks = 0;
}

int team_health(int team) {
  int health = 0;
  for (int i = 0; i < WORMS_PER_TEAM; i++) health += match.worms[team * WORMS_PER_TEAM + i].health;
  return health;
}

static void choose_next_worm(void) {
  do match.team = (match.team + 1) % match.setup.team_count;
  while (team_health(match.team) == 0);
  do match.active = &match.worms[match.team * WORMS_PER_TEAM + match.next_worm[match.team]++ % WORMS_PER_TEAM];
  while (!match.active->alive);
}

static void change_weather(void) {
  float direction = logic_between(-PI, PI);
  float speed = logic_between(0, STRONGEST_WIND);
  match.wind = vec3_scale(vec3_facing(direction, 0), speed);
  POST(TwoFloatMessage, "Wind.Changed", .a = speed, .b = direction);
}

void turn_start_next(void) {
  match.turn++;
  match.weapon = WEAPON_BAZOOKA;
  match.power = match.utility = 0;
  match.taunt[0] = 0;
  choose_next_worm();
  change_weather();
  turn_enter_phase(PHASE_INTRO);
  log_line("Turn %d: %s", match.turn, match.active->name);
  POST(TwoStringMessage, "String.Substitute", .a = "ActiveWorm", .b = match.active->name);
  POST(CameraSceneMessage, "Camera.SetScene", .subject = to_game_units(match.active->position));
  POST(Message, "GameLogic.Turn.Started");
  POST(Message, "Timer.StartHotSeatTimer");
  if (match.driver->turn_started) match.driver->turn_started(match.team);
}

static void raise_water(void) {
  if (match.turn == SUDDEN_DEATH_TURN) POST(Message, "Comment.SuddenDeath");
  match.water_level += WATER_RISE;
  POST(FloatMessage, "Water.SetLevel", .value = match.water_level * GAME_UNITS);
}

static void end_match(int winner) {
  match.winner = winner;
  turn_enter_phase(PHASE_OVER);
  log_line("Match over at tick %u", match.tick);
  POST(IntMessage, "GameLogic.GameOver", .value = winner);
  if (match.driver->match_ended) match.driver->match_ended(winner);
}

static int count_living(void) {
  int living = 0;
  for (int i = 0; i < match.worm_count; i++) living += match.worms[i].alive;
  return living;
}

void turn_start_if_due(void) {
  if (match.phase == PHASE_BETWEEN) turn_start_next();
}

static void ask_script_for_turn(void) {
  living_at_turn_end = count_living();
  turn_enter_phase(PHASE_BETWEEN);
  if (!script_service_start_turn()) turn_start_if_due();
}

static bool ends_match(void) {
  int teams_left = 0, last = NO_TEAM;
  for (int team = 0; team < match.setup.team_count; team++)
    if (team_health(team) > 0) teams_left++, last = team;
  if (teams_left < 2) end_match(last);
  return teams_left < 2;
}

static void finish_turn(void) {
  POST(Message, "GameLogic.NoActivity");
  POST(Message, "GameLogic.Turn.Ended");
  if (match.driver->turn_ended) match.driver->turn_ended(match.team);
  if (match_is_endless && !match.conceded) return match_renew(), ask_script_for_turn();
  if (ends_match()) return;
  if (match.turn >= SUDDEN_DEATH_TURN) raise_water();
  ask_script_for_turn();
}

void match_end_turn(void) {
  if (match.phase != PHASE_INTRO && match.phase != PHASE_AIM) return;
  match.active->walk_ticks = 0;
  turn_enter_phase(PHASE_SETTLE);
  POST(Message, "Timer.StartPostActivity");
}

void match_surrender(int team) {
  match.conceded = true;
  for (int i = 0; i < WORMS_PER_TEAM; i++) worm_kill(&match.worms[team * WORMS_PER_TEAM + i]);
}

void turn_tick(void) {
  match.phase_ticks++;
  if (!match.round_paused) match.round_ticks++;
  if (!match.active->alive) match_end_turn();
  if (match.phase == PHASE_INTRO && match.phase_ticks >= INTRO_TICKS) {
    turn_enter_phase(PHASE_AIM);
    POST(Message, "Timer.EndHotSeatTimer");
  } else if (match.phase == PHASE_AIM && match.phase_ticks >= match.setup.turn_ticks) {
    POST(Message, "Timer.TurnTimedOut");
    match_end_turn();
  } else if (match.phase == PHASE_SETTLE) {
    still_ticks = match.projectile.flying || !worms_at_rest() ? 0 : still_ticks + 1;
    if (still_ticks >= SETTLE_TICKS && match.activity == 0) finish_turn();
  } else if (match.phase == PHASE_BETWEEN && count_living() != living_at_turn_end) {
    // As in the real game, a death ends the turn once more.
    if (!ends_match()) ask_script_for_turn();
  }
}
