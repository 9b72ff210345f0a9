#pragma once
#include "app/base.h"

// Milliseconds. Under /FAST it moves by a fixed step each frame instead of with real time.
u32 engine_clock(void);

// Waits out the rest of the frame, and gives the milliseconds since the last call, at most 100.
u32 clock_next_frame(void);

bool clock_is_virtual(void);
