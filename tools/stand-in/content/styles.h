// The game styles of the menu.
#pragma once
#include "match/match.h"

// Moves the choice down or up the list. Before the first style and after the last, none is chosen.
void styles_step(int direction);

// Gives an offline match the chosen style's rules, if one is chosen.
void styles_apply(MatchSetup *setup);

void styles_draw(float left, float top, float width);
