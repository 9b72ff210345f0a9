// What a level's script can call. As in the real game, a bad call halts the script.
#include "bus/bus.h"
#include "match/parts.h"
#include "script/service.h"
#include "state/variables.h"

// Made up. The real game tests only every other entry, and so does this.
static const char *const denied_messages[] = {"GameLogic.GameOver", "Wind.Changed", "Water.SetLevel,13", "Input.Fire"};
static const char *const denied_data[] = {"StandIn.Seed", "Wind.Speed", "Land.File,Secret"};

static int bad_call(lua_State *L, const char *reason) {
  script_halt(reason);
  return luaL_error(L, "%s", reason);
}

static bool is_denied(lua_State *L, const DenyList *list, const char *name) {
  lua_pushvalue(L, 2);
  const char *value = lua_tostring(L, -1);
  size_t length = strlen(name);
  for (const char *const *entry = list->begin; entry < list->end && !script_service.allow_all; entry += 2) {
    if (strncmp(*entry, name, length)) continue;
    const char *rest = *entry + length;
    if (!*rest || (*rest == ',' && value && !strcmp(rest + 1, value))) return true;
  }
  return false;
}

static u16 checked_message(lua_State *L, int value_type) {
  lua_settop(L, 2);
  if (lua_type(L, 1) != LUA_TSTRING || lua_type(L, 2) != value_type) bad_call(L, "bad arguments");
  const char *name = lua_tostring(L, 1);
  if (message_id(name) == NOT_REGISTERED) bad_call(L, "unknown message");
  if (is_denied(L, &script_service.denied_messages, name)) bad_call(L, "message denied");
  return message_id(name);
}

static int send_plain(lua_State *L) {
  u16 id = checked_message(L, LUA_TNIL);
  bus_post(NEW_MESSAGE(Message, id));
  if (id == message_id("GameLogic.EndTurn.Immediate")) match_end_turn();
  if (id == message_id("GameLogic.RoundTime.Pause")) match.round_paused = true;
  if (id == message_id("GameLogic.RoundTime.Resume")) match.round_paused = false;
  return 0;
}

static int send_int(lua_State *L) {
  u16 id = checked_message(L, LUA_TNUMBER);
  bus_post(NEW_MESSAGE(IntMessage, id, .value = lua_tonumber(L, 2)));
  return 0;
}

static int send_float(lua_State *L) {
  u16 id = checked_message(L, LUA_TNUMBER);
  bus_post(NEW_MESSAGE(FloatMessage, id, .value = lua_tonumber(L, 2)));
  return 0;
}

static int send_string(lua_State *L) {
  u16 id = checked_message(L, LUA_TSTRING);
  bus_post(NEW_MESSAGE(StringMessage, id, .value = lua_tostring(L, 2)));
  return 0;
}

static VarValue *checked_variable(lua_State *L, VarType *type) {
  lua_settop(L, 2);
  const char *name = lua_type(L, 1) == LUA_TSTRING ? lua_tostring(L, 1) : "";
  Variable *variable = variable_find(name);
  if (!variable) bad_call(L, "unknown data id");
  *type = variable_type(variable);
  if (*type > VAR_FLOAT && *type != VAR_STRING) bad_call(L, "not a number or string");
  if (is_denied(L, &script_service.denied_data, name)) bad_call(L, "data denied");
  return &variable->details->value;
}

static int get_data(lua_State *L) {
  VarType type;
  const VarValue *value = checked_variable(L, &type);
  if (type == VAR_STRING) lua_pushstring(L, value->text);
  else lua_pushnumber(L, type == VAR_FLOAT ? value->real : type == VAR_UINT ? (float)(u32)value->integer : value->integer);
  return 1;
}

// The variables are copies of the match's state, and these three lead back to it.
static void apply(const char *name, float value) {
  if (!strcmp(name, "Water.Level")) match.water_level = value / GAME_UNITS;
  if (strcmp(name, "Wind.Speed") && strcmp(name, "Wind.Direction")) return;
  float direction = variable_find("Wind.Direction")->details->value.real;
  match.wind = vec3_scale(vec3_facing(direction, 0), variable_find("Wind.Speed")->details->value.real);
}

static int set_data(lua_State *L) {
  VarType type;
  VarValue *value = checked_variable(L, &type);
  if (lua_type(L, 2) != (type == VAR_STRING ? LUA_TSTRING : LUA_TNUMBER)) bad_call(L, "wrong type of value");
  if (type == VAR_STRING) value->text = strdup(lua_tostring(L, 2));
  else if (type == VAR_FLOAT) apply(lua_tostring(L, 1), value->real = lua_tonumber(L, 2));
  else value->integer = (long long)lua_tonumber(L, 2);
  return 0;
}

// The real one is in the game's library of scripts.
static int start_turn(lua_State *L) { return (void)L, turn_start_if_due(), 0; }

void script_globals_open(lua_State *L) {
  script_service.denied_messages = (DenyList){denied_messages, denied_messages + COUNT(denied_messages), NULL};
  script_service.denied_data = (DenyList){denied_data, denied_data + COUNT(denied_data), NULL};
  lua_register(L, "SendMessage", send_plain);
  lua_register(L, "SendIntMessage", send_int);
  lua_register(L, "SendFloatMessage", send_float);
  lua_register(L, "SendStringMessage", send_string);
  lua_register(L, "StartTurn", start_turn);
  lua_register(L, "GetData", get_data);
  lua_register(L, "SetData", set_data);
}
