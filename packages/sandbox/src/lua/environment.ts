import { float } from "../api/data.ts";
import { writableModMembers } from "../wum/mod.ts";
import { registry, tags, types } from "./c-api.ts";
import type { Stack } from "./stack.ts";

/**
 * Runs once in each interpreter. It gives functions that make a version's globals, call `onReload` and set up the
 * console. Nothing that a mod calls in the normal course is written in Lua, where it would use up the mod's budget.
 */
const prelude = `
local base, coroutine, math, os, string, table, utf8, restrict, clock = ...
local _ENV = base

local sealed = setmetatable({}, { __mode = "k" })
local function readOnly(name, members, writable)
  local view = setmetatable({}, {
    __index = members,
    __newindex = function(_, key, value)
      if not (writable and writable[key]) then error(name .. " is read-only", 2) end
      members[key] = value
    end,
    __pairs = function() return function(_, key) return next(members, key) end end,
    __metatable = false,
  })
  sealed[view] = true
  return view
end

string.dump = nil
base.string, base.table = string, table -- for the console; no mod can reach this table
local shared = { _VERSION = _VERSION }
shared.setmetatable, shared.rawset, shared.collectgarbage = restrict(setmetatable, rawset, collectgarbage, sealed)
for name in ("assert error getmetatable ipairs next pairs pcall rawequal rawget rawlen select tonumber tostring type xpcall"):gmatch("%S+") do
  shared[name] = base[name]
end
os = { time = os.time, date = os.date, clock = clock }
for name, members in pairs({ coroutine = coroutine, math = math, os = os, string = string, table = table, utf8 = utf8 }) do
  shared[name] = readOnly(name, members)
end
getmetatable("").__metatable = readOnly("the string metatable", { __index = shared.string })

local function newGlobals(wum)
  local globals, mod = { print = wum.log.info }, wum.mod
  for name, value in pairs(shared) do globals[name] = value end
  for name, members in pairs(wum) do
    wum[name] = readOnly("wum." .. name, members, name == "mod" and { ${writableModMembers.map((name) => `${name} = true`)} })
  end
  globals._G, globals.wum = globals, readOnly("wum", wum)
  return globals, { mod = mod, globals = globals }
end

local function handOver(new, old)
  if new.mod.onReload then new.mod.onReload(old.mod.keep) end
end

local function newEvaluator(source, version)
  return load(source, "=[console]", "t", base)(version.globals)
end

return newGlobals, handOver, newEvaluator
`;

const firstUpvalue = registry - 1;

/** Lua's own functions behind a check of their arguments. Takes them, and the set of read-only tables. */
function restrict(stack: Stack, L: number): number {
  const { vm } = stack;
  const { c } = vm;
  const checked = (index: number, problemWith: (L: number) => string | false): void => {
    const original = c.__indirect_function_table.get(c.lua_tocfunction(L, index));
    const fn = vm.addFunction((thread) => {
      const problem = problemWith(thread);
      return problem ? stack.raise(thread, problem) : original(thread);
    });
    c.lua_pushvalue(L, 4);
    c.lua_pushcclosure(L, fn, 1);
  };
  const popIsSet = (thread: number, table: number): boolean => {
    const type = c.lua_rawget(thread, table);
    c.lua_settop(thread, -2);
    return type !== types.nil;
  };

  // A finaliser would run at any time, outside the budgets.
  checked(1, (thread) => {
    if (stack.typeAt(thread, 2) !== types.table) return false;
    stack.pushText(thread, "__gc");
    return popIsSet(thread, 2) && "setmetatable: __gc is not available to mods";
  });
  checked(2, (thread) => {
    if (stack.typeAt(thread, 1) !== types.table) return false;
    c.lua_pushvalue(thread, 1);
    return popIsSet(thread, firstUpvalue) && "rawset: that table is read-only";
  });
  checked(3, (thread) => {
    if (stack.tagAt(thread, 1) === tags.nil) return false;
    const allowed = stack.typeAt(thread, 1) === types.string && /^(collect|count|step)$/.test(stack.textAt(thread, 1));
    return !allowed && 'collectgarbage: only "collect", "count" and "step" are available to mods';
  });
  return 3;
}

/** Opens the libraries, and gives references to the prelude's functions. `now` is in milliseconds. */
export function openEnvironment(
  stack: Stack,
  now: () => number,
): Record<"newGlobals" | "handOver" | "newEvaluator", number> {
  const { vm } = stack;
  const { c, state: L } = vm;
  const clock = (thread: number): number => {
    stack.push(thread, float(now() / 1000));
    return 1;
  };
  stack.load(L, Buffer.from(prelude), "[melange]");
  const libraries = ["base", "coroutine", "math", "os", "string", "table", "utf8"] as const;
  for (const name of libraries) c[`luaopen_${name}`](L);
  for (const fn of [(thread: number) => restrict(stack, thread), clock]) c.lua_pushcclosure(L, vm.addFunction(fn), 0);
  if (c.lua_pcallk(L, libraries.length + 2, 3, 0, 0, 0)) throw new Error(stack.textAt(L, -1));
  const pop = (): number => c.luaL_ref(L, registry);
  return { newEvaluator: pop(), handOver: pop(), newGlobals: pop() };
}
