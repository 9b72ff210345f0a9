// The level that a match is played on, as its files give it. Without one, the match is on the stand-in's own island.
#pragma once
#include "app/base.h"
#include "app/vec3.h"

// A map unit, in the match's units.
#define MAP_UNIT (20 / GAME_UNITS)

enum { MOST_KNOTS = 2048, LEVEL_MATERIALS = 64, SURROUND_SIDE = 100 };

typedef struct {
  const char *name;
  Vec3 position;
} Knot;

typedef struct {
  bool is_loaded, has_surround, shadows_were_cached;
  const char *stem, *scripts, *theme, *time_of_day;
  Vec3 top_colours[LEVEL_MATERIALS], side_colours[LEVEL_MATERIALS], surround_colours[2];
  struct {
    float height[SURROUND_SIDE][SURROUND_SIDE];
    u8 blend[SURROUND_SIDE][SURROUND_SIDE];
  } surround;
  Knot knots[MOST_KNOTS];  // Every detail.
  int knot_count;
} Level;

extern Level level;

// An empty key, or a level that cannot be read, leaves none loaded.
void level_load(const char *key);
void level_unload(void);
const Knot *level_knot(const char *name);

// Looks on the search paths, and then in Data.
FILE *level_open_file(const char *name);

Vec3 surround_point(int row, int column);
