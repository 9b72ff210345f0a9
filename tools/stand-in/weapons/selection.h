// The weapon panel's cells, and the active worm's choice among them.
#pragma once
#include "weapons/properties.h"

enum { PANEL_CELLS = 42, NO_CELL = -1, EMPTY_CELL = 0x43 };

typedef struct {
  u32 weapon;
  u8 sheet, slot;  // Sheets count from 1.
} PanelCell;

extern PanelCell panel_cells[PANEL_CELLS];
extern const char *weapon_names[];

// What the panel takes an id for, if a worm may fire that. Otherwise null.
const Variable *weapon_usable(u32 id);

// Part of the simulation. An id that cannot be used selects the bazooka.
void weapon_select(u32 id);
const Variable *weapon_held(void);

// These stay on one machine. The bot picks the weapon of `favoured_cell`, if it can, in place of its `own` choice.
extern int favoured_cell;
u32 weapon_favoured(u32 own);

const char *panel_title_of(u32 id);
const char *panel_help_of(u32 id);
