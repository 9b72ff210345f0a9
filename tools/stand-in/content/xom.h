// Reads a .xom data bank of game styles, weapons, presets, levels and texts, a bundle of rigid meshes, or a landscape.
// It shares no code with Sieve, which writes them.
#pragma once
#include "app/base.h"

typedef enum { OTHER, BANK, CONTAINER_RESOURCE, STRING_RESOURCE, NUMBER_RESOURCE,
  STYLE_LIST, STYLE, WEAPON_SETTINGS, PRESET_LIST, PRESET, PRESET_WEAPON,
  WEAPON, GRAPH_SET, MESH_DESCRIPTOR, INTERIOR_NODE, GROUP, TRANSFORM, SHAPE, TRIANGLE_SET, INDEX_SET, POINT_SET, NORMAL_SET, UV_SET,
  SHADER, TEXTURE_MAP, PICTURE, SURFACE_COLOURS, LIGHTING, CULLING, BLENDING, CUT_OUT,
  LEVEL_DETAILS, LAND_FRAME, DETAIL } XomClass;

enum { MOST_FIELDS = 192 };

typedef struct XomObject XomObject;
typedef union XomValue XomValue;
union XomValue {
  int integer;
  float real;
  const char *text;
  const XomObject *object;
  struct {
    const XomValue *items;
    u32 count;
  };
};

struct XomObject {
  const void *vtable;  // Null: these objects have no class description.
  XomClass class;
  const char *type;  // Its class's name, cut to 31 characters.
  XomValue fields[MOST_FIELDS];  // In the order of the file.
};

// Places in `fields`.
enum { BANK_STRINGS = 3, BANK_CONTAINERS = 6 };
enum { RESOURCE_VALUE, RESOURCE_NAME };
enum { LIST_ENTRIES };
enum { STYLE_NAME, STYLE_LOCK = 2, STYLE_BAZOOKA = 6, STYLE_GRENADE = 16, STYLE_WORM_HEALTH = 66, STYLE_TURN_TIME = 68 };
enum { SETTINGS_AMMO };
enum { PRESET_STOCK, PRESET_MAIN };
enum { WEAPON_NAME, WEAPON_WORM_DAMAGE = 10 };
enum { MESH_NAME, MESH_SECTION, MESH_GRAPHS };
enum { GROUP_CORE, GROUP_CHILDREN };
enum { TRANSFORM_MATRIX = 10, SHAPE_SHADER = 1, SHAPE_GEOMETRY };
enum { TRIANGLE_INDICES, TRIANGLE_POINTS = 3, TRIANGLE_NORMALS, TRIANGLE_UVS = 6 };
enum { SHADER_STAGES, SHADER_ATTRIBUTES, TEXTURE_MAP_PICTURE = 5 };
enum { PICTURE_NAME, PICTURE_WIDTH, PICTURE_HEIGHT, PICTURE_FORMAT = 7, PICTURE_BYTES };
enum { LEVEL_TITLE, LEVEL_SCRIPTS = 3, LEVEL_STEM, LEVEL_TYPE = 7, LEVEL_LOCK, LEVEL_THEME_TYPE };
enum { FRAME_POSITION = 1, FRAME_TURN = 4, FRAME_SCALE = 7, FRAME_SIZE = 31, FRAME_VOXELS = 41, FRAME_DETAILS, FRAME_CHILDREN };
enum { DETAIL_NAME, DETAIL_POSITION = 2 };

// The root of a file, by its path from the game's folder. Null if any byte of it is amiss. It is never freed.
const XomObject *xom_read_root(const char *path, XomClass class);
