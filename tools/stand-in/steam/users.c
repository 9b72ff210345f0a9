// SteamUser016 and SteamFriends009, as far as names and ids go.
#include <stddef.h>
#include "client.h"
#include "refusals.h"

#define SELF __attribute__((unused)) void *self

static const char *const names[MAX_PLAYERS + 1] = {"[unknown]", "Player 1", "Player 2", "Player 3", "Player 4"};

static int __thiscall user_handle(SELF) { return 1; }
static bool __thiscall logged_on(SELF) { return client.logged_on; }
static const char *__thiscall own_name(SELF) { return names[client.options.player]; }
static const char *__thiscall name_of(SELF, SteamId id) { return names[player_of_id(id)]; }

static SteamId *__thiscall get_id(SELF, SteamId *out) {
  *out = own_id();
  return out;
}

User *SteamUser(void) {
  static const UserMethods methods = {user_handle, logged_on, get_id};
  static User user = {&methods};
  return client.running ? &user : NULL;
}

Friends *SteamFriends(void) {
  static const FriendsMethods methods = {own_name, {refuse_1, refuse_0, refuse_1, refuse_3, refuse_2, refuse_2}, name_of};
  static Friends friends = {&methods};
  return client.running ? &friends : NULL;
}
