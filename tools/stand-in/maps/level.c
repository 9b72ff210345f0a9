#include "maps/level.h"
#include "app/paths.h"
#include "content/banks.h"
#include "maps/objects.h"
#include "maps/registry.h"
#include "maps/voxels.h"
#include "services/log.h"
#include "weapons/search_paths.h"

Level level;

static const char *path_of(const char *format, const char *part) {
  static char name[MAX_PATH], path[MAX_PATH + 8];
  snprintf(name, sizeof name, format, part);
  if (!find_on_search_path(name, path)) sprintf(path, "Data/%s", name);
  return path;
}

FILE *level_open_file(const char *name) { return open_game_file(path_of("%s", name), L"rb"); }

static const char *string_in(const XomObject *bank, const char *name) {
  XomValue strings = bank->fields[BANK_STRINGS];
  for (u32 i = 0; i < strings.count; i++) {
    const XomObject *resource = strings.items[i].object;
    if (resource && resource->class == STRING_RESOURCE && !strcmp(resource->fields[RESOURCE_NAME].text, name))
      return resource->fields[RESOURCE_VALUE].text;
  }
  return "";
}

// The names of the stand-in's textures end in their colours.
static Vec3 colour_of(const char *texture) {
  const char *ending = strrchr(texture, '_');
  u32 rgb = ending ? strtoul(ending + 1, NULL, 16) : 0x999999;
  return vec3_scale((Vec3){rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255}, 1 / 255.0f);
}

static void read_materials(const char *name) {
  for (int i = 0; i < LEVEL_MATERIALS; i++) level.top_colours[i] = level.side_colours[i] = colour_of("");
  FILE *file = level_open_file(name) ?: open_game_file(path_of("Themes/%s", name), L"rb");
  char top[128], side[128];
  for (int i = 0; file && i < LEVEL_MATERIALS && fscanf(file, "%127s %127s %*s %*s %*s %*s", top, side) == 2; i++)
    level.top_colours[i] = colour_of(top), level.side_colours[i] = colour_of(side);
  if (file) fclose(file);
}

static void read_surround(void) {
  FILE *file = open_game_file(path_of("Maps/%s.hmp", level.stem), L"rb");
  level.has_surround = file && fread(&level.surround, sizeof level.surround, 1, file);
  if (file) fclose(file);
}

Vec3 surround_point(int row, int column) {
  const float step = 160.0f / (SURROUND_SIDE - 1);
  return vec3_scale((Vec3){column * step - 80, 5 * level.surround.height[row][column] - 1.5f, row * step - 80}, MAP_UNIT);
}

static Vec3 vector_at(const XomObject *object, int field) {
  return (Vec3){object->fields[field].real, object->fields[field + 1].real, object->fields[field + 2].real};
}

static void read_frame(const XomObject *frame, Placement place, int depth) {
  if (!frame || frame->class != LAND_FRAME || depth > 64) return;
  const XomValue *field = frame->fields;
  if (depth > 0)
    place = placement_within(place, vector_at(frame, FRAME_POSITION), vector_at(frame, FRAME_TURN), vector_at(frame, FRAME_SCALE));
  const int size[3] = {field[FRAME_SIZE].integer, field[FRAME_SIZE + 1].integer, field[FRAME_SIZE + 2].integer};
  voxels_add_frame(place, size, field[FRAME_VOXELS]);
  for (u32 i = 0; i < field[FRAME_DETAILS].count && level.knot_count < MOST_KNOTS; i++) {
    const XomObject *detail = field[FRAME_DETAILS].items[i].object;
    if (!detail || detail->class != DETAIL) continue;
    Vec3 position = placement_apply(place, vector_at(detail, DETAIL_POSITION));
    level.knots[level.knot_count++] = (Knot){detail->fields[DETAIL_NAME].text, vec3_scale(position, MAP_UNIT)};
  }
  for (u32 i = 0; i < field[FRAME_CHILDREN].count; i++) read_frame(field[FRAME_CHILDREN].items[i].object, place, depth + 1);
}

// The real game keeps a level's shadows in such a file, and trusts it even after the land has changed.
static void cache_shadows(void) {
  char name[MAX_PATH], path[2 * MAX_PATH];
  snprintf(name, sizeof name, "Maps/%.64s%.16s.csh", level.stem, level.time_of_day);
  level.shadows_were_cached = find_on_search_path(name, path);
  if (level.shadows_were_cached || !last_search_path()) return;
  snprintf(path, sizeof path, "%s/%s", last_search_path(), name);
  FILE *file = open_game_file(path, L"wb");
  if (file) fclose(file);
}

void level_load(const char *key) {
  if (!*key) return;
  const LevelDetails *details = registry_find(key);
  const XomObject *bank = details ? xom_read_root(path_of("%s.XOM", details->stem), BANK) : NULL;
  const XomObject *root = bank ? xom_read_root(path_of("Maps/%s.xan", details->stem), LAND_FRAME) : NULL;
  log_line("%s the level %s", root ? "Loaded" : "Could not load", key);
  if (!root) return;
  const char *menus_time = text_of("WXD.Level.TimeOfDay");
  level = (Level){.is_loaded = true,
                  .stem = details->stem,
                  .scripts = details->scripts,
                  .theme = string_in(bank, "Databank.Theme"),
                  .time_of_day = *menus_time ? strdup(menus_time) : string_in(bank, "Databank.TimeOfDay"),
                  .surround_colours = {colour_of(string_in(bank, "Heightmap.BaseTexture")),
                                       colour_of(string_in(bank, "Heightmap.SecondTexture"))}};
  read_materials(string_in(bank, "Databank.MaterialFile"));
  read_surround();
  voxels_clear();
  read_frame(root, (Placement){{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, {0, 0, 0}}, 0);
  cache_shadows();
  objects_start();
}

void level_unload(void) {
  level.is_loaded = false;
  object_count = 0;
}

const Knot *level_knot(const char *name) {
  for (int i = 0; i < level.knot_count; i++)
    if (!strcmp(level.knots[i].name, name)) return &level.knots[i];
  return NULL;
}
