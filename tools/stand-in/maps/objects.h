// What a level's Lua puts on the land. Worms collect crates and triggers; the rest is only there to be seen.
#pragma once
#include "app/base.h"
#include "app/vec3.h"

typedef enum { CRATE, TRIGGER, TELEPAD, MINE, OIL_DRUM, MINE_FACTORY } ObjectType;
extern const char *const object_names[];

typedef struct {
  ObjectType type;
  Vec3 position;
  const char *contents;
  int count;     // Of a crate's contents; a trigger's index; a telepad's group.
  float reach;   // From which a worm collects it, or 0.
} LevelObject;

enum { MOST_OBJECTS = 512 };
extern LevelObject objects[MOST_OBJECTS];
extern int object_count;

// Adds the messages and data values by which objects are made.
void objects_start(void);
void objects_add(LevelObject object, const char *knot);
void objects_tick(void);
