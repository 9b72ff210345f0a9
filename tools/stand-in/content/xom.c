#include "content/xom.h"
#include "app/paths.h"
#include "weapons/properties.h"

enum { LARGEST_FILE = 4 << 20, MOST_TYPES = 64 };

// A letter for each field, after a number if it repeats: byte, half, word, string, reference and graph.
// A capital is a list of those; P and U are lists of three and of two words, which lie flat.
static const struct {
  const char *name;
  u32 version;
  const char *fields;
} layouts[] = {
    [BANK] = {"XDataBank", 0, "b8R"},
    [CONTAINER_RESOURCE] = {"XContainerResourceDetails", 0, "rsw"},
    [STRING_RESOURCE] = {"XStringResourceDetails", 0, "ssw"},
    [NUMBER_RESOURCE] = {"XUintResourceDetails", 0, "wsw"},
    [STYLE_LIST] = {"SchemeColective", 0, "R"},
    [STYLE] = {"SchemeData", 2, "sbs58rs25w2bw"},
    [WEAPON_SETTINGS] = {"WeaponSettingsData", 0, "3w"},
    [PRESET_LIST] = {"WeaponFactoryCollective", 0, "R"},
    [PRESET] = {"StoreWeaponFactory", 0, "b2r"},
    [PRESET_WEAPON] = {"WeaponFactoryContainer", 0, "s2w5b7w2S3s2wb4w"},
    [WEAPON] = {"", 0, NULL},  // Any class of weapon, which describes itself.
    [GRAPH_SET] = {"XGraphSet", 0, "G"},
    [MESH_DESCRIPTOR] = {"XMeshDescriptor", 0, "shrh"},
    [INTERIOR_NODE] = {"XInteriorNode", 0, "R5ws"},
    [GROUP] = {"XGroup", 0, "rR5ws"},
    [TRANSFORM] = {"XTransform", 0, "23w"},
    [SHAPE] = {"XShape", 4, "w2rwR2r5ws"},
    [TRIANGLE_SET] = {"XIndexedTriangleSet", 0, "r2w5r7wr"},
    [INDEX_SET] = {"XIndexSet", 0, "H"},
    [POINT_SET] = {"XCoord3fSet", 0, "P"},
    [NORMAL_SET] = {"XNormal3fSet", 0, "P"},
    [UV_SET] = {"XTexCoord2fSet", 0, "U"},
    [SHADER] = {"XSimpleShader", 0, "2Rwsr"},
    [TEXTURE_MAP] = {"XOglTextureMap", 0, "5wrw2b5wr"},
    [PICTURE] = {"XImage", 0, "s4h2WwBr"},
    [SURFACE_COLOURS] = {"XMaterial", 2, "26w"},
    [LIGHTING] = {"XLightingEnable", 0, "3b5w"},
    [CULLING] = {"XCullFace", 0, "w"},
    [BLENDING] = {"XBlendModeGL", 0, "2w"},
    [CUT_OUT] = {"XAlphaTest", 0, "b2w"},
    [LEVEL_DETAILS] = {"WXFE_LevelDetails", 1, "6s2ws4w"},
    [LAND_FRAME] = {"LandFrameStore", 0, "s28w2U3bW2bw2bwW2R5ws"},
    [DETAIL] = {"DetailEntityStore", 0, "2s17ws"},
};

// Once `bad` is set, every read gives zeros.
typedef struct {
  const u8 *at, *end;
  bool bad;
  const u8 *string_offsets;
  const char *strings;
  u32 string_count, string_bytes, object_count;
  XomObject *objects;
} Reader;

static bool expect(Reader *from, bool condition) { return !(from->bad |= !condition); }

static const u8 *take(Reader *from, u32 length) {
  static const u8 zeros[64];
  return expect(from, length <= (u32)(from->end - from->at)) ? (from->at += length) - length : zeros;
}

static u32 word_at(const u8 *at) { return at[0] | at[1] << 8 | at[2] << 16 | (u32)at[3] << 24; }

static const u8 *take_record(Reader *from, const char *tag, u32 length) {
  const u8 *record = take(from, length);
  expect(from, !memcmp(record, tag, 4));
  return record;
}

static u32 take_varint(Reader *from) {
  u32 value = 0;
  for (int shift = 0; expect(from, shift < 32); shift += 7) {
    u8 byte = *take(from, 1);
    value |= (u32)(byte & 127) << shift;
    if (byte < 128) return value;
  }
  return 0;
}

