// Verbs that show the session, and do what a player does in it.
#include "match/match.h"
#include "online/choices.h"
#include "online/json.h"
#include "online/lobby.h"
#include "online/options.h"
#include "online/outcome.h"
#include "online/players.h"
#include "online/service.h"
#include "online/states.h"
#include "online/transport.h"
#include "services/objects.h"

static const char not_in_lobby[] = "This player is not waiting in a lobby.";
static const char not_in_session[] = "This player is in no session.";

static void add_player(const Player *player) {
  json_next();
  json_add("{\"player\":%d,\"local\":%s,\"ready\":%s,\"surrenders\":%s", player->number, json_bool(player->is_local),
           json_bool(player->ready), json_bool(player->surrenders_next_turn || player->has_surrendered));
  const Connection *channel = player->channel;
  if (channel)
    json_add(",\"channel\":{\"open\":%s,\"sent\":%u,\"delivered\":%u,\"firstToResend\":%u,\"acknowledged\":%s}",
             json_bool(channel->state == CONNECTION_OPEN), channel->last_sent, channel->last_delivered,
             channel->first_to_resend, json_bool(!channel->unacknowledged));
  json_add("}");
}

static void add_results(void) {
  for (int i = max(0, outcome.finished - KEPT_RESULTS); i < outcome.finished; i++) {
    const MatchResult *result = &outcome.results[i % KEPT_RESULTS];
    json_next();
    json_add("{\"seed\":%u,\"ticks\":%u,\"turns\":%d,\"winner\":%d,\"hash\":\"%08x\"}", result->seed, result->ticks,
             result->turns, result->winner, result->checksum);
  }
}

VERB("online.state", give_online_state) {
  json_add("{\"player\":%d,\"time\":%u,\"paused\":%s", options.player, Simulation_Time(), json_bool(task_manager->paused));
  json_member("transportThread", !transport_thread || transport_thread == GetCurrentThreadId() ? "main" : "second");
  json_member("state", state_name());
  json_member("outcome", outcome_name());
  json_member("detail", outcome.detail);
  json_member("level", level_name);
  json_member("scheme", scheme_name);
  json_add(",\"turn\":%d,\"finished\":%d,\"results\":[", match.running ? match.turn : 0, outcome.finished);
  add_results();
  json_add("],\"players\":[");
  if (net_service) EACH_PLAYER(player) add_player(player);
  json_add("]");
  if (net_service)
    json_add(",\"host\":%d,\"viabilityOffset\":%d,\"throttleMask\":%d", net_service->session->host,
             net_service->session->viability_offset, net_service->throttle->received_types);
  json_add("}");
  json_answer();
}

static bool all_are_ready(void) {
  if (!in_lobby()) return false;
  EACH_PLAYER(player) if (!player->ready) return false;
  return true;
}

// A lobby at rest waits for other people, so real time counts there and not the game's.
static void keep_awaiting(const Request *request) {
  enum { IDLE_LOBBY_MS = 60000 };
  static DWORD idle_since;
  if (request->first || outcome.kind == OUTCOME_PLAYING) idle_since = GetTickCount();
  if (GetTickCount() - idle_since < IDLE_LOBBY_MS) keep_alive();
  else refuse("The lobby has been idle for a minute.");
}

VERB("online.await", await_online) {
  const char *what = request->text;
  int count;
  bool reached;
  if (!strcmp(what, "lobby")) reached = all_are_ready();
  else if (!strcmp(what, "match")) reached = in_state(engine_state_in_game);
  else if (!strcmp(what, "menu")) reached = !net_service;
  else if (sscanf(what, "players %d", &count) == 1) reached = all_are_ready() && net_service->players->count == count;
  else if (sscanf(what, "finished %d", &count) == 1) reached = outcome.finished >= count;
  else return refuse("Await one of: lobby, match, menu, players <count>, finished <count>");

  if (reached) return give_online_state(request);
  if (!options.relay_port) return refuse("The game is offline. Start it with --players.");
  if (outcome.kind <= OUTCOME_CAME_THROUGH) return keep_awaiting(request);
  if (outcome.kind == OUTCOME_LEFT) return refuse(not_in_session);
  char reason[160];
  snprintf(reason, sizeof reason, "The game %s: %s.", outcome_name(), outcome.detail);
  refuse(reason);
}

VERB("online.start", start_online_match) {
  if (!in_lobby()) return refuse(not_in_lobby);
  if (lobby_owner() != options.player) return refuse("Only the host can start a match.");
  net_service->start_wanted = true;
  answer("null");
}

VERB("online.ready", set_ready) {
  if (!in_lobby()) return refuse(not_in_lobby);
  states_set_ready(strcmp(request->text, "0") != 0);
  answer("null");
}

VERB("online.host", change_host) {
  if (!lobby_hand_over(atoi(request->text))) return refuse("Only the host can hand over, and only to a player in the lobby.");
  answer("null");
}

VERB("online.surrender", surrender) {
  if (!in_state(engine_state_in_game)) return refuse("This player is in no online match.");
  net_service->surrender_wanted = true;
  answer("null");
}

VERB("online.leave", leave_session) {
  if (request->first && !net_service) return refuse(not_in_session);
  if (request->first) service_leave();
  if (!net_service) answer("null");
}

VERB("online.join", join_session) {
  if (net_service || !STEAM(SteamUser, BLoggedOn)) return refuse("This player is offline, or in a session already.");
  match_stop();
  service_create(!strcmp(request->text, "new"));
  answer("null");
}

VERB("online.drop", drop_out) {
  answer("null");
  service_vanish();
}
