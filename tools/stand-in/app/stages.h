// Points in the game's life at which any file can have a function called.
#pragma once
#include "app/base.h"

typedef enum {
  STAGE_START,  // The services and the window exist, and the first scene is not yet up.
  STAGE_FRAME,  // Each frame, before the match's ticks.
  STAGE_HUD,    // Each drawn frame, in window pixels, after the scene's own HUD.
  STAGE_EXIT,   // The match, the input translation and the configuration are gone.
} Stage;

void stage_add(Stage stage, void (*run)(void));
void stage_run(Stage stage);

#define AT_STAGE(stage, function) \
  AT_LOAD(function) { stage_add(stage, function); }