static XomValue take_value(Reader *from, char kind) {
  if (kind == 'b') return (XomValue){.integer = *take(from, 1)};
  if (kind == 'w') return (XomValue){.integer = word_at(take(from, 4))};
  if (kind == 'h') return (XomValue){.integer = *(const u16 *)take(from, 2)};
  if (kind == 'g') {
    take(from, 16);
    XomValue graph = take_value(from, 'r');
    return take_value(from, 's'), graph;
  }
  u32 number = take_varint(from);
  if (kind == 'r')
    return (XomValue){.object = expect(from, number <= from->object_count) && number ? &from->objects[number - 1] : NULL};
  if (kind == 's') {
    u32 offset = expect(from, number < from->string_count) ? word_at(from->string_offsets + 4 * number) : 0;
    return (XomValue){.text = expect(from, offset < from->string_bytes) ? from->strings + offset : ""};
  }
  if (!expect(from, number <= (u32)(from->end - from->at))) return (XomValue){.count = 0};
  number *= kind == 'P' ? 3 : kind == 'U' ? 2 : 1;
  XomValue *items = calloc(number, sizeof *items);
  for (u32 i = 0; i < number; i++) items[i] = take_value(from, kind == 'P' || kind == 'U' ? 'w' : tolower(kind));
  return (XomValue){.items = items, .count = number};
}

static void take_object(Reader *from, XomClass class, const char *type, XomObject *object) {
  if (class != GRAPH_SET && class != MESH_DESCRIPTOR) take_record(from, "CTNR", 7);
  object->class = class;
  object->type = type;
  char letters[MOST_FIELDS + 1];
  if (class == WEAPON) weapon_class_letters(weapon_class_named(type), letters);
  XomValue *field = object->fields;
  for (char *next = (char *)layouts[class].fields ?: letters; *next; next++) {
    int times = strtol(next, &next, 10);
    do *field++ = take_value(from, *next);
    while (--times > 0);
  }
}

static XomClass class_of(const u8 *type) {
  if (weapon_class_named((const char *)type + 32)) return WEAPON;
  for (int i = OTHER + 1; i < COUNT(layouts); i++)
    if (i != WEAPON && !strncmp((const char *)type + 32, layouts[i].name, 32) && word_at(type + 4) == layouts[i].version) return i;
  return OTHER;
}

static void take_strings(Reader *from) {
  const u8 *record = take_record(from, "STRS", 12);
  from->string_count = word_at(record + 4);
  from->string_bytes = word_at(record + 8);
  expect(from, from->string_count < LARGEST_FILE && from->string_bytes > 0);
  from->string_offsets = take(from, 4 * from->string_count);
  from->strings = (const char *)take(from, from->string_bytes);
  if (!from->bad) expect(from, from->strings[from->string_bytes - 1] == 0);
}

static const XomObject *take_root(Reader *from, XomClass wanted) {
  const u8 *header = take_record(from, "MOIK", 64), *types[MOST_TYPES];
  u32 type_count = word_at(header + 0x18), root = word_at(header + 0x20), taken = 0;
  from->object_count = word_at(header + 0x1c);
  if (!expect(from, type_count <= MOST_TYPES && root - 1 < from->object_count && from->object_count < 1 << 16)) return NULL;
  for (u32 i = 0; i < type_count; i++) types[i] = take_record(from, "TYPE", 64);
  take_record(from, "GUID", 16);
  take_record(from, "SCHM", 16);
  take_strings(from);
  from->objects = calloc(from->object_count, sizeof *from->objects);
  for (u32 i = 0; i < type_count; i++) {
    XomClass class = class_of(types[i]);
    for (u32 left = word_at(types[i] + 8); left && expect(from, class != OTHER && taken < from->object_count); left--)
      take_object(from, class, (const char *)types[i] + 32, &from->objects[taken++]);
  }
  const XomObject *bank = &from->objects[root - 1];
  return expect(from, taken == from->object_count && from->at == from->end && bank->class == wanted) ? bank : NULL;
}

const XomObject *xom_read_root(const char *path, XomClass class) {
  FILE *file = open_game_file(path, L"rb");
  if (!file) return NULL;
  u8 *bytes = malloc(LARGEST_FILE);
  size_t length = fread(bytes, 1, LARGEST_FILE, file);
  fclose(file);
  bytes = realloc(bytes, length + 1);
  return take_root(&(Reader){.at = bytes, .end = bytes + length}, class);
}
