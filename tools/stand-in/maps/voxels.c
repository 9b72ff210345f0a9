#include "maps/voxels.h"
#include "maps/level.h"
#include "match/hash.h"
#include "match/land.h"

// By z, x and y: 0, or 1 more than the material.
static u8 grid[2 * GRID_HALF][2 * GRID_HALF][GRID_TOP - GRID_BOTTOM];

static u8 *cell(int x, int y, int z) {
  bool is_inside = x >= -GRID_HALF && x < GRID_HALF && z >= -GRID_HALF && z < GRID_HALF && y >= GRID_BOTTOM && y < GRID_TOP;
  return is_inside ? &grid[z + GRID_HALF][x + GRID_HALF][y - GRID_BOTTOM] : NULL;
}

int voxel_at(int x, int y, int z) { return cell(x, y, z) ? *cell(x, y, z) - 1 : -1; }
void voxels_clear(void) { memset(grid, 0, sizeof grid); }
u32 voxels_checksum(void) { return HASH(HASH_START, grid); }

static Vec3 along_axes(Placement place, Vec3 v) {
  return vec3_add(vec3_add(vec3_scale(place.axes[0], v.x), vec3_scale(place.axes[1], v.y)), vec3_scale(place.axes[2], v.z));
}

Vec3 placement_apply(Placement place, Vec3 point) { return vec3_add(place.origin, along_axes(place, point)); }

static void turn_in_plane(float *a, float *b, float angle) {
  float turned = *a * cosf(angle) - *b * sinf(angle);
  *b = *a * sinf(angle) + *b * cosf(angle);
  *a = turned;
}

Placement placement_within(Placement parent, Vec3 position, Vec3 turn, Vec3 scale) {
  Placement place = {{{scale.x, 0, 0}, {0, scale.y, 0}, {0, 0, scale.z}}, placement_apply(parent, position)};
  for (Vec3 *axis = place.axes; axis < place.axes + 3; axis++) {
    turn_in_plane(&axis->y, &axis->z, turn.x);
    turn_in_plane(&axis->z, &axis->x, turn.y);
    turn_in_plane(&axis->x, &axis->y, turn.z);
    *axis = along_axes(parent, *axis);
  }
  return place;
}

void voxels_add_frame(Placement place, const int size[3], XomValue words) {
  const Vec3 *axes = place.axes;
  float volume = vec3_dot(axes[0], vec3_cross(axes[1], axes[2])), reach = 1;
  if (words.count != (u32)(size[0] * size[1] * size[2]) || !(fabsf(volume) > 1e-6f)) return;
  Vec3 inverse[3];
  for (int i = 0; i < 3; i++) {
    inverse[i] = vec3_scale(vec3_cross(axes[(i + 1) % 3], axes[(i + 2) % 3]), 1 / volume);
    reach += vec3_length(axes[i]) * size[i] / 2;
  }
  Vec3 middle = place.origin;
  for (int z = fmaxf(-GRID_HALF, middle.z - reach); z < fminf(GRID_HALF, middle.z + reach); z++)
    for (int x = fmaxf(-GRID_HALF, middle.x - reach); x < fminf(GRID_HALF, middle.x + reach); x++)
      for (int y = fmaxf(GRID_BOTTOM, middle.y - reach); y < fminf(GRID_TOP, middle.y + reach); y++) {
        Vec3 offset = vec3_sub((Vec3){x + 0.5f, y + 0.5f, z + 0.5f}, middle);
        int at[3], inside = 0;
        for (int i = 0; i < 3; i++) {
          at[i] = floorf(vec3_dot(offset, inverse[i]) + size[i] / 2.0f);
          inside += at[i] >= 0 && at[i] < size[i];
        }
        u32 word = inside == 3 ? words.items[(at[2] * size[0] + at[0]) * size[1] + at[1]].integer : 0;
        if ((word & 3) == 3) *cell(x, y, z) = 1 + (word >> 2 & 63);
      }
}

static float surround_height(Vec3 point) {
  const float cells_per_unit = (SURROUND_SIDE - 1) / 160.0f;
  int row = roundf((point.z / MAP_UNIT + 80) * cells_per_unit), column = roundf((point.x / MAP_UNIT + 80) * cells_per_unit);
  bool is_on_it = level.has_surround && row >= 0 && column >= 0 && row < SURROUND_SIDE && column < SURROUND_SIDE;
  return is_on_it ? surround_point(row, column).y : GRID_BOTTOM * MAP_UNIT;
}

float voxels_floor(Vec3 point) {
  // What stands on a cell is in the one above it, whatever the rounding.
  int x = floorf(point.x / MAP_UNIT), z = floorf(point.z / MAP_UNIT);
  int y = floorf(clamp(point.y / MAP_UNIT + 0.001f, GRID_BOTTOM, GRID_TOP));
  while (voxel_at(x, y, z) >= 0) y++;
  while (y > GRID_BOTTOM && voxel_at(x, y - 1, z) < 0) y--;
  return fmaxf(y * MAP_UNIT, surround_height(point));
}

void voxels_dig(Vec3 centre, float radius) {
  Vec3 middle = vec3_scale(centre, 1 / MAP_UNIT);
  float reach = fminf(0.7f * radius / MAP_UNIT, GRID_HALF);
  for (int z = middle.z - reach - 1; z <= middle.z + reach; z++)
    for (int x = middle.x - reach - 1; x <= middle.x + reach; x++)
      for (int y = middle.y - reach - 1; y <= middle.y + reach; y++)
        if (cell(x, y, z) && vec3_distance((Vec3){x + 0.5f, y + 0.5f, z + 0.5f}, middle) < reach) *cell(x, y, z) = 0;
}
