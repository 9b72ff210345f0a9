// The levels that the game knows, and the two lists that it makes of them: the picker's and the random pools.
#pragma once
#include "content/xom.h"

enum { LEVEL_VERSUS, LEVEL_SURVIVOR = 3, MOST_LEVELS = 640 };

typedef struct {
  u8 unknown[0x14];
  const char *title_key, *briefing, *image, *scripts, *stem, *objectives;
  int number, type;
  const char *lock;
  int theme_type;
} LevelDetails;
FIELD_AT(LevelDetails, type, 0x30);

// A key that is there already is kept.
void registry_add(const char *key, const XomObject *details, u32 section);
void registry_clear_section(u32 section);
const LevelDetails *registry_find(const char *key);

typedef struct {
  const char *keys[MOST_LEVELS];
  int count;
} LevelList;

// What the picker offers for a type of game.
LevelList registry_picker(int type);

typedef struct {
  const char **begin, **end;
} Pool;

enum { POOLS = 5 };
extern const struct PoolKind {
  int type, offset;
  const char *last_played;
} pool_kinds[POOLS];

const Pool *registry_pool(int index);
