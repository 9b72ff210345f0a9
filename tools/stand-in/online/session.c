#include "online/session.h"
#include "match/match.h"
#include "online/input_store.h"
#include "online/lobby.h"
#include "online/options.h"
#include "online/play.h"
#include "online/players.h"
#include "online/protocol.h"
#include "online/states.h"
#include "services/log.h"

bool __thiscall engine_session_is_viable(Session *session, int offset);
bool __thiscall engine_survives_dead_channel(NetService *service, int players_left);
void __thiscall engine_abort_not_viable(NetService *service);
void __thiscall engine_abort_host_lost(NetService *service);

SITE_BODY bool __thiscall session_is_viable_body(Session *session, int offset) {
  return session->player_count + session->viability_offset + offset >= match.setup.team_count;
}

bool session_check_viability(void) {
  bool viable = !net_service->viability_armed || engine_session_is_viable(net_service->session, 0);
  net_service->viability_armed = false;
  if (!viable) engine_abort_not_viable(net_service);
  return viable;
}

static void change_host(int host) {
  NetService *service = net_service;
  bool lost = !lobby_has(service->session->host);
  if (lost && in_lobby()) return engine_abort_host_lost(service);
  online_log(service->session, "MigrateHost", ONLINE_WARNING, "Player %d is the new host", host);
  service->session->host = host;
  // The game's bugs: nothing ever puts these two back.
  service->throttle->received_types = 0;
  if (lost) service->session->viability_offset = -1;
  service->throttle->host_changed_in_match = service->game_begun;
  if (play_is_our_turn()) engine_store_resend_turn(&input_store);
}

static void greet(Player *newcomer) {
  const Player *us = local_player();
  if (newcomer->channel) note_send(newcomer, &(Note){NOTE_READY, .ready = us && us->ready});
}

static void follow_members_in_lobby(void) {
  for (int number = 1; number <= MAX_PLAYERS; number++) {
    Player *player = player_numbered(number);
    bool present = lobby_has(number), stale = player && !player->is_local && !player->channel;
    if (player && (!present || stale)) player_remove(player);
    if (present && !player_numbered(number)) greet(player_add(number));
  }
}

static void follow_members_in_match(void) {
  EACH_PEER(peer) {
    if (lobby_has(peer->number) && peer->channel->state == CONNECTION_OPEN) continue;
    player_disconnect(peer);
    if (net_service->game_ended || peer->team == NO_TEAM) continue;
    if (!engine_survives_dead_channel(net_service, net_service->session->player_count)) return;
    engine_player_surrenders(net_service, peer);
  }
}

void session_update(void) {
  Session *session = net_service->session;
  if (net_service->game_begun) follow_members_in_match();
  else follow_members_in_lobby();
  if (!net_service->aborted && lobby_owner() != session->host) change_host(lobby_owner());
  session->state_bits = SESSION_JOINED | (session->host == options.player ? SESSION_HOSTING : 0) |
                        (net_service->game_begun ? SESSION_PLAYING : 0);
}
