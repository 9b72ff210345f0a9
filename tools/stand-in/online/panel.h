// The weapon panel and the girder, as far as they can part one machine from the others.
#pragma once
#include "app/base.h"

// Picked like a weapon, though here it only brings up its camera.
enum { PICK_GIRDER = 100 };

extern int menu_layer_count, girder_control_restores;

// An input, which takes effect on every machine at the next tick. False unless a local worm is aiming.
bool panel_pick(int weapon);

// On this machine only.
void panel_close(void);
