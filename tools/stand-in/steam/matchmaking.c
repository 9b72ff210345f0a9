// SteamMatchMaking008: reads come from our copy of the lobbies, and changes go round through the relay.
#include <stdio.h>
#include <string.h>
#include "callbacks.h"
#include "client.h"
#include "lobbies.h"
#include "refusals.h"

#define SELF __attribute__((unused)) void *self

enum { MAX_LISTED = 50 };
static SteamId listed[MAX_LISTED];
static uint32_t listed_count;

static Lobby *joined(SteamId id) { return lobby_member(lobby_find(id), own_id()) ? lobby_find(id) : NULL; }
static Lobby *owned(SteamId id) { return joined(id) && joined(id)->owner == own_id() ? joined(id) : NULL; }
static int within_limit(int members) { return members < 1 || members > MAX_PLAYERS ? MAX_PLAYERS : members; }

static SteamCall __thiscall request_list(SELF) {
  LOCKED;
  listed_count = 0;
  for (Lobby *lobby = lobbies; lobby && listed_count < MAX_LISTED; lobby = lobby->next) {
    bool has_room = lobby->member_count > 0 && lobby->member_count < lobby->member_limit;
    if (has_room && lobby->joinable && lobby->type == LOBBY_PUBLIC) listed[listed_count++] = lobby->id;
  }
  SteamCall call = callbacks_new_call();
  callbacks_complete(call, STEAM_LOBBY_MATCH_LIST, &listed_count, sizeof listed_count);
  return call;
}

static SteamId *__thiscall lobby_by_index(SELF, SteamId *out, int index) {
  LOCKED;
  *out = (uint32_t)index < listed_count ? listed[index] : 0;
  return out;
}

static SteamCall __thiscall create_lobby(SELF, int type, int member_limit) {
  LOCKED;
  SteamCall call = callbacks_new_call();
  if (client.logged_on) {
    relay_send((Record){RECORD_CREATE, .call = call, .number = within_limit(member_limit), .channel = type}, NULL);
  } else {
    callbacks_complete(call, STEAM_LOBBY_CREATED, &(LobbyCreated){RESULT_NO_CONNECTION, 0}, sizeof(LobbyCreated));
  }
  return call;
}

static SteamCall __thiscall join_lobby(SELF, SteamId lobby) {
  LOCKED;
  SteamCall call = callbacks_new_call();
  if (client.logged_on) {
    relay_send((Record){RECORD_JOIN, .target = lobby, .call = call}, NULL);
  } else {
    callbacks_complete(call, STEAM_LOBBY_ENTER, &(LobbyEnter){lobby, .response = ENTER_ERROR}, sizeof(LobbyEnter));
  }
  return call;
}

static void __thiscall leave_lobby(SELF, SteamId lobby) {
  LOCKED;
  relay_send((Record){RECORD_LEAVE, .target = lobby}, NULL);
}

static int __thiscall member_count(SELF, SteamId id) {
  LOCKED;
  return lobby_find(id) ? lobby_find(id)->member_count : 0;
}

static SteamId *__thiscall member_by_index(SELF, SteamId *out, SteamId id, int index) {
  LOCKED;
  Lobby *lobby = joined(id);
  *out = lobby && index >= 0 && index < lobby->member_count ? lobby->members[index].id : 0;
  return out;
}

static bool write_data(RecordKind kind, SteamId lobby, Entry **entries, const char *key, const char *value) {
  if (!key) return false;
  if (!value) value = "";
  if (strcmp(metadata_get(*entries, key), value) == 0) return true;
  char pair[MAX_KEY_LENGTH + MAX_METADATA];
  int length = snprintf(pair, sizeof pair, "%s%c%s", key, 0, value) + 1;
  if (!metadata_set(entries, key, value)) return false;
  relay_send((Record){kind, length, .target = lobby}, pair);
  return true;
}

static const char *__thiscall get_data(SELF, SteamId id, const char *key) {
  LOCKED;
  return lobby_find(id) && key ? metadata_get(lobby_find(id)->data, key) : "";
}

static bool __thiscall set_data(SELF, SteamId id, const char *key, const char *value) {
  LOCKED;
  return owned(id) && write_data(RECORD_LOBBY_DATA, id, &owned(id)->data, key, value);
}

static bool __thiscall delete_data(void *self, SteamId id, const char *key) {
  return *get_data(self, id, key) && set_data(self, id, key, "");
}

static int __thiscall data_count(SELF, SteamId id) {
  LOCKED;
  int count = 0;
  while (lobby_find(id) && metadata_at(lobby_find(id)->data, count)) count++;
  return count;
}

static bool __thiscall data_by_index(SELF, SteamId id, int index, char *key, int key_size, char *value, int value_size) {
  LOCKED;
  const Entry *entry = lobby_find(id) ? metadata_at(lobby_find(id)->data, index) : NULL;
  if (!entry) return false;
  snprintf(key, key_size, "%s", entry->key);
  snprintf(value, value_size, "%s", entry->value);
  return true;
}

