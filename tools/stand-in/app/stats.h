#pragma once
#include "app/base.h"

typedef struct {
  u32 frame;  // How many have been presented.
  u32 startup_ms, posts, delivers, fpu_changes;
} Stats;

extern Stats stats;
