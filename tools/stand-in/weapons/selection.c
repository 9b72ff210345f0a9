#include "weapons/selection.h"
#include "app/switches.h"
#include "content/banks.h"
#include "match/match.h"
#include "services/log.h"

void engine_store_weapon(Weapon *held, u32 id);
const char *engine_selected_name(u32 id), *engine_panel_name(u32 id), *engine_panel_help_name(u32 id);
const char *const *engine_usable_name(u32 id);
int engine_inventory_index(u32 id), engine_allowed_index(u32 id), engine_delay_index(u32 id);

enum { LARGEST_ID = 0xfff };

int favoured_cell = NO_CELL;

SWITCH(CELL) { favoured_cell = (u32)atoi(value) < PANEL_CELLS ? atoi(value) : NO_CELL; }

// Only the bazooka, the grenades, the gas canister and the air strikes.
static bool has_ammo(int id) { return id >= 0 && id < 32 && (1 << 1 | 1 << 2 | 1 << 4 | 1 << 6 | 1 << 7 | 1 << 16 | 1 << 29) >> id & 1; }

const Variable *weapon_usable(u32 id) {
  if (id > LARGEST_ID || !has_ammo(engine_inventory_index(id))) return NULL;
  if (engine_allowed_index(id) < 0 || engine_delay_index(id) < 0) return NULL;
  const Variable *weapon = weapon_named(*engine_usable_name(id));
  return weapon && weapon_has_payload(weapon) ? weapon : NULL;
}

void weapon_select(u32 id) {
  if (!weapon_usable(id)) id = WEAPON_BAZOOKA;
  engine_store_weapon(&match.weapon, id);
  if (id > WEAPON_GRENADE) log_line("Selected %s", engine_selected_name(id));
}

const Variable *weapon_held(void) { return weapon_named(weapon_names[match.weapon]); }

u32 weapon_favoured(u32 own) {
  return favoured_cell != NO_CELL && weapon_usable(panel_cells[favoured_cell].weapon) ? panel_cells[favoured_cell].weapon : own;
}

static const char *text_for(const char *format, const char *name) {
  static char key[96];
  snprintf(key, sizeof key, format, name);
  return text_of(key);
}

const char *panel_title_of(u32 id) { return text_for("Text.%s", engine_panel_name(id)); }
const char *panel_help_of(u32 id) { return text_for("HelpText.%s0", engine_panel_help_name(id)); }
