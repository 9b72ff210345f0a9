// Lockstep: the player whose turn it is sends inputs, the others follow, and all compare notes when it ends.
#pragma once
#include "online/protocol.h"

Player *__thiscall engine_current_player(NetService *service);

// The surrender takes effect once it is that player's turn and all their inputs have been played.
void __thiscall engine_player_surrenders(NetService *service, Player *player);

void play_assign_teams(u32 roster);
void play_load(const StartNote *start);
void play_update(void);
bool play_is_our_turn(void);
bool play_is_finished(void);
