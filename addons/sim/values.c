// Values and references, between the VM and TypeScript.
#include "sim.h"

enum { MAX_ARGUMENTS = 16, SPARE_STACK = 64 };

EXPORT Exchange sim_exchange;
lua_State *match_vm;
static int result_reference, error_reference;

void values_open(lua_State *L) {
  match_vm = L;
  lua_checkstack(L, 2);
  lua_pushboolean(L, false);
  result_reference = luaL_ref(L, REGISTRY);
  lua_pushstring(L, "error");
  lua_rawget(L, GLOBALS);
  error_reference = luaL_ref(L, REGISTRY);
}

void push_written(lua_State *L, int count) {
  lua_checkstack(L, (count < SPARE_STACK ? count : SPARE_STACK) + 2);
  for (const Slot *slot = sim_exchange.written; count-- > 0; slot++) {
    switch (slot->kind) {
      case BOOLEAN: lua_pushboolean(L, slot->integer); break;
      case POINTER: lua_pushlightuserdata(L, (void *)slot->integer); break;
      case NUMBER: lua_pushnumber(L, slot->number); break;
      case STRING: lua_pushlstring(L, sim_exchange.text + slot->integer, slot->length); break;
      case TABLE: lua_newtable(L); break;
      case PUSH_REFERENCE: lua_rawgeti(L, REGISTRY, slot->integer); break;
      case SET_FIELD: lua_rawset(L, -3); break;
      case MAKE_CLOSURE: lua_pushcclosure(L, (lua_CFunction)slot->integer, slot->length); break;
      case SET_METATABLE: lua_setmetatable(L, -2); break;
      default: lua_pushnil(L);
    }
  }
}

void read_value(lua_State *L, int index, Slot *slot) {
  slot->kind = lua_type(L, index);
  if (slot->kind == NUMBER) {
    slot->number = lua_tonumber(L, index);
  } else if (slot->kind == STRING) {
    slot->integer = (int)lua_tostring(L, index);
    slot->length = lua_strlen(L, index);
  } else {
    slot->integer = slot->kind == BOOLEAN ? lua_toboolean(L, index) : index;
  }
}

void take_result(lua_State *L) {
  read_value(L, -1, sim_exchange.read);
  if (sim_exchange.read->kind >= STRING) lua_rawseti(L, REGISTRY, result_reference);
  else lua_pop(L, 1);
}

// The game has no luaL_where, but its `error` puts the place in front.
int raise_at(lua_State *L, int level) {
  lua_rawgeti(L, REGISTRY, error_reference);
  lua_insert(L, -2);
  lua_pushnumber(L, level);
  lua_pcall(L, 2, 0, 0);
  return lua_error(L);
}

int raise_text(lua_State *L, const char *text) {
  lua_pushstring(L, text);
  return raise_at(L, 2);
}

// Every function of `wum` that TypeScript serves. Its first upvalue counts the others, which go before the arguments.
EXPORT int sim_served(lua_State *L) {
  int bound = lua_tonumber(L, UPVALUE(1)), given = lua_gettop(L), count = 0;
  for (int n = 1; n <= bound; n++) read_value(L, UPVALUE(n + 1), &sim_exchange.read[count++]);
  for (int n = 1; n <= given && n <= MAX_ARGUMENTS; n++) read_value(L, n, &sim_exchange.read[count++]);
  int written = serve_uncounted(L, count);
  push_written(L, written < 0 ? -written : written);
  return written < 0 ? raise_at(L, 2) : lua_gettop(L) - given;
}

// Reads the pairs of a table argument whose keys are strings, and gives the number of slots.
EXPORT int sim_read_pairs(int place) {
  lua_State *L = match_vm;
  int top = lua_gettop(L), count = 0;
  for (lua_pushnil(L); count < MAX_READ && lua_next(L, place); lua_pop(L, 1)) {
    if (lua_type(L, -2) != STRING) continue;
    read_value(L, -2, &sim_exchange.read[count++]);
    read_value(L, -1, &sim_exchange.read[count++]);
  }
  lua_settop(L, top);
  return count;
}

EXPORT int sim_keep_argument(int place) {
  lua_pushvalue(match_vm, place);
  return luaL_ref(match_vm, REGISTRY);
}

EXPORT int sim_keep_written(int count) {
  push_written(match_vm, count);
  return luaL_ref(match_vm, REGISTRY);
}

EXPORT int sim_keep_result(void) {
  lua_rawgeti(match_vm, REGISTRY, result_reference);
  return luaL_ref(match_vm, REGISTRY);
}

// Keeps the field that the first slot names, of a kept table or, for 0, of the globals.
EXPORT int sim_keep_field(int table) {
  lua_State *L = match_vm;
  push_written(L, 1);
  if (table) lua_rawgeti(L, REGISTRY, table);
  else lua_pushvalue(L, GLOBALS);
  lua_insert(L, -2);
  lua_rawget(L, -2);
  int reference = luaL_ref(L, REGISTRY);
  lua_pop(L, 1);
  return reference;
}

EXPORT void sim_release(int reference) { luaL_unref(match_vm, REGISTRY, reference); }

// The first slot is the source, and the second its name with a terminator.
static int compile(lua_State *L) {
  const Slot *source = sim_exchange.written, *name = source + 1;
  lua_checkstack(L, 4);
  return luaL_loadbuffer(L, sim_exchange.text + source->integer, source->length, sim_exchange.text + name->integer);
}

// The result is the function, with a kept table as its globals unless that is 0, or else the error.
EXPORT int sim_compile(int globals) {
  lua_State *L = match_vm;
  int status = compile(L);
  if (status == 0 && globals) {
    lua_rawgeti(L, REGISTRY, globals);
    lua_setfenv(L, -2);
  }
  take_result(L);
  return status;
}

// Compiles in a state of its own, which must be closed once the result has been read.
EXPORT lua_State *sim_compile_apart(void) {
  lua_State *L = lua_open();
  if (!L) return NULL;
  compile(L);
  read_value(L, -1, sim_exchange.read);
  return L;
}

EXPORT void sim_close_apart(lua_State *L) { lua_close(L); }
