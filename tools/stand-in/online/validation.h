// The game's sync check: each machine sends checksums, and compares the others' when its own clock gets there.
#pragma once
#include "online/protocol.h"

void __thiscall engine_own_turn_end(NetService *service);
void validation_send_time_sync(void);
void validation_receive(Player *sender, const ValidationNote *note);

// Aborts the game on a difference.
void validations_check(void);

// Whether some player has yet to confirm the turn that ended last.
bool validations_awaited(void);
void validations_clear(void);
