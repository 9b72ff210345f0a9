// Keeps the session's players and host the same as the Steam lobby's.
#pragma once
#include "online/objects.h"

void session_update(void);

// Aborts the game, and says false, unless the session can carry the match that is starting.
bool session_check_viability(void);
