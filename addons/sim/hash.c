// A script's part in the tick hash. The walk allocates nothing in the VM, so hashing cannot change a match.
#include <string.h>
#include "sim.h"

#define HASH_START 0x14650fb0739d0383ull
enum { TABLE_DEPTH = 3, MAX_PAIRS = 50000, TOO_DEEP = 0x20, TOO_LARGE, NO_TABLE };
enum { MAX_NOTES = 128, NOTE_TEXT = 24 };

// One global or one entry of `storage`, for desync reports. See state-notes.ts.
typedef struct {
  uint64_t hash;
  float number;
  uint8_t type, in_storage, unused[2];
  char key[NOTE_TEXT], text[NOTE_TEXT];
} Note;

EXPORT Note sim_notes[MAX_NOTES];
static int note_count, pairs_left;

static uint64_t feed(uint64_t hash, const void *data, size_t length) {
  for (const uint8_t *byte = data; length-- > 0; byte++) hash = (hash ^ *byte) * 0x100000001b3ull;
  return hash;
}
#define FEED(hash, type, value) feed(hash, &(type){value}, sizeof(type))

static uint64_t feed_value(uint64_t hash, lua_State *L, int index, int type) {
  hash = FEED(hash, uint8_t, type);
  if (type == BOOLEAN) return FEED(hash, uint8_t, lua_toboolean(L, index) != 0);
  if (type == NUMBER) return FEED(hash, float, lua_tonumber(L, index));
  if (type != STRING) return hash;
  size_t length = lua_strlen(L, index);
  return feed(FEED(hash, uint32_t, length), lua_tostring(L, index), length);
}

// wum.sim.hash. Its upvalue is the script's state.
EXPORT int sim_hash(lua_State *L) {
  ScriptState *script = lua_touserdata(L, UPVALUE(1));
  uint64_t hash = script->hash_calls ? script->accumulator : HASH_START;
  int given = lua_gettop(L);
  for (int place = 1; place <= given; place++) {
    int type = lua_type(L, place);
    if (type == POINTER || type > STRING) return raise_text(L, "hash: it takes numbers, strings, booleans and nil");
    hash = feed_value(hash, L, place, type);
  }
  script->accumulator = FEED(hash, uint32_t, given);
  script->hash_calls++;
  return 0;
}

static void note_pair(lua_State *L, int type, uint64_t hash, bool in_storage) {
  if (type == FUNCTION || note_count == MAX_NOTES || lua_type(L, -2) != STRING) return;
  Note *note = &sim_notes[note_count++];
  *note = (Note){.hash = hash, .type = type, .in_storage = in_storage};
  strncpy(note->key, lua_tostring(L, -2), NOTE_TEXT - 1);
  if (type == STRING) strncpy(note->text, lua_tostring(L, -1), NOTE_TEXT - 1);
  else note->number = type == NUMBER ? lua_tonumber(L, -1) : lua_toboolean(L, -1);
}

// Of the table on top. The pairs' hashes are added, so their order does not matter.
static uint64_t table_digest(lua_State *L, int depth, bool in_storage) {
  int table = lua_gettop(L);
  uint64_t sum = 0;
  uint32_t count = 0;
  for (lua_pushnil(L); lua_next(L, table) && --pairs_left >= 0; lua_settop(L, table + 1), count++) {
    int type = lua_type(L, -1);
    uint64_t value = type != TABLE ? feed_value(HASH_START, L, -1, type)
                     : depth > 0   ? table_digest(L, depth - 1, in_storage)
                                   : FEED(HASH_START, uint8_t, TOO_DEEP);
    sum += FEED(feed_value(HASH_START, L, -2, lua_type(L, -2)), uint64_t, value);
    if (depth == TABLE_DEPTH) note_pair(L, type, value, in_storage);
  }
  lua_settop(L, table);
  return FEED(FEED(FEED(HASH_START, uint8_t, TABLE), uint64_t, sum), uint32_t, count);
}

// Takes references to the script's globals, its `wum.sim` and the word "storage". Gives the number of notes, or -1
// for state that is too large.
EXPORT int sim_digest(ScriptState *script, int globals, int sim, int storage_key) {
  lua_State *L = match_vm;
  int top = lua_gettop(L);
  lua_checkstack(L, 2 * TABLE_DEPTH + 6);
  note_count = 0;
  pairs_left = MAX_PAIRS;
  lua_rawgeti(L, REGISTRY, globals);
  uint64_t own = table_digest(L, TABLE_DEPTH, false);
  lua_rawgeti(L, REGISTRY, sim);
  lua_rawgeti(L, REGISTRY, storage_key);
  lua_rawget(L, -2);
  int type = lua_type(L, -1);
  uint64_t stored =
      type == TABLE ? table_digest(L, TABLE_DEPTH, true) : feed_value(FEED(HASH_START, uint8_t, NO_TABLE), L, -1, type);
  lua_settop(L, top);
  script->digest =
      pairs_left < 0 ? FEED(HASH_START, uint8_t, TOO_LARGE) : FEED(FEED(HASH_START, uint64_t, own), uint64_t, stored);
  return pairs_left < 0 ? -1 : note_count;
}
