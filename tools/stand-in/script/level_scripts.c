// The scripts that a level's entry lists: the game's own library, which is stood in for here, and the level's chunk.
#include "maps/level.h"
#include "maps/objects.h"
#include "match/parts.h"
#include "script/service.h"

enum { LARGEST_CHUNK = 1 << 17 };

#define SET_UP "lib_SetupMultiplayerWormsAndTeams"

static const char library[] =
    "function " SET_UP "() ScatterWorms() end\n"
    "function lib_GetWormContainerName(i) return i end\n"
    "function EditContainer(name) local values = {} return {name, values}, values end\n"
    "function CloseContainer(lock) if lock[2].Spawn then SpawnWorm(lock[1], lock[2].Spawn) end end\n"
    "local initialise = Initialise\n"
    "function Initialise() initialise() " SET_UP "() end\n";

static int scatter_worms(lua_State *L) { return (void)L, worms_scatter(), 0; }

static int spawn_worm(lua_State *L) {
  int slot = luaL_checknumber(L, 1);
  const Knot *knot = level_knot(luaL_checkstring(L, 2));
  if (!knot) return luaL_error(L, "there is no knot %s", lua_tostring(L, 2));
  if (slot >= 0 && slot < match.worm_count) worm_put(&match.worms[slot], knot->position);
  return 0;
}

static int create_telepad(lua_State *L) {
  objects_add((LevelObject){TELEPAD, .count = luaL_checknumber(L, 2)}, luaL_checkstring(L, 1));
  return 0;
}

static void run(lua_State *L, const char *text, size_t length, const char *name) {
  if (luaL_loadbuffer(L, text, length, name) || lua_pcall(L, 0, 0, 0)) script_halt(lua_tostring(L, -1));
}

static void run_chunk(lua_State *L, const char *script) {
  static char text[LARGEST_CHUNK];
  char name[MAX_PATH];
  snprintf(name, sizeof name, "%s.lub", script);
  FILE *file = level_open_file(name);
  if (!file) return script_halt("a script of the level is missing");
  size_t length = fread(text, 1, sizeof text, file);
  fclose(file);
  run(L, text, length, name);
}

void level_scripts_load(lua_State *L) {
  lua_register(L, "ScatterWorms", scatter_worms);
  lua_register(L, "SpawnWorm", spawn_worm);
  lua_register(L, "lib_CreateTelepad", create_telepad);
  run(L, library, sizeof library - 1, "library");
  lua_getglobal(L, SET_UP);
  int set_up = lua_gettop(L);
  char names[256];
  snprintf(names, sizeof names, "%s", level.scripts);
  for (char *name = strtok(names, ","); name; name = strtok(NULL, ","))
    if (strcmp(name, "stdvs") && strcmp(name, "wormpot") && strcmp(name, "Survivor")) run_chunk(L, name);
  lua_getglobal(L, SET_UP);
  // As in the real game.
  if (!strstr(level.scripts, "stdvs") && !lua_rawequal(L, set_up, -1)) script_halt("a library function was redefined");
}
