#include "lobbies.h"
#include <stdlib.h>
#include <string.h>
#include "callbacks.h"
#include "client.h"

static const SteamId FIRST_LOBBY_ID = 0x0186000078ff0001;

Lobby *lobbies;

Lobby *lobby_find(SteamId id) {
  Lobby *lobby = lobbies;
  while (lobby && (lobby->id != id || lobby->member_count == 0)) lobby = lobby->next;
  return lobby;
}

Member *lobby_member(Lobby *lobby, SteamId id) {
  for (int index = 0; lobby && index < lobby->member_count; index++) {
    if (lobby->members[index].id == id) return &lobby->members[index];
  }
  return NULL;
}

static void announce_data(Lobby *lobby, SteamId subject) {
  LobbyDataUpdate update = {lobby->id, subject, true};
  if (lobby_member(lobby, own_id())) callbacks_post(STEAM_LOBBY_DATA_UPDATE, &update, sizeof update);
}

static void announce_member(Lobby *lobby, SteamId member, uint32_t change) {
  LobbyChatUpdate update = {lobby->id, member, member, change};
  if (member != own_id() && lobby_member(lobby, own_id())) callbacks_post(STEAM_LOBBY_CHAT_UPDATE, &update, sizeof update);
}

static uint32_t admit(Lobby *lobby, SteamId id) {
  if (!lobby) return ENTER_NO_SUCH_LOBBY;
  if (lobby_member(lobby, id)) return ENTER_SUCCESS;
  if (!lobby->joinable) return ENTER_NOT_ALLOWED;
  if (lobby->member_count >= lobby->member_limit) return ENTER_FULL;
  lobby->members[lobby->member_count++] = (Member){.id = id};
  announce_member(lobby, id, MEMBER_ENTERED);
  return ENTER_SUCCESS;
}

static void join(Lobby *lobby, SteamId lobby_id, SteamId id, SteamCall call) {
  LobbyEnter entered = {.lobby = lobby_id, .permissions = UINT32_MAX, .response = admit(lobby, id)};
  if (id != own_id()) return;
  callbacks_complete(call, STEAM_LOBBY_ENTER, &entered, sizeof entered);
  if (lobby) announce_data(lobby, lobby_id);
}

static void create(SteamId owner, const Record *record) {
  Lobby *lobby = calloc(1, sizeof *lobby);
  lobby->id = lobbies ? lobbies->id + 1 : FIRST_LOBBY_ID;
  lobby->next = lobbies;
  lobby->owner = owner;
  lobby->type = record->channel;
  lobby->member_limit = record->number;
  lobby->joinable = true;
  lobbies = lobby;
  LobbyCreated created = {RESULT_OK, lobby->id};
  if (owner == own_id()) callbacks_complete(record->call, STEAM_LOBBY_CREATED, &created, sizeof created);
  join(lobby, lobby->id, owner, 0);
}

static void leave(Lobby *lobby, Member *member, uint32_t change) {
  SteamId id = member->id;
  metadata_clear(&member->data);
  lobby->member_count--;
  memmove(member, member + 1, (lobby->members + lobby->member_count - member) * sizeof *member);
  announce_member(lobby, id, change);
  if (lobby->owner != id) return;
  lobby->owner = lobby->members[0].id;
  announce_data(lobby, lobby->id);
}

/** The writer's own copy changed when it made the call. */
static void write_data(Lobby *lobby, Entry **entries, SteamId writer, SteamId subject, const Record *record) {
  const char *key = (const char *)record->data;
  if (writer != own_id()) metadata_set(entries, key, key + strlen(key) + 1);
  announce_data(lobby, subject);
}

static void chat(Lobby *lobby, SteamId sender, const Record *record) {
  LobbyChatMessage message = {lobby->id, sender, 1, lobby->chat_count++};
  ChatEntry *entry = &lobby->chat[message.entry % CHAT_HISTORY];
  entry->sender = sender;
  entry->length = record->length;
  memcpy(entry->data, record->data, record->length);
  if (lobby_member(lobby, own_id())) callbacks_post(STEAM_LOBBY_CHAT_MESSAGE, &message, sizeof message);
}

static void hand_over(Lobby *lobby, SteamId owner) {
  if (!lobby_member(lobby, owner)) return;
  lobby->owner = owner;
  announce_data(lobby, lobby->id);
}

void lobbies_apply(int from, const Record *record) {
  SteamId sender = id_of_player(from);
  Lobby *lobby = lobby_find(record->target);
  Member *member = lobby_member(lobby, sender);
  if (record->kind == RECORD_CREATE) create(sender, record);
  if (record->kind == RECORD_JOIN) join(lobby, record->target, sender, record->call);
  if (!member) return;
  switch (record->kind) {
    case RECORD_LEAVE: leave(lobby, member, MEMBER_LEFT); break;
    case RECORD_LOBBY_DATA: write_data(lobby, &lobby->data, sender, lobby->id, record); break;
    case RECORD_MEMBER_DATA: write_data(lobby, &member->data, sender, sender, record); break;
    case RECORD_CHAT: chat(lobby, sender, record); break;
    case RECORD_OWNER: hand_over(lobby, id_of_player(record->number)); break;
    case RECORD_TYPE: lobby->type = record->number; break;
    case RECORD_JOINABLE: lobby->joinable = record->number; break;
    case RECORD_LIMIT: lobby->member_limit = record->number; break;
  }
}

bool lobbies_disconnect(int player) {
  bool found = false;
  for (Lobby *lobby = lobbies; lobby; lobby = lobby->next) {
    Member *member = lobby_member(lobby, id_of_player(player));
    if (member) leave(lobby, member, MEMBER_DISCONNECTED);
    found |= member != NULL;
  }
  return found;
}
