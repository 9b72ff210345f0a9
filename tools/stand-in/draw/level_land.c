// A level's voxels, surround, trees and objects.
#include "draw/mesh.h"
#include "maps/level.h"
#include "maps/objects.h"
#include "maps/voxels.h"
#include "match/land.h"

enum { MESH_VERTICES = 65532, MOST_MESHES = 12, OBJECT_VERTICES = 5 * 36 };

static Mesh land_meshes[MOST_MESHES];
static int mesh_count;

static Mesh *mesh_with_room(void) {
  if (mesh_count > 0 && land_meshes[mesh_count - 1].count + 6 <= MESH_VERTICES) return &land_meshes[mesh_count - 1];
  if (mesh_count == MOST_MESHES) return NULL;
  Mesh *mesh = &land_meshes[mesh_count++];
  if (!mesh->vertices) mesh->vertices = malloc(MESH_VERTICES * sizeof *mesh->vertices);
  mesh->count = 0;
  return mesh;
}

static void add_quad(Mesh *mesh, const Vec3 corners[4], Vec3 colour) {
  if (!mesh) return;
  mesh_add_facet(mesh, corners[0], corners[1], corners[2], colour);
  mesh_add_facet(mesh, corners[0], corners[2], corners[3], colour);
}

static const Vec3 outwards[6] = {{0, 1, 0}, {0, -1, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}};

static void add_face(Mesh *mesh, Vec3 centre, Vec3 size, int face, Vec3 colour) {
  Vec3 out = outwards[face], across = {out.y, out.z, out.x}, up = vec3_cross(out, across), corners[4];
  for (int i = 0; i < 4; i++) {
    Vec3 way = vec3_add(out, vec3_add(vec3_scale(across, i == 1 || i == 2 ? 1 : -1), vec3_scale(up, i < 2 ? -1 : 1)));
    corners[i] = vec3_add(centre, (Vec3){way.x * size.x / 2, way.y * size.y / 2, way.z * size.z / 2});
  }
  add_quad(mesh, corners, colour);
}

static void add_voxel(int x, int y, int z, int material) {
  Vec3 centre = vec3_scale((Vec3){x + 0.5f, y + 0.5f, z + 0.5f}, MAP_UNIT);
  for (int face = 0; face < 6; face++) {
    Vec3 out = outwards[face];
    if (voxel_at(x + (int)out.x, y + (int)out.y, z + (int)out.z) >= 0) continue;
    add_face(mesh_with_room(), centre, vec3_scale(WHITE, MAP_UNIT), face, (face ? level.side_colours : level.top_colours)[material]);
  }
}

static void add_surround(void) {
  for (int row = 0; row + 1 < SURROUND_SIDE; row++)
    for (int column = 0; column + 1 < SURROUND_SIDE; column++) {
      const Vec3 corners[] = {surround_point(row, column), surround_point(row + 1, column),
                              surround_point(row + 1, column + 1), surround_point(row, column + 1)};
      if (fmaxf(fmaxf(corners[0].y, corners[1].y), fmaxf(corners[2].y, corners[3].y)) < world.water_level) continue;
      float blend = level.surround.blend[row][column] / 255.0f;
      add_quad(mesh_with_room(), corners, vec3_mix(level.surround_colours[0], level.surround_colours[1], blend));
    }
}

// Cells that are level with the sea would flicker through it, so only those that rise above it are drawn.
static void rebuild(void) {
  mesh_count = 0;
  for (int z = -GRID_HALF; z < GRID_HALF; z++)
    for (int x = -GRID_HALF; x < GRID_HALF; x++)
      for (int y = fmaxf(GRID_BOTTOM, floorf(world.water_level / MAP_UNIT + 0.05f)); y < GRID_TOP; y++)
        if (voxel_at(x, y, z) >= 0) add_voxel(x, y, z, voxel_at(x, y, z));
  if (level.has_surround) add_surround();
  for (int i = 0; i < mesh_count; i++) mesh_upload(&land_meshes[i]);
}

