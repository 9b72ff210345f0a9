#include "weapons/meshes.h"
#include "services/log.h"
#include "weapons/xstring.h"

enum { MOST_CORNERS = 3000, DEEPEST_NODE = 32 };

typedef struct {
  const char *name;
  u16 section;
  u8 scene_bin;
  const char *source_file;
  u16 flags;
  u32 unknown;
} MeshRecord;
_Static_assert(sizeof(MeshRecord) == 0x14, "MeshRecord");

typedef struct {
  u8 unknown[0x14];
  XString name;
  u16 section;
  u8 scene_bin, loaded;
  u8 unknown2[0xc];
  Triangles *graph;
} MeshDescriptor;
FIELD_AT(MeshDescriptor, graph, 0x28);

typedef struct {
  const void *vtable;
  u8 unknown[0x7dcc];
  XString bundle_format;
} MeshManager;
FIELD_AT(MeshManager, bundle_format, 0x7dd0);

extern const char MeshManager_vtable[];
extern bool sections_loaded[520];
const char *engine_create_BomberHelicopter(void), *engine_create_SuperAirstrike(void);

static MeshDescriptor descriptors[2048];
static int count;

void *mesh_manager(void) {
  static MeshManager manager;
  if (!manager.vtable) manager.vtable = MeshManager_vtable, manager.bundle_format = xstring_new("Bundl%.2d.xom");
  return &manager;
}

static MeshDescriptor *find(const char *name) {
  for (int i = 0; i < count; i++)
    if (!strcmp(descriptors[i].name, name)) return &descriptors[i];
  return NULL;
}

const Triangles *mesh_named(const char *name) { return find(name) ? find(name)->graph : NULL; }

SITE_BODY const char *create_mesh_body(const char **name) { return *name; }

const char *vehicle_mesh_name(bool is_controlled) {
  return is_controlled ? engine_create_SuperAirstrike() : engine_create_BomberHelicopter();
}

MeshDescriptor *__stdcall find_mesh_body(MeshManager *self, const char **name) __asm__("_find_mesh_body");
MeshDescriptor *__stdcall find_mesh_body(MeshManager *self, const char **name) { return (void)self, find(*name); }

int __stdcall add_meshes_body(MeshManager *self, const MeshRecord *records, u32 added) __asm__("_add_meshes_body");
int __stdcall add_meshes_body(MeshManager *self, const MeshRecord *records, u32 added) {
  (void)self;
  for (const MeshRecord *record = records; record < records + added; record++) {
    if (find(record->name) || count == COUNT(descriptors)) return E_FAIL;
    descriptors[count++] = (MeshDescriptor){.name = xstring_new(record->name), record->section, record->scene_bin};
  }
  return S_OK;
}

static bool is_a(const XomObject *object, XomClass class) { return object && object->class == class; }

static Vec3 vector_at(const XomValue *value) { return (Vec3){value[0].real, value[1].real, value[2].real}; }

static const Surface *surface_of(const XomObject *shader) {
  if (!is_a(shader, SHADER)) return NULL;
  Surface *surface = malloc(sizeof *surface);
  *surface = (Surface){.colour = {1, 1, 1}};
  XomValue stages = shader->fields[SHADER_STAGES], attributes = shader->fields[SHADER_ATTRIBUTES];
  for (u32 i = 0; i < attributes.count; i++)
    if (is_a(attributes.items[i].object, SURFACE_COLOURS)) surface->colour = vector_at(attributes.items[i].object->fields);
  if (!stages.count || !is_a(stages.items->object, TEXTURE_MAP)) return surface;
  const XomObject *picture = stages.items->object->fields[TEXTURE_MAP_PICTURE].object;
  if (is_a(picture, PICTURE)) surface->picture = picture;
  return surface;
}

// A vertex's numbers in one of a geometry's sets, or zeros.
static const XomValue *numbers_of(const XomObject *set, XomClass class, u32 vertex, u32 width) {
  static const XomValue zeros[3];
  return is_a(set, class) && (vertex + 1) * width <= set->fields->count ? set->fields->items + vertex * width : zeros;
}