/** Null, not "", for someone who is not in the lobby. */
static const char *__thiscall get_member_data(SELF, SteamId lobby, SteamId id, const char *key) {
  LOCKED;
  Member *member = lobby_member(joined(lobby), id);
  return member && key ? metadata_get(member->data, key) : NULL;
}

static void __thiscall set_member_data(SELF, SteamId lobby, const char *key, const char *value) {
  LOCKED;
  Member *member = lobby_member(lobby_find(lobby), own_id());
  if (member) write_data(RECORD_MEMBER_DATA, lobby, &member->data, key, value);
}

bool Simulation_MemberData(SteamId lobby, SteamId id, int index, const char **key, const char **value) {
  LOCKED;
  Member *member = lobby_member(joined(lobby), id);
  const Entry *entry = member ? metadata_at(member->data, index) : NULL;
  if (entry) *key = entry->key, *value = entry->value;
  return entry != NULL;
}

static bool __thiscall send_chat(SELF, SteamId lobby, const void *data, int length) {
  LOCKED;
  if (!joined(lobby) || length <= 0 || length > MAX_CHAT_MESSAGE) return false;
  relay_send((Record){RECORD_CHAT, length, .target = lobby}, data);
  return true;
}

static int __thiscall chat_entry(SELF, SteamId id, int number, SteamId *sender, void *data, int capacity, int *type) {
  LOCKED;
  Lobby *lobby = joined(id);
  if (!lobby || capacity < 0 || (uint32_t)number >= lobby->chat_count) return 0;
  if (lobby->chat_count - number > CHAT_HISTORY) return 0;
  const ChatEntry *entry = &lobby->chat[number % CHAT_HISTORY];
  int length = (int)entry->length < capacity ? (int)entry->length : capacity;
  memcpy(data, entry->data, length);
  if (sender) *sender = entry->sender;
  if (type) *type = 1;
  return length;
}

static bool change_as_owner(RecordKind kind, SteamId lobby, int value) {
  LOCKED;
  if (owned(lobby)) relay_send((Record){kind, .target = lobby, .number = value}, NULL);
  return owned(lobby) != NULL;
}

static bool __thiscall set_limit(SELF, SteamId id, int limit) { return change_as_owner(RECORD_LIMIT, id, within_limit(limit)); }
static bool __thiscall set_type(SELF, SteamId id, int type) { return change_as_owner(RECORD_TYPE, id, type); }
static bool __thiscall set_joinable(SELF, SteamId id, bool on) { return change_as_owner(RECORD_JOINABLE, id, on); }

static bool __thiscall set_owner(SELF, SteamId id, SteamId owner) {
  LOCKED;
  return lobby_member(joined(id), owner) && change_as_owner(RECORD_OWNER, id, player_of_id(owner));
}

static int __thiscall get_limit(SELF, SteamId id) {
  LOCKED;
  return lobby_find(id) ? lobby_find(id)->member_limit : 0;
}

static SteamId *__thiscall get_owner(SELF, SteamId *out, SteamId id) {
  LOCKED;
  *out = joined(id) ? joined(id)->owner : 0;
  return out;
}

static const MatchmakingMethods methods = {
    .favourites = {refuse_0, refuse_7, refuse_6, refuse_5},
    .RequestLobbyList = request_list,
    .list_filters = {refuse_3, refuse_3, refuse_2, refuse_1, refuse_1, refuse_1},
    .GetLobbyByIndex = lobby_by_index,
    .CreateLobby = create_lobby,
    .JoinLobby = join_lobby,
    .LeaveLobby = leave_lobby,
    .InviteUserToLobby = refuse_4,
    .GetNumLobbyMembers = member_count,
    .GetLobbyMemberByIndex = member_by_index,
    .GetLobbyData = get_data,
    .SetLobbyData = set_data,
    .GetLobbyDataCount = data_count,
    .GetLobbyDataByIndex = data_by_index,
    .DeleteLobbyData = delete_data,
    .GetLobbyMemberData = get_member_data,
    .SetLobbyMemberData = set_member_data,
    .SendLobbyChatMsg = send_chat,
    .GetLobbyChatEntry = chat_entry,
    .data_request_and_game_server = {refuse_2, refuse_6, refuse_5},
    .SetLobbyMemberLimit = set_limit,
    .GetLobbyMemberLimit = get_limit,
    .SetLobbyType = set_type,
    .SetLobbyJoinable = set_joinable,
    .GetLobbyOwner = get_owner,
    .SetLobbyOwner = set_owner,
};

Matchmaking *SteamMatchmaking(void) {
  static Matchmaking matchmaking = {&methods};
  return client.running ? &matchmaking : NULL;
}
