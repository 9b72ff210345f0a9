// Rings round the island that widen towards the horizon.
#include "draw/mesh.h"
#include "maps/level.h"
#include "match/land.h"

enum { RINGS = 28, SEGMENTS = 64, EVEN_RINGS = 20 };

// Under half the far plane, as in the real game.
#define RADIUS (6800 / GAME_UNITS)

static Mesh sea = MESH(RINGS * SEGMENTS * 6);

static Vec3 corner(int ring, int segment) {
  float even = 2.0f * min(ring, EVEN_RINGS), outward = (float)max(ring - EVEN_RINGS, 0) / (RINGS - EVEN_RINGS);
  float radius = even * powf(RADIUS / (2 * EVEN_RINGS), outward);
  Vec3 point = vec3_scale(vec3_facing((segment + ring / 2.0f) * 2 * PI / SEGMENTS, 0), radius);
  return (Vec3){point.x, world.water_level, point.z};
}

// The rings are too coarse to follow a level's shore.
static float depth_at(Vec3 point) { return level.is_loaded ? 3.2f : point.y - land_height(point.x, point.z); }

static void add_corner(Vec3 point) {
  const Vec3 foam = {0.72f, 0.94f, 0.90f};
  float depth = depth_at(point), haze = powf(ramp(0, RADIUS, vec3_length(point)), 0.8f);
  Vec3 colour = vec3_mix(vec3_mix(foam, SHALLOW_WATER, ramp(-0.3f, 1.4f, depth)), DEEP_WATER, ramp(1.2f, 4.4f, depth));
  mesh_add(&sea, point, (Vec3){0, 1, 0}, vec3_mix(colour, HAZE, haze), ramp(0, 2, depth) * daylight.y);
}

static void add_facet(Vec3 a, Vec3 b, Vec3 c) {
  if (fmaxf(depth_at(a), fmaxf(depth_at(b), depth_at(c))) < -0.7f) return;
  add_corner(a);
  add_corner(b);
  add_corner(c);
}

static void rebuild(void) {
  sea.count = 0;
  for (int ring = 0; ring < RINGS; ring++)
    for (int segment = 0; segment < SEGMENTS; segment++) {
      Vec3 outer = corner(ring + 1, segment), next = corner(ring, segment + 1);
      add_facet(corner(ring, segment), outer, next);
      add_facet(next, outer, corner(ring + 1, segment + 1));
    }
  mesh_upload(&sea);
}

void sea_draw(void) {
  static u32 built_revision;
  static float built_level;
  if (built_revision != land.revision || built_level != world.water_level) rebuild();
  built_revision = land.revision;
  built_level = world.water_level;
  material_use(WATER);
  mesh_draw(&sea);
}
