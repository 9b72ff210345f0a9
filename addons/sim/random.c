// A script's random stream. Each function's upvalue is the script's state.
#include "sim.h"

enum { RANGE = 1 << 24 };

static uint32_t step(lua_State *L) {
  ScriptState *script = lua_touserdata(L, UPVALUE(1));
  script->random_state = script->random_state * 0x41c64e6d + 0x3039;
  return script->random_state >> 8;
}

static int bound(lua_State *L, int place) {
  if (lua_type(L, place) != NUMBER) raise_text(L, "random: the bounds must be numbers");
  float value = lua_tonumber(L, place);
  if (!(value >= -RANGE && value <= RANGE)) raise_text(L, "random: a bound is beyond 16777216");
  int whole = value;
  return whole > value ? whole - 1 : whole;
}

EXPORT int sim_random_float(lua_State *L) {
  lua_pushnumber(L, (float)(int)step(L) / RANGE);
  return 1;
}

EXPORT int sim_random(lua_State *L) {
  int given = lua_gettop(L);
  if (given == 0) return sim_random_float(L);
  int low = given == 1 ? 1 : bound(L, 1), high = bound(L, given == 1 ? 1 : 2);
  if (low > high) return raise_text(L, "random: the interval is empty");
  if (high - low >= RANGE) return raise_text(L, "random: the interval holds more than 16777216 numbers");
  lua_pushnumber(L, low + (int)((uint64_t)step(L) * (high - low + 1) >> 24));
  return 1;
}
