#include "match/land.h"
#include "maps/level.h"
#include "maps/voxels.h"
#include "match/hash.h"

Land land;

static float lattice(u32 seed, int x, int z) {
  u32 hash = seed * 0x9e3779b1u + x * 0x85ebca6bu + z * 0xc2b2ae35u;
  hash = (hash ^ hash >> 15) * 0x2c1b3c6du;
  hash = (hash ^ hash >> 12) * 0x297a2d39u;
  return (hash >> 16) / 65535.0f;
}

static float mix(float a, float b, float t) { return a + (b - a) * t; }

float noise(u32 seed, float x, float z) {
  int column = floorf(x), row = floorf(z);
  float u = ramp(0, 1, x - column), v = ramp(0, 1, z - row);
  return mix(mix(lattice(seed, column, row), lattice(seed, column + 1, row), u),
             mix(lattice(seed, column, row + 1), lattice(seed, column + 1, row + 1), u), v);
}

static float island_height(u32 seed, float x, float z) {
  float distance = sqrtf(x * x + z * z) / LAND_HALF + 0.22f * noise(seed, x / 11, z / 11);
  float hills = noise(seed + 1, x / 12, z / 12);
  float relief = 9 * hills * hills + 2.2f * noise(seed + 2, x / 5, z / 5) + 0.4f * noise(seed + 3, x / 2, z / 2);
  return SEA_BED + (1 - SEA_BED) * ramp(1, 0.72f, distance) + relief * ramp(0.85f, 0.45f, distance);
}

static void note_change(void) {
  land.checksum = level.is_loaded ? voxels_checksum() : HASH(HASH_START, land.height);
  land.revision++;
}

void land_generate(u32 seed) {
  land.seed = seed;
  memset(land.scorch, 0, sizeof land.scorch);
  for (int row = 0; row < LAND_POINTS; row++)
    for (int column = 0; column < LAND_POINTS; column++)
      land.height[row][column] = island_height(seed, column - LAND_HALF, row - LAND_HALF);
  note_change();
}

void land_dig(Vec3 centre, float radius) {
  if (level.is_loaded) return voxels_dig(centre, radius), note_change();
  for (int row = 0; row < LAND_POINTS; row++)
    for (int column = 0; column < LAND_POINTS; column++) {
      float *height = &land.height[row][column];
      float reach = vec3_distance((Vec3){column - LAND_HALF, *height, row - LAND_HALF}, centre) / radius;
      if (reach < 1) *height = fmaxf(SEA_BED, *height - 0.55f * radius * (1 - reach * reach));
      land.scorch[row][column] = fmaxf(land.scorch[row][column], ramp(1.35f, 0.6f, reach));
    }
  note_change();
}

float land_floor(Vec3 point) { return level.is_loaded ? voxels_floor(point) : land_height(point.x, point.z); }

float land_height(float x, float z) {
  if (level.is_loaded) return voxels_floor((Vec3){x, GRID_TOP * MAP_UNIT, z});
  x += LAND_HALF, z += LAND_HALF;
  if (!(x >= 0 && z >= 0 && x < LAND_CELLS && z < LAND_CELLS)) return SEA_BED;
  int column = x, row = z;
  return mix(mix(land.height[row][column], land.height[row][column + 1], x - column),
             mix(land.height[row + 1][column], land.height[row + 1][column + 1], x - column), z - row);
}

Vec3 land_normal(float x, float z) {
  return vec3_unit(
      (Vec3){land_height(x - 1, z) - land_height(x + 1, z), 2, land_height(x, z - 1) - land_height(x, z + 1)});
}
