#include "weapons/meshes.h"
#include "content/xom.h"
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

static void add_geometry(Triangles *to, const XomObject *geometry) {
  if (!is_a(geometry, TRIANGLE_SET)) return;
  const XomObject *indices = geometry->fields[TRIANGLE_INDICES].object, *points = geometry->fields[TRIANGLE_POINTS].object;
  if (!is_a(indices, INDEX_SET) || !is_a(points, POINT_SET)) return;
  for (u32 i = 0; i < indices->fields->count / 3 * 3 && to->count < MOST_CORNERS; i++) {
    u32 first = 3 * indices->fields->items[i].integer;
    to->corners[to->count++] = first < points->fields->count ? vector_at(points->fields->items + first) : (Vec3){0};
  }
}

static void add_node(Triangles *to, const XomObject *node, int depth) {
  if (is_a(node, SHAPE)) add_geometry(to, node->fields[SHAPE_GEOMETRY].object);
  if (depth == DEEPEST_NODE || !(is_a(node, GROUP) || is_a(node, INTERIOR_NODE))) return;
  int first = to->count;
  XomValue children = node->fields[node->class == GROUP ? GROUP_CHILDREN : 0];
  for (u32 i = 0; i < children.count; i++) add_node(to, children.items[i].object, depth + 1);
  if (node->class != GROUP || !is_a(node->fields[GROUP_CORE].object, TRANSFORM)) return;
  const XomValue *matrix = node->fields[GROUP_CORE].object->fields + TRANSFORM_MATRIX;
  for (Vec3 *corner = to->corners + first; corner < to->corners + to->count; corner++) {
    Vec3 across = vec3_add(vec3_scale(vector_at(matrix), corner->x), vec3_scale(vector_at(matrix + 3), corner->y));
    *corner = vec3_add(vec3_add(across, vec3_scale(vector_at(matrix + 6), corner->z)), vector_at(matrix + 9));
  }
}

// A bundle only fills in the descriptors that were registered for its section.
static bool adopt(const XomObject *mesh, u16 section) {
  MeshDescriptor *stub = is_a(mesh, MESH_DESCRIPTOR) ? find(mesh->fields[MESH_NAME].text) : NULL;
  if (!stub) return false;
  const XomObject *graphs = mesh->fields[MESH_GRAPHS].object;
  if (stub->section != section || mesh->fields[MESH_SECTION].integer != section || !is_a(graphs, GRAPH_SET)) return true;
  stub->graph = malloc(sizeof *stub->graph);
  *stub->graph = (Triangles){.corners = malloc(MOST_CORNERS * sizeof(Vec3))};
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
