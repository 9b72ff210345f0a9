#pragma once
#include "app/base.h"

// The simulation's generator. Whatever does not run alike on every machine needs a state of its own.
extern u32 logic_random_state;

static inline float random_between(u32 *state, float low, float high) {
  *state = *state * 0x41c64e6d + 0x3039;
  return low + (high - low) * (*state >> 16) / 65536.0f;
}
