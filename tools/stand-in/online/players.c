#include "online/players.h"
#include <assert.h>
#include "match/match.h"

SITE_BODY int __thiscall player_count_body(PlayerContainer *players) { return players->count; }

SITE_BODY Player *__thiscall player_at_body(PlayerContainer *players, int index) {
  assert(index >= 0 && index < players->count);
  return players->items[index];
}

static int local_number(void) { return player_of_id(*STEAM(SteamUser, GetSteamID, &(SteamId){0})); }

Player *player_numbered(int number) {
  EACH_PLAYER(player) if (player->number == number) return player;
  return NULL;
}

Player *local_player(void) {
  EACH_PLAYER(player) if (player->is_local) return player;
  return NULL;
}

const char *player_name(const Player *player) {
  return STEAM(SteamFriends, GetFriendPersonaName, id_of_player(player->number));
}

Player *player_add(int number) {
  Player *player = malloc(sizeof *player);
  *player = (Player){.number = number, .team = NO_TEAM, .is_local = number == local_number()};
  if (!player->is_local) player->channel = connection_open(id_of_player(number));
  PlayerContainer *players = net_service->players;
  int place = players->count++;
  for (; place > 0 && players->items[place - 1]->number > number; place--) players->items[place] = players->items[place - 1];
  net_service->session->player_count++;
  return players->items[place] = player;
}

void player_disconnect(Player *player) {
  if (!player->channel) return;
  connection_close(player->channel);
  player->channel = NULL;
  net_service->session->player_count--;
}

void player_remove(Player *player) {
  player_disconnect(player);
  PlayerContainer *players = net_service->players;
  int kept = 0;
  for (int i = 0; i < players->count; i++)
    if (players->items[i] != player) players->items[kept++] = players->items[i];
  players->count = kept;
  free(player);
}

bool all_is_acknowledged(void) {
  EACH_PEER(peer) if (peer->channel->unacknowledged) return false;
  return true;
}