void level_land_draw(void) {
  static u32 built_revision;
  static float built_water;
  if (built_revision != land.revision || built_water != world.water_level) rebuild();
  built_revision = land.revision;
  built_water = world.water_level;
  glEnable(GL_CULL_FACE);
  material_use(GROUND);
  for (int i = 0; i < mesh_count; i++) mesh_draw(&land_meshes[i]);
  glDisable(GL_CULL_FACE);
}

static Mesh props = MESH(MESH_VERTICES);

// It stands `lift` above the foot.
static void add_box(Vec3 foot, float lift, Vec3 size, Vec3 colour) {
  for (int face = 0; face < 6; face++) add_face(&props, vec3_add(foot, (Vec3){0, lift + size.y / 2, 0}), size, face, colour);
}

static void add_object(const LevelObject *object) {
  const Vec3 at = object->position, red = {0.85f, 0.15f, 0.12f}, steel = {0.25f, 0.27f, 0.3f};
  bool heals = object->type == CRATE && !strcmp(object->contents, "health");
  switch (object->type) {
    case CRATE:
      add_box(at, 0, (Vec3){1.4f, 1.4f, 1.4f}, heals ? WHITE : (Vec3){0.85f, 0.55f, 0.18f});
      add_box(at, 0.5f, (Vec3){1.46f, 0.4f, 1.46f}, heals ? red : steel);
      add_box(at, 0, (Vec3){0.4f, 1.43f, 1.46f}, heals ? red : steel);
      return add_box(at, 0, (Vec3){1.46f, 1.43f, 0.4f}, heals ? red : steel);
    case TRIGGER: return add_box(at, 0.6f, (Vec3){0.5f, 0.5f, 0.5f}, GOLD);
    case TELEPAD: return add_box(at, 0, (Vec3){1.8f, 0.2f, 1.8f}, team_colours[(u32)object->count % MAX_TEAMS]);
    case MINE: return add_box(at, 0, (Vec3){0.7f, 0.3f, 0.7f}, steel), add_box(at, 0.3f, (Vec3){0.2f, 0.2f, 0.2f}, red);
    case OIL_DRUM: return add_box(at, 0, (Vec3){1, 1.5f, 1}, red), add_box(at, 0.6f, (Vec3){1.06f, 0.3f, 1.06f}, GOLD);
    case MINE_FACTORY: return add_box(at, 0, (Vec3){2.4f, 1.8f, 2}, steel), add_box(at, 1.8f, (Vec3){0.6f, 1.4f, 0.6f}, red);
  }
}

// All scenery is drawn as a tree, for as long as it has something to stand on.
static void add_tree(Vec3 foot) {
  const Vec3 green = {0.16f, 0.45f, 0.22f};
  add_box(foot, 0, (Vec3){0.5f, 1.4f, 0.5f}, (Vec3){0.5f, 0.33f, 0.2f});
  add_box(foot, 1.4f, (Vec3){2.2f, 1.3f, 2.2f}, green);
  add_box(foot, 2.7f, (Vec3){1.3f, 1.1f, 1.3f}, green);
}

static bool has_room(void) { return props.count + OBJECT_VERTICES <= MESH_VERTICES; }

void level_props_draw(void) {
  props.count = 0;
  for (int i = 0; i < object_count && has_room(); i++) add_object(&objects[i]);
  for (const Knot *knot = level.knots; knot < level.knots + level.knot_count && has_room(); knot++)
    if (strstr(knot->name, "VISIBLE") && knot->position.y - land_floor(knot->position) < 0.5f) add_tree(knot->position);
  material_use(FOLIAGE);
  mesh_draw(&props);
}

Vec3 level_daylight(void) {
  if (!level.is_loaded) return WHITE;
  if (!strcmp(level.time_of_day, "NIGHT")) return (Vec3){0.30f, 0.36f, 0.58f};
  return strcmp(level.time_of_day, "EVENING") ? WHITE : (Vec3){1, 0.72f, 0.55f};
}
