// The script service: a VM for each match, and the level's script in it.
#include "script/service.h"
#include "bus/bus.h"
#include "control/control.h"
#include "maps/level.h"
#include "match/match.h"
#include "services/log.h"
#include "services/services.h"

extern const TaskMethods XScriptService_vtable;
extern const char *const forwarded_names[];
extern const char level_script[];

void __thiscall engine_create_context(ScriptService *self);
void __thiscall engine_destroy_context(LuaContext *self);
// What its eleven arguments mean is not known.
#define INIT_ARGUMENTS int, int, int, int, int, int, int, int, int, int, int
int __thiscall engine_script_init(ScriptService *self, INIT_ARGUMENTS);
int __stdcall engine_script_update(ScriptService *self, u32 time) __asm__("_engine_script_update");

ScriptService script_service;

void script_halt(const char *reason) {
  log_line("Script halted: %s", reason);
  script_service.run_state = SCRIPT_HALTED;
}

static void call_global(lua_State *L, const char *name) {
  if (script_service.run_state != SCRIPT_RUNNING) return;
  int top = lua_gettop(L);
  lua_checkstack(L, 2);
  lua_getglobal(L, name);
  if (lua_isfunction(L, -1) && lua_pcall(L, 0, 0, 0)) script_halt(lua_tostring(L, -1));
  lua_settop(L, top);
}

SITE_BODY void __thiscall create_context_body(ScriptService *self) {
  // Two matches in a row would otherwise get the same address, by which a new match is told.
  static lua_State *spare;
  lua_State *L = self->vm = spare ? spare : luaL_newstate();
  spare = luaL_newstate();
  self->context = calloc(1, sizeof *self->context);
  self->context->vm = L;
  lua_cpcall(L, luaopen_base, NULL);
  lua_cpcall(L, luaopen_math, NULL);
  script_globals_open(L);
}

SITE_BODY void __thiscall destroy_context_body(LuaContext *self) {
  lua_close(self->vm);
  free(self);
}

SITE_BODY int __thiscall script_init_body(ScriptService *self, INIT_ARGUMENTS) {
  lua_State *L = self->vm;
  self->run_state = SCRIPT_RUNNING;
  if (luaL_loadbuffer(L, level_script, strlen(level_script), "@level.lua") || lua_pcall(L, 0, 0, 0))
    script_halt(lua_tostring(L, -1));
  if (level.is_loaded) level_scripts_load(L);
  lua_settop(L, 0);
  call_global(L, "Initialise");
  for (const char *const *name = forwarded_names; *name; name++)
    if (message_id(*name) != NOT_REGISTERED) bus_subscribe(game_flow->script_service, *name);
  return S_OK;
}

int __stdcall script_message_body(ScriptService *self, const Message *message) __asm__("_script_message_body");
int __stdcall script_message_body(ScriptService *self, const Message *message) {
  const char *name = message_name(message->id);
  if (!name) return S_OK;
  char global[128];
  snprintf(global, sizeof global, "%s", name);
  for (char *dot; (dot = strchr(global, '.'));) *dot = '_';
  call_global(self->vm, global);
  return S_OK;
}

int __stdcall script_update_body(ScriptService *self, u32 time) __asm__("_script_update_body");
int __stdcall script_update_body(ScriptService *self, u32 time) {
  (void)time;
  lua_gc(self->vm, LUA_GCCOLLECT, 0);
  return S_OK;
}

void script_service_start(void) {
  script_service = (ScriptService){.task = {&XScriptService_vtable}};
  engine_create_context(&script_service);
  game_flow->script_service = task_add(&script_service.task);
}

void script_service_init(void) { engine_script_init(&script_service, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0); }

void script_service_tick(void) { engine_script_update(&script_service, task_manager->time); }

bool script_service_start_turn(void) {
  call_global(script_service.vm, "StartTurn");
  return script_service.run_state == SCRIPT_RUNNING;
}

void script_service_stop(void) {
  task_remove(game_flow->script_service);
  game_flow->script_service = NO_TASK;
  engine_destroy_context(script_service.context);
  script_service.vm = NULL;
}

VERB("level-script", tell_level_script) {
  if (!match.running) return refuse("No match is running.");
  lua_State *L = script_service.vm;
  if (!strcmp(request->text, "halt")) script_halt("asked to");
  int top = lua_gettop(L), globals = 0;
  for (lua_pushnil(L); lua_next(L, LUA_GLOBALSINDEX); lua_pop(L, 1)) globals++;
  lua_getglobal(L, "TurnsEnded");
  answer("{\"running\":%s,\"turnsEnded\":%d,\"globals\":%d,\"stack\":%d,\"hooked\":%s,\"kilobytes\":%d}",
         script_service.run_state == SCRIPT_RUNNING ? "true" : "false", (int)lua_tonumber(L, -1), globals, top,
         lua_gethook(L) ? "true" : "false", lua_gc(L, LUA_GCCOUNT, 0));
  lua_settop(L, top);
}
