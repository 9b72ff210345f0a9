// The weapon panel as one machine shows it, and the verbs that look at weapons.
#include "app/stages.h"
#include "content/banks.h"
#include "control/control.h"
#include "draw/paint.h"
#include "weapons/icons.h"
#include "weapons/meshes.h"

enum { COLUMNS = 7, ROWS = PANEL_CELLS / COLUMNS, SIDE = 64, PITCH = 68, MARGIN = 12, WIDTH = COLUMNS * PITCH - 4 };
enum { PANEL_LEFT = SCREEN_WIDTH - 24 - MARGIN - WIDTH, PANEL_TOP = 36, CARD_TOP = PANEL_TOP + ROWS * PITCH + 8 };
enum { HELP_COLUMNS = WIDTH / 12, HELP_LINES = 5, BOT_PICKS_AT = 40 };

static int held_open_at = NO_CELL;

static int shown_cell(void) {
  if (!match.running) return NO_CELL;
  bool bot_picks = match.phase == PHASE_AIM && match.setup.teams[match.team].local && match.phase_ticks < BOT_PICKS_AT;
  return held_open_at != NO_CELL ? held_open_at : bot_picks ? favoured_cell : NO_CELL;
}

static void draw_card(u32 id) {
  text_draw(PANEL_LEFT, CARD_TOP, 3, LEFT, GOLD, "%.26s", panel_title_of(id));
  const char *help = panel_help_of(id);
  for (int line = 0; line < HELP_LINES && *help; line++) {
    int length = min(strlen(help), HELP_COLUMNS), fitting = length;
    while (fitting > 0 && help[fitting] && help[fitting] != ' ') fitting--;
    length = fitting ?: length;
    text_draw(PANEL_LEFT, CARD_TOP + 32 + 20 * line, 2, LEFT, WHITE, "%.*s", length, help);
    help += length + (help[length] == ' ');
  }
}

static u32 uploaded_in;

static void draw_panel(void) {
  int chosen = shown_cell();
  if (chosen == NO_CELL) return (void)(uploaded_in = 0);
  if (uploaded_in != context_serial + 1) icons_upload_sheets();
  uploaded_in = context_serial + 1;
  box_draw(PANEL_LEFT - MARGIN, PANEL_TOP - MARGIN, WIDTH + 2 * MARGIN, CARD_TOP + 20 * HELP_LINES + 16, (Vec3){0.04f, 0.08f, 0.16f}, 1);
  for (int i = 0; i < PANEL_CELLS; i++) {
    float x = PANEL_LEFT + i % COLUMNS * PITCH, y = PANEL_TOP + i / COLUMNS * PITCH;
    if (i == chosen) box_draw(x - 3, y - 3, SIDE + 6, SIDE + 6, GOLD, 1);
    box_draw(x, y, SIDE, SIDE, (Vec3){0.07f, 0.11f, 0.2f}, 1);
    if (panel_cells[i].weapon != EMPTY_CELL) icon_draw(&panel_cells[i], x, y, SIDE, weapon_usable(panel_cells[i].weapon) ? 1 : 0.25f);
  }
  if (panel_cells[chosen].weapon != EMPTY_CELL) draw_card(panel_cells[chosen].weapon);
}
AT_STAGE(STAGE_HUD, draw_panel)

static bool read_cell(const char *text, int *cell) {
  char *end;
  u32 number = strtoul(text, &end, 10);
  bool is_none = !strcmp(text, "none");
  if (!is_none && (end == text || *end || number >= PANEL_CELLS)) return refuse("Give a cell from 0 to 41, or none."), false;
  *cell = is_none ? NO_CELL : (int)number;
  return true;
}

// For several in one answer.
static char *quoted(char copy[1024], const char *text) { return snprintf(copy, 1024, "%s", json_string(text)), copy; }
#define QUOTED(text) quoted((char[1024]){0}, text)

VERB("play.cell", favour_cell) {
  if (read_cell(request->text, &favoured_cell)) answer("null");
}

VERB("play.panel", hold_panel_open) {
  if (!read_cell(request->text, &held_open_at)) return;
  uploaded_in = 0;
  u32 id = held_open_at == NO_CELL ? EMPTY_CELL : panel_cells[held_open_at].weapon;
  if (id == EMPTY_CELL) return answer("null");
  answer("{\"id\":%u,\"usable\":%s,\"title\":%s,\"help\":%s}", id, weapon_usable(id) ? "true" : "false",
         QUOTED(panel_title_of(id)), QUOTED(panel_help_of(id)));
}

static int triangles_of(const char *mesh) { return mesh_named(mesh) ? mesh_named(mesh)->count / 3 : 0; }

VERB("play.weapon", describe_weapon) {
  if (!*request->text && !match.running) return refuse("No match is running.");
  const Variable *weapon = *request->text ? weapon_named(request->text) : weapon_held();
  if (!weapon || !weapon_has_payload(weapon)) return refuse("No weapon with a payload has that name.");
  const WeaponProperties *it = properties_of(weapon);
  const char *vehicle = it->is_bomber ? vehicle_mesh_name(it->is_controlled_bomber) : "";
  XString icon = match.running && weapon == weapon_held() ? hud_icon_file() : xstring_new("");
  answer("{\"name\":%s,\"title\":%s,\"hudIcon\":%s,\"damage\":%.9g,\"crater\":%.9g,\"fuse\":%d,\"drifts\":%s,"
         "\"payloadMesh\":%s,\"triangles\":%d,\"vehicleMesh\":%s}",
         QUOTED(weapon->details->name), QUOTED(text_of(it->display_name)), QUOTED(icon), it->worm_damage,
         it->land_damage_radius, it->life_time, it->drifts ? "true" : "false", QUOTED(it->payload_mesh),
         triangles_of(it->payload_mesh), QUOTED(vehicle));
  xstring_release(icon);
}
