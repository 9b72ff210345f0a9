// sim.dll: what sim scripts need between two Lua instructions, or that a longjmp passes through.
#pragma once
#include <stdbool.h>
#include <stdint.h>
#include "lua50.h"

#define EXPORT __declspec(dllexport)

// One value on its way to or from TypeScript, or one step in building a value. See slots.ts.
typedef struct {
  int kind;  // A Lua type, or one of the steps below.
  union {
    float number;
    int integer;  // For a string: its address when read, and its offset in `text` when written.
  };
  int length;
} Slot;
enum { PUSH_REFERENCE = 9, SET_FIELD, MAKE_CLOSURE, SET_METATABLE };

enum { MAX_READ = 128 };

typedef struct {
  const Slot *written;
  const char *text;
  // Runs a function of `wum`. Gives the number of slots written: results, or if negative, an error to raise.
  int (*serve)(int count);
  Slot read[MAX_READ];
} Exchange;

// What a script has in native memory. See script.ts.
typedef struct {
  uint32_t random_state, hash_calls;
  uint64_t accumulator, digest;
} ScriptState;

extern Exchange sim_exchange;
extern lua_State *match_vm;

void push_written(lua_State *L, int count);
void read_value(lua_State *L, int index, Slot *slot);

// Takes the value on top, and keeps it alive in `read[0]` until the next one.
void take_result(lua_State *L);

// Takes the message on top, and raises it with the place of the Lua function that is `level` calls up.
int raise_at(lua_State *L, int level);
int raise_text(lua_State *L, const char *text);

// Calls `serve` at a fixed price, or raises if the budget is spent.
int serve_uncounted(lua_State *L, int count);

void values_open(lua_State *L);
