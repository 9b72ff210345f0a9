// Lua 5.0's C API, on 5.1.
#include "app/base.h"
#include "script/lua.h"

// 5.1 has one more pseudo-index, between the registry and the globals.
static int at(int index) { return index < LUA_REGISTRYINDEX ? index - 1 : index; }

#define BY_INDEX(result, name) \
  SITE_BODY result lua50_##name(lua_State *L, int index) { return lua_##name(L, at(index)); }
BY_INDEX(void, settop)
BY_INDEX(void, remove)
BY_INDEX(void, insert)
BY_INDEX(void, replace)
BY_INDEX(void, pushvalue)
BY_INDEX(int, type)
BY_INDEX(int, isnumber)
BY_INDEX(int, isstring)
BY_INDEX(float, tonumber)
BY_INDEX(int, toboolean)
BY_INDEX(const char *, tostring)
BY_INDEX(size_t, strlen)
BY_INDEX(void *, touserdata)
BY_INDEX(void, gettable)
BY_INDEX(void, rawget)
BY_INDEX(int, getmetatable)
BY_INDEX(void, getfenv)
BY_INDEX(void, settable)
BY_INDEX(void, rawset)
BY_INDEX(int, setmetatable)
BY_INDEX(int, setfenv)
BY_INDEX(int, next)

SITE_BODY int lua50_checkstack(lua_State *L, int slots) { return lua_checkstack(L, slots); }
SITE_BODY int lua50_gettop(lua_State *L) { return lua_gettop(L); }
SITE_BODY void lua50_pushnil(lua_State *L) { lua_pushnil(L); }
SITE_BODY void lua50_pushnumber(lua_State *L, float value) { lua_pushnumber(L, value); }
SITE_BODY void lua50_pushlstring(lua_State *L, const char *text, size_t length) { lua_pushlstring(L, text, length); }
SITE_BODY void lua50_pushstring(lua_State *L, const char *text) { lua_pushstring(L, text); }
SITE_BODY void lua50_pushboolean(lua_State *L, int value) { lua_pushboolean(L, value); }
SITE_BODY void lua50_pushlightuserdata(lua_State *L, void *value) { lua_pushlightuserdata(L, value); }
SITE_BODY void lua50_pushcclosure(lua_State *L, lua_CFunction body, int count) { lua_pushcclosure(L, body, count); }
SITE_BODY void lua50_rawgeti(lua_State *L, int index, int key) { lua_rawgeti(L, at(index), key); }
SITE_BODY void lua50_rawseti(lua_State *L, int index, int key) { lua_rawseti(L, at(index), key); }
SITE_BODY void lua50_newtable(lua_State *L) { lua_newtable(L); }
SITE_BODY int lua50_getgccount(lua_State *L) { return lua_gc(L, LUA_GCCOUNT, 0); }
SITE_BODY int lua50_error(lua_State *L) { return lua_error(L); }
SITE_BODY int lua50_sethook(lua_State *L, lua_Hook hook, int mask, int count) { return lua_sethook(L, hook, mask, count); }
SITE_BODY int lua50_ref(lua_State *L, int index) { return luaL_ref(L, at(index)); }
SITE_BODY void lua50_unref(lua_State *L, int index, int reference) { luaL_unref(L, at(index), reference); }
SITE_BODY lua_State *lua50_open(void) { return luaL_newstate(); }
SITE_BODY void lua50_close(lua_State *L) { lua_close(L); }

SITE_BODY int lua50_pcall(lua_State *L, int arguments, int results, int handler) {
  int status = lua_pcall(L, arguments, results, handler);
  return status == LUA_ERRRUN ? 1 : status;
}

SITE_BODY int lua50_loadbuffer(lua_State *L, const char *text, size_t length, const char *name) {
  return luaL_loadbuffer(L, text, length, name);
}

extern const luaL_Reg string_library[], table_library[];
SITE_BODY int lua50_open_string(lua_State *L) { return luaL_register(L, "string", string_library), 1; }
SITE_BODY int lua50_open_table(lua_State *L) { return luaL_register(L, "table", table_library), 1; }
