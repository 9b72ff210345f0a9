// Hands the thread between the game and JavaScript.
#pragma once
#include "../../host/shared/fpu.h"

// On Node's fiber: has `errand` run on the game's, and serves the hooks it reaches meanwhile.
void run_on_game_fiber(void (*errand)());
// The floating-point state that the hook now being served will put back.
FpuState *hooked_fpu();
