// Pauses the application whenever the simulation has caught up with the inputs it has.
#pragma once
#include "online/objects.h"

Throttle *throttle_create(void);
void __thiscall engine_throttle_set_paused(Throttle *throttle, bool paused);
bool throttle_allows(const Throttle *throttle, u32 time);
