#include "weapons/icons.h"
#include "draw/paint.h"
#include "weapons/search_paths.h"

enum { SIDE = 64, SHEET_SIDE = 256, SHEETS = 3, LARGEST_TGA = 256 };

XString engine_hud_icon_file(XString file);

// --- The stand-in's own pictures. x and y run from -1 to 1, with y up.

static bool in_disc(float x, float y, float radius) { return x * x + y * y < radius * radius; }
static bool in_box(float x, float y, float width, float height) { return fabsf(x) < width && fabsf(y) < height; }

static Vec3 picture_at(u32 id, float x, float y) {
  const Vec3 olive = {0.45f, 0.6f, 0.28f}, steel = {0.72f, 0.76f, 0.82f}, tile = {0.12f, 0.18f, 0.3f};
  float along = (x + y) * 0.707f, across = (y - x) * 0.707f;
  switch (id) {
    case 1: return in_box(along - 0.7f, across, 0.16f, 0.27f) ? GOLD : in_box(along, across, 0.85f, 0.18f) ? olive : tile;
    case 2: return in_disc(x, y + 0.12f, 0.55f) ? olive : in_box(x, y - 0.5f, 0.18f, 0.2f) ? steel : tile;
    case 6: return in_disc(x, y + 0.25f, 0.5f) ? GOLD : in_box(x, y - 0.5f, 0.07f, 0.33f) || in_box(x, y - 0.58f, 0.24f, 0.07f) ? WHITE : tile;
    case 7: return in_disc(x, y, 0.72f) && !in_disc(x + 0.28f, y - 0.28f, 0.7f) ? GOLD : tile;
    case 16: return in_box(x, y + 0.1f, 0.34f, 0.14f) ? olive : in_box(x, y + 0.1f, 0.34f, 0.55f) || in_box(x, y - 0.55f, 0.12f, 0.15f) ? steel : tile;
    case 4:
    case 29: {
      bool body = in_disc((x - 0.2f) / 1.5f, y + 0.1f, 0.33f) || in_box(x + 0.45f, y, 0.35f, 0.07f);
      return body ? id == 4 ? olive : team_colours[0] : in_box(x - 0.15f, y - 0.4f, 0.7f, 0.05f) || in_box(x - 0.15f, y - 0.3f, 0.05f, 0.12f) ? steel : tile;
    }
    case EMPTY_CELL: return tile;
  }
  float size = id % 3 == 0 ? hypotf(x, y) : id % 3 == 1 ? fmaxf(fabsf(x), fabsf(y)) * 1.15f : (fabsf(x) + fabsf(y)) * 0.85f;
  return size > 0.3f && size < 0.55f ? team_colours[id % MAX_TEAMS] : tile;
}

static void paint_picture(u32 id, int x, int y, u8 *rgb) {
  Vec3 colour = vec3_scale(picture_at(id, (x + 0.5f) / (SIDE / 2) - 1, (y + 0.5f) / (SIDE / 2) - 1), 255);
  rgb[0] = colour.x, rgb[1] = colour.y, rgb[2] = colour.z;
}

static void draw_texture(GLuint texture, float u, float v, float span, float x, float y, float side, float alpha) {
  static const int corners[4][2] = {{0, 0}, {0, 1}, {1, 1}, {1, 0}};
  glBindTexture(GL_TEXTURE_2D, texture);
  glEnable(GL_TEXTURE_2D);
  paint_colour(WHITE, alpha);
  glBegin(GL_QUADS);
  for (int i = 0; i < 4; i++) {
    glTexCoord2f(u + corners[i][0] * span, v + (1 - corners[i][1]) * span);
    glVertex2f(x + corners[i][0] * side, y + corners[i][1] * side);
  }
  glEnd();
  glDisable(GL_TEXTURE_2D);
  text_bind();
}

// --- The panel's sheets. Slot 0 is at the top left.

static u32 slot_ids[SHEETS][16];
static int painted_sheet;

