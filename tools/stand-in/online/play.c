#include "online/play.h"
#include "bus/bus.h"
#include "match/match.h"
#include "online/input_store.h"
#include "online/players.h"
#include "online/throttle.h"
#include "online/validation.h"
#include "services/log.h"
#include "services/objects.h"

enum { FLUSH_EVERY_MS = 100, TIME_SYNC_EVERY_MS = 2000, LAG_PAUSE_AFTER_MS = 500 };

void __thiscall engine_send_lead(NetService *service, u32 lead_time);
void __thiscall engine_set_lead(NetService *service, u32 lead_time);
void __thiscall engine_net_turn_started(NetService *service, const Message *message);

static int turn_limit;
static u32 next_flush, ended_at;

SITE_BODY Player *__thiscall current_player_body(NetService *service) {
  if (!service->in_game || service->game_ended) return NULL;
  if (match.phase != PHASE_BETWEEN && validations_awaited()) return NULL;
  EACH_PLAYER(player) if (player->team == match.team) return player;
  return NULL;
}

bool play_is_our_turn(void) {
  return engine_current_player(net_service) == local_player() && !net_service->current_surrendered;
}

bool play_is_finished(void) { return net_service->game_ended && !validations_awaited(); }

SITE_BODY void __thiscall player_surrenders_body(NetService *service, Player *player) {
  online_log(service, "Surrender", ONLINE_INFO, "%s surrenders at the next turn", player_name(player));
  player->surrenders_next_turn = true;
}

SITE_BODY void __thiscall send_lead_body(NetService *service, u32 lead_time) {
  (void)service;
  store_flush(lead_time);
}

SITE_BODY void __thiscall net_turn_started_body(NetService *service, const Message *message) {
  (void)message;
  service->current_surrendered = false;
  service->throttle->lead_time = match.setup.teams[match.team].local ? LEAD_END_OF_TURN : task_manager->time;
  store_start_turn();
}

static void on_turn_started(int team) {
  (void)team;
  engine_net_turn_started(net_service, &(Message){Message_vtable, message_id("GameLogic.Turn.Started"), 0});
}

// When the turns run out, the healthiest team wins.
static void settle_by_health(void) {
  int best = 0;
  for (int team = 1; team < match.setup.team_count; team++)
    if (team_health(team) > team_health(best)) best = team;
  for (int team = 0; team < match.setup.team_count; team++)
    if (team != best) match_surrender(team);
}

static void on_turn_ended(int team) {
  if (match.setup.teams[team].local && !net_service->current_surrendered) engine_send_lead(net_service, LEAD_END_OF_TURN);
  if (!match.setup.teams[team].local) engine_set_lead(net_service, 0);
  engine_own_turn_end(net_service);
  if (match.turn == turn_limit) settle_by_health();
}

static void on_match_ended(int winner) {
  (void)winner;
  net_service->game_ended = true;
  net_service->throttle->lead_time = LEAD_END_OF_GAME;
  ended_at = Simulation_Time();
}

static void after_tick(u32 time) {
  if (time % TIME_SYNC_EVERY_MS == 0 && play_is_our_turn()) validation_send_time_sync();
}

static bool may_tick(u32 time) {
  if (net_service->leaving || net_service->aborted) return false;
  return engine_current_player(net_service) && throttle_allows(net_service->throttle, time);
}

static const MatchDriver driver = {
    .send = store_add,
    .may_tick = may_tick,
    .turn_started = on_turn_started,
    .turn_ended = on_turn_ended,
    .match_ended = on_match_ended,
    .after_tick = after_tick,
};

void play_assign_teams(u32 roster) {
  EACH_PLAYER(player) {
    u32 own_bit = 1 << player->number;
    player->team = roster & own_bit ? __builtin_popcount(roster & (own_bit - 2)) : NO_TEAM;
  }
}

void play_load(const StartNote *start) {
  MatchSetup setup = {.seed = start->seed, .team_count = max(2, min(__builtin_popcount(start->roster), MAX_TEAMS))};
  EACH_PLAYER(player) {
    if (player->team == NO_TEAM) continue;
    snprintf(setup.teams[player->team].name, sizeof setup.teams->name, "%s", player_name(player));
    setup.teams[player->team].local = player->is_local;
  }
  snprintf(setup.level, sizeof setup.level, "%.79s", start->level);
  turn_limit = start->turn_limit;
  validations_clear();
  match_start(&setup, &driver);
}

static void announce_surrender(void) {
  net_service->surrender_wanted = false;
  if (play_is_our_turn()) store_flush(task_manager->time);
  note_broadcast(&(Note){.kind = NOTE_SURRENDER});
  engine_player_surrenders(net_service, local_player());
}

static void carry_out_surrender(Player *player) {
  if (!player->surrenders_next_turn && !player->has_surrendered) return;
  if (net_service->current_surrendered) return;
  if (!player->is_local && task_manager->time < net_service->throttle->lead_time) return;
  player->has_surrendered = net_service->current_surrendered = true;
  net_service->throttle->lead_time = LEAD_END_OF_TURN;
  match_surrender(player->team);
}

// Once the match is over nothing needs holding back, so only a player who keeps us waiting causes a pause.
static bool needs_pause(void) {
  if (net_service->game_ended) return Simulation_Time() - ended_at >= LAG_PAUSE_AFTER_MS;
  return !may_tick(task_manager->time + TICK_MS);
}

void play_update(void) {
  Player *current = engine_current_player(net_service);
  bool in_turn = current && match.phase != PHASE_BETWEEN;
  if (in_turn && net_service->surrender_wanted) announce_surrender();
  if (in_turn) carry_out_surrender(current);
  if (play_is_our_turn() && Simulation_Time() >= next_flush) {
    next_flush = Simulation_Time() + FLUSH_EVERY_MS;
    store_flush(task_manager->time);
  }
  if (net_service->throttle->automatic) engine_throttle_set_paused(net_service->throttle, needs_pause());
}
