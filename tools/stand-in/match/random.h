#pragma once
#include "app/base.h"

// The simulation's generator. Whatever does not run alike on every machine needs a state of its own.
extern u32 logic_random_state;
// For what is only seen, and may differ between machines.
extern u32 second_random_state;

// The integer draws give 16 bits, and the float draws a number from 0 up to 1.
u32 engine_draw_logic(void), engine_draw_second(void);
float engine_draw_logic_float(void), engine_draw_second_float(void);

// As the game does when its menu appears, and when a match starts.
void engine_seed_both(u32 seed);

static inline float logic_between(float low, float high) {
  return low + (high - low) * engine_draw_logic() / 65536.0f;
}

static inline float random_between(u32 *state, float low, float high) {
  *state = *state * 0x41c64e6d + 0x3039;
  return low + (high - low) * (*state >> 16) / 65536.0f;
}
