// What Steam's servers know of lobbies. Every player applies the same records in the same order, and so agrees.
#pragma once
#include "metadata.h"
#include "relay.h"
#include "simulation.h"

enum { CHAT_HISTORY = 16 };

typedef struct {
  SteamId id;
  Entry *data;
} Member;

typedef struct {
  SteamId sender;
  uint32_t length;
  uint8_t data[MAX_CHAT_MESSAGE];
} ChatEntry;

typedef struct Lobby {
  struct Lobby *next;
  SteamId id, owner;
  int type, member_limit, member_count;
  bool joinable;
  Member members[MAX_PLAYERS];
  Entry *data;
  uint32_t chat_count;
  ChatEntry chat[CHAT_HISTORY];
} Lobby;

extern Lobby *lobbies;

Lobby *lobby_find(SteamId id);
/** Takes a null lobby too. */
Member *lobby_member(Lobby *, SteamId id);
void lobbies_apply(int from, const Record *);
/** Says whether the player was in a lobby. */
bool lobbies_disconnect(int player);
