// The pictures of the weapons: three sheets for the panel, and one at a time for the HUD.
#pragma once
#include "weapons/selection.h"

// As the panel opens.
void icons_upload_sheets(void);
void icon_draw(const PanelCell *cell, float x, float y, float side, float alpha);

// The file that the HUD loads for the weapon that is held. Release it.
XString hud_icon_file(void);
void hud_icon_draw(float x, float y, float side);
