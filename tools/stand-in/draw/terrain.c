// The island and its trees, built again whenever it changes shape.
#include "draw/mesh.h"
#include "maps/level.h"
#include "match/land.h"
#include "match/random.h"

enum { TREES = 70, TREE_TIERS = 3, TREE_SIDES = 6 };

#define DEEPEST_DRAWN (SEA_BED + 0.3f)

static Mesh ground = MESH(LAND_CELLS * LAND_CELLS * 6), beach = MESH(LAND_CELLS * LAND_CELLS * 6);
static Mesh trees = MESH(TREES * TREE_TIERS * TREE_SIDES * 3);

static Vec3 ground_colour(Vec3 point, Vec3 normal, float scorch) {
  const Vec3 rock = {0.62f, 0.53f, 0.45f}, soil = {0.50f, 0.34f, 0.21f};
  float patch = noise(land.seed + 7, point.x / 4, point.z / 4);
  Vec3 colour = vec3_mix((Vec3){0.27f, 0.60f, 0.20f}, (Vec3){0.55f, 0.76f, 0.25f}, patch);
  colour = vec3_mix(colour, rock, ramp(0.80f, 0.68f, normal.y));
  colour = vec3_mix(colour, SAND, ramp(1.5f, 1.0f, point.y + 0.6f * patch - 0.3f));
  return vec3_mix(colour, soil, scorch);
}

// The beach stands for the real game's height map, whose program takes no colour from the vertices.
static void add_ground(Vec3 a, Vec3 b, Vec3 c, float scorch) {
  // Only a mod's clear water shows what lies below 0.
  if (fmaxf(a.y, fmaxf(b.y, c.y)) < DEEPEST_DRAWN) return;
  Vec3 centre = triangle_centre(a, b, c);
  Mesh *mesh = centre.y < 0.7f && scorch == 0 ? &beach : &ground;
  mesh_add_facet(mesh, a, b, c, ground_colour(centre, triangle_normal(a, b, c), scorch));
}

static void add_cone(Vec3 base, float radius, float height, Vec3 colour) {
  for (int side = 0; side < TREE_SIDES; side++) {
    Vec3 from = vec3_scale(vec3_facing(base.y + side * 2 * PI / TREE_SIDES, 0), radius);
    Vec3 to = vec3_scale(vec3_facing(base.y + (side + 1) * 2 * PI / TREE_SIDES, 0), radius);
    mesh_add_facet(&trees, vec3_add(base, (Vec3){0, height, 0}), vec3_add(base, from), vec3_add(base, to), colour);
  }
}

// Only scenery: nothing collides with a tree, and a blast clears it.
static void add_trees(void) {
  u32 state = land.seed ^ 0x7ee5;
  for (int i = 0; i < TREES; i++) {
    int row = random_between(&state, 0, LAND_CELLS), column = random_between(&state, 0, LAND_CELLS);
    float size = random_between(&state, 0.7f, 1.15f);
    Vec3 foot = {column - LAND_HALF, land.height[row][column], row - LAND_HALF}, green = {0.12f, 0.42f * size, 0.2f};
    if (foot.y < 1.4f || land.scorch[row][column] > 0.2f) continue;
    add_cone(vec3_add(foot, (Vec3){0, -0.3f, 0}), 0.24f, 2, (Vec3){0.5f, 0.33f, 0.2f});
    add_cone(vec3_add(foot, (Vec3){0, 0.55f, 0}), size, 1.7f * size, green);
    add_cone(vec3_add(foot, (Vec3){0, 0.55f + 0.9f * size, 0}), 0.72f * size, 1.6f * size, green);
  }
}

static Vec3 corner(int row, int column) {
  return (Vec3){column - LAND_HALF, land.height[row][column], row - LAND_HALF};
}

static void rebuild(void) {
  ground.count = beach.count = trees.count = 0;
  for (int row = 0; row < LAND_CELLS; row++)
    for (int column = 0; column < LAND_CELLS; column++) {
      float diagonal = land.scorch[row + 1][column] + land.scorch[row][column + 1];
      Vec3 below = corner(row + 1, column), beside = corner(row, column + 1);
      add_ground(corner(row, column), below, beside, (diagonal + land.scorch[row][column]) / 3);
      add_ground(beside, below, corner(row + 1, column + 1), (diagonal + land.scorch[row + 1][column + 1]) / 3);
    }
  add_trees();
  mesh_upload(&ground);
  mesh_upload(&beach);
  mesh_upload(&trees);
}

void terrain_draw(void) {
  if (level.is_loaded) return level_land_draw();
  static u32 revision;
  if (revision != land.revision) rebuild();
  revision = land.revision;
  glEnable(GL_CULL_FACE);
  material_use(GROUND);
  mesh_draw(&ground);
  material_use(BEACH);
  mesh_draw(&beach);
  glDisable(GL_CULL_FACE);
}

void trees_draw(void) {
  if (level.is_loaded) return level_props_draw();
  material_use(FOLIAGE);
  mesh_draw(&trees);
}
