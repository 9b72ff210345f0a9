// The Steam lobby: making or finding it, and asking who is in it.
#pragma once
#include "online/listener.h"

// 0 until Steam has let us in.
extern SteamId lobby_id;

void lobby_create(void);

// Looks for a public lobby and asks to join it. To be called until we are in.
void lobby_search(void);

// The host publishes its choices, and a joiner adopts them.
void lobby_settle_in(void);
void lobby_leave(void);

bool lobby_has(int player);
int lobby_owner(void);
bool lobby_hand_over(int player);
