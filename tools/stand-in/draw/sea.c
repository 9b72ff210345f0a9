// Rings round the island that widen towards the horizon.
#include "draw/mesh.h"
#include "match/land.h"

enum { RINGS = 36, SEGMENTS = 72, EVEN_RINGS = 20, FACETS = RINGS * SEGMENTS * 2 };

typedef struct {
  Vec3 corners[3], colour;
  float phase, shimmer;
} Facet;

static Facet facets[FACETS];
static int facet_count;

static Vec3 corner(int ring, int segment, float level) {
  float radius = ring <= EVEN_RINGS ? 2.0f * ring : 2.0f * EVEN_RINGS * expf(0.014f * powf(ring - EVEN_RINGS + 1, 2));
  return vec3_add(vec3_scale(vec3_facing((segment + ring / 2.0f) * 2 * PI / SEGMENTS, 0), radius), (Vec3){0, level, 0});
}

static float depth_at(Vec3 point) { return point.y - land_height(point.x, point.z); }

static void add_facet(Vec3 a, Vec3 b, Vec3 c) {
  if (fmaxf(depth_at(a), fmaxf(depth_at(b), depth_at(c))) < -0.7f) return;
  const Vec3 foam = {0.72f, 0.94f, 0.90f}, shallow = {0.20f, 0.76f, 0.80f}, deep = {0.07f, 0.42f, 0.70f};
  Vec3 centre = triangle_centre(a, b, c);
  float depth = depth_at(centre), haze = 1 - expf(-fmaxf(0, vec3_length(centre) - 45) / 420);
  Vec3 colour = vec3_mix(vec3_mix(foam, shallow, ramp(-0.3f, 1.4f, depth)), deep, ramp(1.2f, 4.4f, depth));
  facets[facet_count++] =
      (Facet){{a, b, c}, vec3_mix(colour, HAZE, haze), 12 * noise(1, centre.x, centre.z), 0.022f * (1 - haze)};
}

static void rebuild(float level) {
  facet_count = 0;
  for (int ring = 0; ring < RINGS; ring++)
    for (int segment = 0; segment < SEGMENTS; segment++) {
      Vec3 outer = corner(ring + 1, segment, level), next = corner(ring, segment + 1, level);
      add_facet(corner(ring, segment, level), outer, next);
      add_facet(next, outer, corner(ring + 1, segment + 1, level));
    }
}

void sea_draw(float level, float seconds) {
  static MeshVertex vertices[FACETS * 3];
  static u32 built_revision;
  static float built_level;
  if (built_revision != land.revision || built_level != level) rebuild(level);
  built_revision = land.revision;
  built_level = level;

  MeshVertex *end = vertices;
  for (const Facet *facet = facets; facet < facets + facet_count; facet++) {
    Vec3 colour = vec3_add(facet->colour, vec3_scale(WHITE, facet->shimmer * sinf(facet->phase + 1.6f * seconds)));
    end = mesh_add(end, facet->corners[0], facet->corners[1], facet->corners[2], colour);
  }
  mesh_draw(vertices, end);
}