static void paint_sheet(int x, int y, u8 *rgb) {
  paint_picture(slot_ids[painted_sheet][x / SIDE + 4 * (3 - y / SIDE)] ?: EMPTY_CELL, x % SIDE, y % SIDE, rgb);
}

static Image sheets[SHEETS] = {{"Weapon Panel Icons1.tga", SHEET_SIDE, SHEET_SIDE, .texel = paint_sheet},
                               {"Weapon Panel Icons2.tga", SHEET_SIDE, SHEET_SIDE, .texel = paint_sheet},
                               {"Weapon Panel Icons3.tga", SHEET_SIDE, SHEET_SIDE, .texel = paint_sheet}};

void icons_upload_sheets(void) {
  for (const PanelCell *cell = panel_cells; cell < panel_cells + PANEL_CELLS; cell++)
    if (cell->weapon < EMPTY_CELL) slot_ids[cell->sheet - 1][cell->slot] = cell->weapon;
  for (painted_sheet = 0; painted_sheet < SHEETS; painted_sheet++) image_load(&sheets[painted_sheet]);
  text_bind();
}

void icon_draw(const PanelCell *cell, float x, float y, float side, float alpha) {
  if (cell->sheet < 1 || cell->sheet > SHEETS) return;
  draw_texture(sheets[cell->sheet - 1].texture, cell->slot % 4 / 4.0f, (3 - cell->slot / 4) / 4.0f, 0.25f, x, y, side, alpha);
}

// --- The HUD's icon

XString hud_icon_file(void) {
  static const char *const stems[] = {[1] = "bazooka",    [2] = "grenade",      [4] = "airstrike",      [6] = "hollyhandgrenade",
                                      [7] = "bananabomb", [16] = "gascanister", [29] = "superairstrike"};
  char name[32];
  snprintf(name, sizeof name, "%s.tga", stems[match.weapon]);
  return engine_hud_icon_file(xstring_new(name));
}

static struct __attribute__((packed)) {
  u8 id_length, has_map, type, map[5];
  u16 left, bottom, width, height;
  u8 bits, descriptor;
  u8 pixels[255 + LARGEST_TGA * LARGEST_TGA * 4];
} tga;

// Uncompressed true colour only.
static bool read_tga(const char *name) {
  FILE *file = open_on_search_path(name);
  if (!file) return false;
  size_t length = fread(&tga, 1, sizeof tga, file);
  fclose(file);
  bool fits = tga.width - 1u < LARGEST_TGA && tga.height - 1u < LARGEST_TGA && (tga.bits == 24 || tga.bits == 32);
  return tga.type == 2 && fits && length >= 18u + tga.id_length + tga.width * tga.height * tga.bits / 8;
}

static void paint_tga(int x, int y, u8 *rgba) {
  int row = tga.descriptor & 0x20 ? tga.height - 1 - y : y;
  const u8 *bgra = tga.pixels + tga.id_length + (row * tga.width + x) * tga.bits / 8;
  rgba[0] = bgra[2], rgba[1] = bgra[1], rgba[2] = bgra[0], rgba[3] = tga.bits == 32 ? bgra[3] : 255;
}

static void paint_held(int x, int y, u8 *rgba) {
  paint_picture(match.weapon, x, y, rgba);
  rgba[3] = 255;
}

// The game's own files do not exist here, so their pictures are painted.
static void load_hud_icon(Image *icon) {
  XString file = hud_icon_file();
  bool found = read_tga(file);
  icon->width = found ? tga.width : SIDE;
  icon->height = found ? tga.height : SIDE;
  icon->texel = found ? paint_tga : paint_held;
  icon->name = file;
  image_load(icon);
  xstring_release(file);
}

void hud_icon_draw(float x, float y, float side) {
  static Image icon = {.has_alpha = true};
  static const Variable *shown;
  static u32 shown_at;
  bool is_new_match = match.tick < shown_at;
  if (shown != weapon_held() || is_new_match || icon.context_serial != context_serial) load_hud_icon(&icon);
  shown = weapon_held(), shown_at = match.tick;
  draw_texture(icon.texture, 0, 0, 1, x, y, side, 1);
}
