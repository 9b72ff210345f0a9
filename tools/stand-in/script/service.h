#pragma once
#include "bus/tasks.h"
#include "script/lua.h"

typedef struct {
  u8 unknown[0x14];
  lua_State *vm;
} LuaContext;

// Entries are `Name` or `Name,value`.
typedef struct {
  const char *const *begin, *const *end, *const *capacity;
} DenyList;

enum { SCRIPT_RUNNING = 1, SCRIPT_HALTED };

typedef struct {
  Task task;
  u8 unknown[0x2c];
  LuaContext *context;
  u32 unknown2;
  lua_State *vm;
  int run_state;
  u8 unknown3[0x14c];
  DenyList denied_messages, denied_data;
  u8 unknown4[0xc];
  bool allow_all;
} ScriptService;
FIELD_AT(ScriptService, context, 0x30);
FIELD_AT(ScriptService, run_state, 0x3c);
FIELD_AT(ScriptService, denied_messages, 0x18c);
FIELD_AT(ScriptService, allow_all, 0x1b0);

extern ScriptService script_service;

// No more of the level's script runs in this match.
void script_halt(const char *reason);

// Gives the VM its send and data globals, and the service its deny lists.
void script_globals_open(lua_State *L);

// Runs the top level of each script that the loaded level lists.
void level_scripts_load(lua_State *L);
