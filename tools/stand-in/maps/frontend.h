// The menus' choice of a level, what the save remembers of it, and the messages by which the menus are driven.
#pragma once
#include "app/base.h"

// Empty for the stand-in's own island.
const char *frontend_chosen(void);
void frontend_step(int direction);

// The key that a match is to load: the chosen one, unless someone puts another in its place.
const char *frontend_level_to_load(const char *chosen);

// Whether a Quick Game has been asked for by message since the last call.
bool frontend_takes_quick_start(void);
