// A level's land. Its frames are sampled into one upright grid of map units, so a turned frame comes out in steps.
#pragma once
#include "app/vec3.h"
#include "content/xom.h"

enum { GRID_HALF = 64, GRID_BOTTOM = -16, GRID_TOP = 48 };

typedef struct {
  Vec3 axes[3], origin;
} Placement;

Placement placement_within(Placement parent, Vec3 position, Vec3 turn, Vec3 scale);
Vec3 placement_apply(Placement place, Vec3 point);

void voxels_clear(void);
void voxels_add_frame(Placement place, const int size[3], XomValue words);

// The material of the cell whose low corner is there, in map units; or -1.
int voxel_at(int x, int y, int z);
u32 voxels_checksum(void);

// These two are in the match's units. The floor is the top of what the point is in, or else of what is below it.
float voxels_floor(Vec3 point);
void voxels_dig(Vec3 centre, float radius);
