// Offline play: the menu, and matches between bots.
#pragma once
#include "app/base.h"

// From /SEED.
extern u32 scene_seed;

void scene_show_menu(void);
void scene_show_match(void);

// Shows what /SCENE asks for.
void scene_start(void);
void scene_update(void);
