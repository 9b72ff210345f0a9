// Offline play: the menu, and matches between bots.
#pragma once
#include "app/base.h"

// From /SEED.
extern u32 scene_seed;

void scene_show_menu(void);
// The match of /SEED, which is the same each time.
void scene_show_match(void);
// A Quick Game, whose island comes from draws in the menu, and so is new each time.
void scene_show_quick_game(void);

// Shows what /SCENE asks for.
void scene_start(void);
void scene_update(void);
