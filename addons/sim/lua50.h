// The game's own Lua 5.0. The build defines each `<name>_at` from the engine's bindings.
#pragma once
#include <stddef.h>

typedef struct lua_State lua_State;
typedef int (*lua_CFunction)(lua_State *);
typedef void (*lua_Hook)(lua_State *, void *);

enum { REGISTRY = -10000, GLOBALS = -10001, MASK_COUNT = 8, ERROR_MEMORY = 4 };
enum { NIL, BOOLEAN, POINTER, NUMBER, STRING, TABLE, FUNCTION };
#define UPVALUE(n) (GLOBALS - (n))

#define ENGINE(result, name, ...) \
  __attribute__((unused)) static result (*const name)(__VA_ARGS__) = (result(*)(__VA_ARGS__))name##_at
ENGINE(int, lua_checkstack, lua_State *, int);
ENGINE(int, lua_gettop, lua_State *);
ENGINE(void, lua_settop, lua_State *, int);
ENGINE(void, lua_insert, lua_State *, int);
ENGINE(void, lua_pushvalue, lua_State *, int);
ENGINE(int, lua_type, lua_State *, int);
ENGINE(float, lua_tonumber, lua_State *, int);
ENGINE(int, lua_toboolean, lua_State *, int);
ENGINE(const char *, lua_tostring, lua_State *, int);
ENGINE(size_t, lua_strlen, lua_State *, int);
ENGINE(void *, lua_touserdata, lua_State *, int);
ENGINE(void, lua_pushnil, lua_State *);
ENGINE(void, lua_pushnumber, lua_State *, float);
ENGINE(void, lua_pushlstring, lua_State *, const char *, size_t);
ENGINE(void, lua_pushstring, lua_State *, const char *);
ENGINE(void, lua_pushcclosure, lua_State *, lua_CFunction, int);
ENGINE(void, lua_pushboolean, lua_State *, int);
ENGINE(void, lua_pushlightuserdata, lua_State *, void *);
ENGINE(void, lua_rawget, lua_State *, int);
ENGINE(void, lua_rawgeti, lua_State *, int, int);
ENGINE(void, lua_newtable, lua_State *);
ENGINE(void, lua_rawset, lua_State *, int);
ENGINE(void, lua_rawseti, lua_State *, int, int);
ENGINE(int, lua_setmetatable, lua_State *, int);
ENGINE(int, lua_setfenv, lua_State *, int);
ENGINE(int, lua_pcall, lua_State *, int, int, int);
ENGINE(int, lua_getgccount, lua_State *);
ENGINE(int, lua_error, lua_State *);
ENGINE(int, lua_next, lua_State *, int);
ENGINE(int, lua_sethook, lua_State *, lua_Hook, int, int);
ENGINE(lua_Hook, lua_gethook, lua_State *);
ENGINE(int, lua_gethookmask, lua_State *);
ENGINE(int, luaL_ref, lua_State *, int);
ENGINE(void, luaL_unref, lua_State *, int, int);
ENGINE(int, luaL_loadbuffer, lua_State *, const char *, size_t, const char *);
ENGINE(lua_State *, lua_open, void);
ENGINE(void, lua_close, lua_State *);

#define lua_pop(L, count) lua_settop(L, -(count)-1)
