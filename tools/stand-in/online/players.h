// The players of the session, in the order of their numbers.
#pragma once
#include "online/objects.h"

int __thiscall engine_player_count(PlayerContainer *players);
Player *__thiscall engine_player_at(PlayerContainer *players, int index);

#define EACH_PLAYER(player)                                                                               \
  for (Player **place_ = net_service->players->items, *player;                                            \
       place_ < net_service->players->items + net_service->players->count && (player = *place_); place_++)

// The other players to whom we still have a channel.
#define EACH_PEER(peer) EACH_PLAYER(peer) if (peer->channel)

// Null if there is none.
Player *player_numbered(int number);
Player *local_player(void);
const char *player_name(const Player *player);

Player *player_add(int number);
void player_disconnect(Player *player);
void player_remove(Player *player);

bool all_is_acknowledged(void);
