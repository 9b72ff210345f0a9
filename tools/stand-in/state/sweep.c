// The land sweep. Like the real one, it leaves its working in globals that a caller from outside must put back.
#include "control/control.h"
#include "match/hash.h"
#include "match/land.h"
#include "state/rtti.h"
#include "state/state.h"

typedef struct {
  Task task;
  u8 unknown[0xc4];
  u8 frames_visited[0x80];
} Landscape;
FIELD_AT(Landscape, frames_visited, 0xc8);

typedef struct {
  u8 before[0x24];
  Task *heightmap;
  u8 after[0x50];
} HeightmapWork;
FIELD_AT(HeightmapWork, heightmap, 0x952ad4 - 0x952ab0);

typedef struct {
  u8 before[0x22];
  bool normal_known;
  u8 unknown[0xad];
  float time;
  int step;
  bool frame_filter;  // While it is set, the sweep passes over the island.
  u8 unknown2[0x57];
  Vec3 point, normal;
} SweepResult;
FIELD_AT(SweepResult, normal_known, 0x952c4a - 0x952c28);
FIELD_AT(SweepResult, time, 0x952cf8 - 0x952c28);
FIELD_AT(SweepResult, frame_filter, 0x952d00 - 0x952c28);
FIELD_AT(SweepResult, normal, 0x952d64 - 0x952c28);

RTTI_CLASS(LandscapeLogicEntity, LogicEntity);
RTTI_CLASS(HeightmapLogicEntity, LogicEntity);
extern const TaskMethods LandscapeLogicEntity_vtable, HeightmapLogicEntity_vtable;
extern u32 sweep_serial;
extern HeightmapWork heightmap_work;
extern SweepResult sweep_result;
extern u8 sweep_path[0x16c];
extern Landscape *landscape;
extern struct {
  const Land **first, **end;
} land_frames;

static Landscape island = {.task = {&LandscapeLogicEntity_vtable}};
static Task sea_bed = {&HeightmapLogicEntity_vtable};
static const Land *frames[1100];

void sweep_start(void) {
  for (int i = 0; i < COUNT(frames); i++) frames[i] = &land;
  land_frames.first = frames;
  land_frames.end = frames + 1;
  landscape = &island;
  heightmap_work.heightmap = &sea_bed;
  sweep_result.frame_filter = true;
}

void sweep_stop(void) {
  landscape = NULL;
  heightmap_work.heightmap = NULL;
  land_frames.end = land_frames.first;
}

static void scribble(u8 mark) {
  memset(heightmap_work.before, mark, sizeof heightmap_work.before);
  memset(heightmap_work.after, mark, sizeof heightmap_work.after);
  memset(sweep_result.before, mark, sizeof sweep_result.before);
  memset(sweep_path, mark, sizeof sweep_path);
  memset(island.frames_visited, mark, sizeof island.frames_visited);
}

static Vec3 point_at(const Vec3 *origin, const Vec3 *step, const Vec3 *acceleration, float time) {
  return vec3_add(vec3_add(*origin, vec3_scale(*step, time)), vec3_scale(*acceleration, time * time / 2));
}

static float height_at(float x, float z) { return GAME_UNITS * land_height(x / GAME_UNITS, z / GAME_UNITS); }
static Vec3 normal_at(float x, float z) { return land_normal(x / GAME_UNITS, z / GAME_UNITS); }
static bool is_solid(Vec3 point) { return point.y < height_at(point.x, point.z); }

SITE_BODY void sweep_body(const Vec3 *origin, const Vec3 *step, const Vec3 *acceleration, int ticks) {
  scribble(++sweep_serial);
  sweep_result.normal_known = false;
  sweep_result.time = sweep_result.step = ticks + 1;
  if (sweep_result.frame_filter || frames[0]->revision == 0) return;
  for (int tick = 0; tick <= ticks; tick++) {
    if (!is_solid(point_at(origin, step, acceleration, tick))) continue;
    float outside = max(tick - 1, 0), inside = tick;
    for (int round = 0; round < 10; round++) {
      float middle = (outside + inside) / 2;
      *(is_solid(point_at(origin, step, acceleration, middle)) ? &inside : &outside) = middle;
    }
    sweep_result.step = tick;
    sweep_result.time = outside;
    sweep_result.point = point_at(origin, step, acceleration, outside);
    return;
  }
}

// Not of unit length, since the real one's is not known to be.
SITE_BODY void work_out_normal(void) {
  sweep_result.normal = vec3_scale(normal_at(sweep_result.point.x, sweep_result.point.z), 3);
  sweep_result.normal_known = true;
}

unsigned sweep_globals_hash(void) {
  u32 hash = HASH(HASH(HASH(HASH_START, sweep_serial), heightmap_work), sweep_result);
  return HASH(HASH(hash, sweep_path), island);
}

VERB("land", serve_land) {
  float x, z;
  int count;
  if (sscanf(request->text, "at %f %f", &x, &z) == 2) {
    Vec3 normal = normal_at(x, z);
    return answer("{\"height\":%.9g,\"normal\":[%.9g,%.9g,%.9g]}", height_at(x, z), normal.x, normal.y, normal.z);
  }
  if (sscanf(request->text, "frames %d", &count) == 1) land_frames.end = frames + max(0, min(count, COUNT(frames)));
  else if (!strcmp(request->text, "break")) frames[0] = NULL;
  else return refuse("Usage: land at <x> <z>, land frames <count> or land break");
  answer("true");
}