static void add_shape(Triangles *to, const XomObject *shape) {
  const XomObject *geometry = shape->fields[SHAPE_GEOMETRY].object;
  if (!is_a(geometry, TRIANGLE_SET) || !is_a(geometry->fields[TRIANGLE_INDICES].object, INDEX_SET)) return;
  const XomValue *sets = geometry->fields, *indices = sets[TRIANGLE_INDICES].object->fields;
  const Surface *surface = surface_of(shape->fields[SHAPE_SHADER].object);
  for (u32 i = 0; i < indices->count / 3 * 3 && to->count < MOST_CORNERS; i++) {
    u32 vertex = indices->items[i].integer;
    const XomValue *uv = numbers_of(sets[TRIANGLE_UVS].object, UV_SET, vertex, 2);
    to->corners[to->count++] = (Corner){vector_at(numbers_of(sets[TRIANGLE_POINTS].object, POINT_SET, vertex, 3)),
                                        vector_at(numbers_of(sets[TRIANGLE_NORMALS].object, NORMAL_SET, vertex, 3)),
                                        uv[0].real, uv[1].real, surface};
  }
}

static Vec3 turned(const XomValue *matrix, Vec3 v) {
  Vec3 across = vec3_add(vec3_scale(vector_at(matrix), v.x), vec3_scale(vector_at(matrix + 3), v.y));
  return vec3_add(across, vec3_scale(vector_at(matrix + 6), v.z));
}

static void add_node(Triangles *to, const XomObject *node, int depth) {
  if (is_a(node, SHAPE)) add_shape(to, node);
  if (depth == DEEPEST_NODE || !(is_a(node, GROUP) || is_a(node, INTERIOR_NODE))) return;
  int first = to->count;
  XomValue children = node->fields[node->class == GROUP ? GROUP_CHILDREN : 0];
  for (u32 i = 0; i < children.count; i++) add_node(to, children.items[i].object, depth + 1);
  if (node->class != GROUP || !is_a(node->fields[GROUP_CORE].object, TRANSFORM)) return;
  const XomValue *matrix = node->fields[GROUP_CORE].object->fields + TRANSFORM_MATRIX;
  for (Corner *corner = to->corners + first; corner < to->corners + to->count; corner++) {
    corner->position = vec3_add(turned(matrix, corner->position), vector_at(matrix + 9));
    corner->normal = turned(matrix, corner->normal);
  }
}

// A bundle only fills in the descriptors that were registered for its section.
static bool adopt(const XomObject *mesh, u16 section) {
  MeshDescriptor *stub = is_a(mesh, MESH_DESCRIPTOR) ? find(mesh->fields[MESH_NAME].text) : NULL;
  if (!stub) return false;
  const XomObject *graphs = mesh->fields[MESH_GRAPHS].object;
  if (stub->section != section || mesh->fields[MESH_SECTION].integer != section || !is_a(graphs, GRAPH_SET)) return true;
  stub->graph = malloc(sizeof *stub->graph);
  *stub->graph = (Triangles){.corners = malloc(MOST_CORNERS * sizeof(Corner))};
  for (u32 i = 0; i < graphs->fields->count; i++) add_node(stub->graph, graphs->fields->items[i].object, 0);
  stub->loaded = true;
  return true;
}

int __stdcall load_section_body(MeshManager *self, const u16 *section) __asm__("_load_section_body");
int __stdcall load_section_body(MeshManager *self, const u16 *section) {
  if (sections_loaded[*section]) return E_FAIL;
  sections_loaded[*section] = true;
  char path[MAX_PATH];
  snprintf(path, sizeof path, self->bundle_format, *section);
  const XomObject *bundle = xom_read_root(path, GRAPH_SET);
  bool known = bundle;
  for (u32 i = 0; known && i < bundle->fields->count; i++) known = adopt(bundle->fields->items[i].object, *section);
  log_line("%s section %d from %s", known ? "Loaded" : "Could not load", *section, path);
  return known ? S_OK : E_FAIL;
}
