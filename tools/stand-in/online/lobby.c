#include "online/lobby.h"
#include "online/choices.h"
#include "online/options.h"

enum { SEARCH_EVERY_MS = 100 };

SteamId lobby_id;
static Listener entered, request;
static u32 next_search;

static void on_entered(void *owner, void *data) {
  (void)owner;
  const LobbyEnter *entry = data;
  if (entry->response == ENTER_SUCCESS) lobby_id = entry->lobby;
}

static void on_created(void *owner, void *data) {
  (void)owner;
  const LobbyCreated *created = data;
  if (created->result == RESULT_OK) lobby_id = created->lobby;
}

static void on_listed(void *owner, void *count) {
  (void)owner;
  if (*(u32 *)count == 0) return;
  SteamId found = *STEAM(SteamMatchmaking, GetLobbyByIndex, &(SteamId){0}, 0);
  listen_for_result(&entered, STEAM(SteamMatchmaking, JoinLobby, found), STEAM_LOBBY_ENTER, sizeof(LobbyEnter), on_entered);
}

void lobby_create(void) {
  SteamCall call = STEAM(SteamMatchmaking, CreateLobby, LOBBY_PRIVATE, MAX_PLAYERS);
  listen_for_result(&request, call, STEAM_LOBBY_CREATED, sizeof(LobbyCreated), on_created);
}

void lobby_search(void) {
  if (request.call || entered.call || Simulation_Time() < next_search) return;
  next_search = Simulation_Time() + SEARCH_EVERY_MS;
  listen_for_result(&request, STEAM(SteamMatchmaking, RequestLobbyList), STEAM_LOBBY_MATCH_LIST, sizeof(u32), on_listed);
}

static void publish_number(const char *key, int number) {
  char text[16];
  STEAM(SteamMatchmaking, SetLobbyData, lobby_id, key, itoa(number, text, 10));
}

static int read_number(const char *key) { return atoi(STEAM(SteamMatchmaking, GetLobbyData, lobby_id, key)); }

void lobby_settle_in(void) {
  if (lobby_owner() != options.player) return choices_adopt(read_number("landscape_code"), read_number("scheme_code"));
  choices_make(options.level_code, options.scheme_code);
  publish_number("landscape_code", options.level_code);
  publish_number("scheme_code", options.scheme_code);
  publish_number("player_limit", MAX_PLAYERS);
  publish_number("is_ranked", 0);
  const char *name = STEAM(SteamFriends, GetPersonaName);
  STEAM(SteamMatchmaking, SetLobbyData, lobby_id, "host_name", name);
  STEAM(SteamMatchmaking, SetLobbyType, lobby_id, LOBBY_PUBLIC);
}

void lobby_leave(void) {
  stop_listening(&request);
  stop_listening(&entered);
  if (lobby_id) STEAM(SteamMatchmaking, LeaveLobby, lobby_id);
  lobby_id = 0;
}

bool lobby_has(int player) {
  for (int i = STEAM(SteamMatchmaking, GetNumLobbyMembers, lobby_id); i-- > 0;)
    if (*STEAM(SteamMatchmaking, GetLobbyMemberByIndex, &(SteamId){0}, lobby_id, i) == id_of_player(player)) return true;
  return false;
}

int lobby_owner(void) { return player_of_id(*STEAM(SteamMatchmaking, GetLobbyOwner, &(SteamId){0}, lobby_id)); }

bool lobby_hand_over(int player) { return STEAM(SteamMatchmaking, SetLobbyOwner, lobby_id, id_of_player(player)); }
