// Events wait here until the game calls SteamAPI_RunCallbacks.
#pragma once
#include <stddef.h>
#include "steam_api.h"

SteamCall callbacks_new_call(void);
void callbacks_post(int id, const void *data, size_t size);
/** Goes to the object that waits for `call`, and like any event to those registered for `id`. */
void callbacks_complete(SteamCall call, int id, const void *data, size_t size);
