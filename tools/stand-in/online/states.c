#include "online/states.h"
#include "maps/frontend.h"
#include "app/scene.h"
#include "match/match.h"
#include "online/lobby.h"
#include "online/options.h"
#include "online/outcome.h"
#include "online/play.h"
#include "online/players.h"
#include "online/session.h"
#include "services/log.h"
#include "services/objects.h"

enum { LOAD_MS = 200, UNLOAD_MS = 500, LOBBY_BREAK_MS = 500 };

bool engine_all_have_teams(int with_team, int players);

static StartNote next_match;

const char *state_name(void) {
  static const struct {
    State *state;
    const char *name;
  } names[] = {
      {engine_state_init, "Init"},
      {engine_state_waiting_sim_channel, "WaitingSimChannel"},
      {engine_state_waiting_game_start, "WaitingGameStart"},
      {engine_state_waiting_connections, "WaitingConnections"},
      {engine_state_waiting_load, "WaitingLoad"},
      {engine_state_in_game, "InGame"},
      {engine_state_process_win_or_draw, "ProcessWinOrDraw"},
      {engine_state_waiting_unload, "WaitingUnload"},
  };
  for (int i = 0; i < COUNT(names); i++)
    if (in_state(names[i].state)) return names[i].name;
  return "None";
}

static void enter(State *state) {
  net_service->state = state;
  net_service->state_since = Simulation_Time();
  online_log(net_service, "SetState", ONLINE_INFO, "Entering %s", state_name());
  if (configuration->log_flags & LOG_VERBOSE) log_line("NetService enters %s", state_name());
}

static u32 time_in_state(void) { return Simulation_Time() - net_service->state_since; }

void states_run(void) {
  net_service->state(net_service);
  // These two pass within the frame, so nobody who polls sees them.
  if (in_state(engine_state_waiting_connections) || in_state(engine_state_process_win_or_draw)) net_service->state(net_service);
}

void states_set_ready(bool ready) {
  local_player()->ready = ready;
  note_broadcast(&(Note){NOTE_READY, .ready = ready});
}

static void enter_lobby(void) {
  enter(engine_state_waiting_game_start);
  STEAM(SteamMatchmaking, SetLobbyJoinable, lobby_id, true);
  session_update();
  states_set_ready(true);
}

SITE_BODY void __thiscall state_init_body(NetService *service) {
  if (!lobby_id) return lobby_search();
  service->session->host = lobby_owner();
  enter(engine_state_waiting_sim_channel);
}

SITE_BODY void __thiscall state_waiting_sim_channel_body(NetService *service) {
  (void)service;
  lobby_settle_in();
  enter_lobby();
}

void states_begin_match(const StartNote *start) {
  if (!in_lobby() || !(start->roster >> options.player & 1)) return;
  next_match = *start;
  net_service->start_wanted = local_player()->ready = false;
  enter(engine_state_waiting_connections);
}

bool states_want_match(void) { return net_service->start_wanted || outcome.finished < options.matches; }

static bool start_is_due(const NetService *service) {
  if (service->session->host != options.player || service->players->count < 2) return false;
  bool all_have_come = outcome.finished > 0 || service->players->count >= options.players;
  return service->start_wanted || (states_want_match() && all_have_come && time_in_state() >= LOBBY_BREAK_MS);
}

SITE_BODY void __thiscall state_waiting_game_start_body(NetService *service) {
  if (!start_is_due(service)) return;
  Note note = {NOTE_START, .start = {.seed = scene_seed + outcome.finished, .turn_limit = options.turn_limit}};
  snprintf(note.start.level, sizeof note.start.level, "%s", frontend_chosen());
  int ready = 0;
  EACH_PLAYER(player) {
    ready += player->ready;
    note.start.roster |= 1 << player->number;
  }
  if (!engine_all_have_teams(ready, engine_player_count(service->players))) return;
  STEAM(SteamMatchmaking, SetLobbyJoinable, lobby_id, false);
  note_broadcast(&note);
  states_begin_match(&note.start);
}

SITE_BODY void __thiscall state_waiting_connections_body(NetService *service) {
  // The game's bug: a pause that the throttle still holds is now never released.
  service->throttle->automatic = false;
  service->throttle->host_changed_in_match = false;
  service->game_begun = service->viability_armed = true;
  service->game_ended = false;
  play_assign_teams(next_match.roster);
  enter(engine_state_waiting_load);
}

SITE_BODY void __thiscall state_waiting_load_body(NetService *service) {
  // Loading is work for the task manager, which does none while it is paused.
  if (task_manager->paused || time_in_state() < LOAD_MS) return;
  if (!local_player()->has_loaded) {
    play_load(&next_match);
    if (!session_check_viability()) return;
    local_player()->has_loaded = true;
    note_broadcast(&(Note){.kind = NOTE_LOADED});
  }
  EACH_PEER(peer) if (peer->team != NO_TEAM && !peer->has_loaded) return;
  if (!all_is_acknowledged()) return;
  service->in_game = service->throttle->automatic = true;
  enter(engine_state_in_game);
}

SITE_BODY void __thiscall state_in_game_body(NetService *service) {
  (void)service;
  if (play_is_finished()) enter(engine_state_process_win_or_draw);
  else play_update();
}

SITE_BODY void __thiscall state_process_win_or_draw_body(NetService *service) {
  service->in_game = false;
  EACH_PLAYER(player) player->has_loaded = false;
  // The game's bug: the surrender flags of the other players are left as they are.
  local_player()->surrenders_next_turn = local_player()->has_surrendered = false;
  enter(engine_state_waiting_unload);
}

SITE_BODY void __thiscall state_waiting_unload_body(NetService *service) {
  if (time_in_state() < UNLOAD_MS || !all_is_acknowledged()) return;
  outcome_finish_match();
  match_stop();
  service->game_begun = false;
  enter_lobby();
}
