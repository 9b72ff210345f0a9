// The island: a square grid of heights, one world unit apart and centred on the origin.
// While a level is loaded, these functions are about its voxels instead.
#pragma once
#include "app/base.h"
#include "app/vec3.h"

enum { LAND_CELLS = 72, LAND_HALF = LAND_CELLS / 2, LAND_POINTS = LAND_CELLS + 1 };
#define SEA_BED (-4.0f)

typedef struct {
  float height[LAND_POINTS][LAND_POINTS];  // By z, then x.
  float scorch[LAND_POINTS][LAND_POINTS];  // 0 to 1.
  u32 seed, checksum;
  u32 revision;  // Changes whenever the rest does.
} Land;

extern Land land;

void land_generate(u32 seed);
void land_dig(Vec3 centre, float radius);
float land_height(float x, float z);
// The height of the ground that is under a point or around it. A level can have more land above that.
float land_floor(Vec3 point);
Vec3 land_normal(float x, float z);

// Smooth noise from 0 to 1, with features about one unit wide.
float noise(u32 seed, float x, float z);
