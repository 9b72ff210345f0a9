// All of Lua as one unit, which link.ld keeps out of the game's address map.
#pragma GCC diagnostic ignored "-Waddress"
#pragma GCC diagnostic ignored "-Wmisleading-indentation"
#pragma GCC diagnostic ignored "-Wimplicit-fallthrough"
#pragma GCC diagnostic ignored "-Wclobbered"
#define LUA_CORE
#define LUA_LIB
#define luaall_c
#define __USE_MINGW_ANSI_STDIO 0
#include "../../build/lua/lapi.c"
#include "../../build/lua/lcode.c"
#include "../../build/lua/ldebug.c"
#include "../../build/lua/ldo.c"
#include "../../build/lua/ldump.c"
#include "../../build/lua/lfunc.c"
#include "../../build/lua/lgc.c"
#include "../../build/lua/llex.c"
#include "../../build/lua/lmem.c"
#include "../../build/lua/lobject.c"
#include "../../build/lua/lopcodes.c"
#include "../../build/lua/lparser.c"
#include "../../build/lua/lstate.c"
#include "../../build/lua/lstring.c"
#include "../../build/lua/ltable.c"
#include "../../build/lua/ltm.c"
#include "../../build/lua/lundump.c"
#include "../../build/lua/lvm.c"
#include "../../build/lua/lzio.c"
#include "../../build/lua/lauxlib.c"
#include "../../build/lua/lbaselib.c"
#include "../../build/lua/lmathlib.c"
#include "../../build/lua/lstrlib.c"
#include "../../build/lua/ltablib.c"

_Static_assert(offsetof(lua_State, top) == 8 && offsetof(lua_State, l_G) == 0x10, "the prologues read these");
_Static_assert(offsetof(lua_State, hookmask) == 0x30 && offsetof(lua_State, hook) == 0x3c, "so do the hook getters");

// The members of the two libraries that the game has compiled in and never opens.
#define MEMBER(name, function) \
  int lua50_##name(lua_State *L) { return function(L); }
MEMBER(string_len, str_len)
MEMBER(string_sub, str_sub)
MEMBER(string_lower, str_lower)
MEMBER(string_upper, str_upper)
MEMBER(string_char, str_char)
MEMBER(string_rep, str_rep)
MEMBER(string_byte, str_byte)
MEMBER(string_format, str_format)
MEMBER(string_dump, str_dump)
MEMBER(string_find, str_find)
MEMBER(string_gfind, gmatch)
MEMBER(string_gsub, str_gsub)
MEMBER(table_concat, tconcat)
MEMBER(table_foreach, foreach)
MEMBER(table_foreachi, foreachi)
MEMBER(table_getn, getn)
MEMBER(table_setn, setn)
MEMBER(table_sort, sort)
MEMBER(table_insert, tinsert)
MEMBER(table_remove, tremove)
