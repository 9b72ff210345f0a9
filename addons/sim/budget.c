// Calls into scripts. They are stopped by counting instructions and kilobytes, which are the same on every machine.
#include "sim.h"

enum { HOOK_STEP = 1000, MAX_DEPTH = 8, CALL_COST = 25, GRACE_KB = 1024 };
// `Outcome` in vm.ts.
enum { RETURNED, RAISED, OUT_OF_BUDGET, OUT_OF_MEMORY, TOO_DEEP };

typedef struct {
  int left, stop, ceiling_kb;
  bool paused;
} Call;

static Call current;
static int depth, budget, chain_left, limit_kb;
static bool awaiting_collection;

EXPORT void sim_open(lua_State *L, int instructions, int allowance_kb) {
  values_open(L);
  budget = instructions;
  limit_kb = lua_getgccount(L) + allowance_kb;
  current = (Call){0};
  depth = 0;
  awaiting_collection = false;
}

static void count_instructions(lua_State *L, void *debug);

// Once stopped, every instruction raises, so that no pcall can swallow it.
static void spend(lua_State *L, int instructions, int level) {
  if (!current.stop) {
    current.left -= instructions;
    chain_left -= instructions;
    if (current.left <= 0 || chain_left <= 0) current.stop = OUT_OF_BUDGET;
    else if (lua_getgccount(L) > current.ceiling_kb) current.stop = OUT_OF_MEMORY;
    else return;
    lua_sethook(L, count_instructions, MASK_COUNT, 1);
  }
  lua_pushstring(L, "stopped");
  raise_at(L, level);
}

static void count_instructions(lua_State *L, void *debug) {
  (void)debug;
  if (!current.paused) spend(L, HOOK_STEP, 1);
}

// Whatever TypeScript does may run the level's script, which must never be stopped.
int serve_uncounted(lua_State *L, int count) {
  spend(L, CALL_COST, 2);
  current.paused = true;
  int written = sim_exchange.serve(count);
  current.paused = false;
  return written;
}

// What a stopped script held is there until the game next collects, and is no other script's fault.
static int ceiling_for_call(lua_State *L) {
  int used = lua_getgccount(L);
  if (used <= limit_kb) awaiting_collection = false;
  return used <= limit_kb ? limit_kb : used + (awaiting_collection ? GRACE_KB : 0);
}

static int call_written(lua_State *L, int count) {
  int top = lua_gettop(L);
  push_written(L, count);
  int status = lua_pcall(L, lua_gettop(L) - top - 1, 1, 0);
  take_result(L);
  return status == 0 ? RETURNED : status == ERROR_MEMORY ? OUT_OF_MEMORY : RAISED;
}

// The slots hold a function and its arguments. Setting the hook restarts its count, so only the outermost call does:
// a loop of nested calls would otherwise never be counted.
EXPORT int sim_call_script(int count) {
  lua_State *L = match_vm;
  if (depth == MAX_DEPTH) return TOO_DEEP;
  Call outer = current;
  lua_Hook earlier_hook = lua_gethook(L);
  int earlier_mask = lua_gethookmask(L);
  current = (Call){.left = budget, .ceiling_kb = ceiling_for_call(L)};
  if (depth++ == 0) {
    chain_left = MAX_DEPTH * budget;
    lua_sethook(L, count_instructions, MASK_COUNT, HOOK_STEP);
  }
  int outcome = call_written(L, count);
  if (lua_getgccount(L) > current.ceiling_kb) outcome = OUT_OF_MEMORY;
  else if (current.stop) outcome = current.stop;
  if (outcome == OUT_OF_MEMORY) awaiting_collection = true;
  if (--depth == 0 || current.stop) lua_sethook(L, earlier_hook, earlier_mask, HOOK_STEP);
  current = outer;
  return outcome;
}

// For the game's functions and our own. Inside a script's call, `serve_uncounted` has paused the count.
EXPORT int sim_call_engine(int count) { return call_written(match_vm, count); }
