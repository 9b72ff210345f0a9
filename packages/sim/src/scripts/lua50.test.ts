// The stand-in's VM is a changed 5.1, so Melange's own sim Lua is also run here, in a real 5.0.3.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { wrapperSource } from "../rules/wrapper-source.ts";
import { consoleSource } from "./console-source.ts";
import { preludeSource } from "./prelude.ts";

const { lua, lauxlib, lualib } = createRequire(import.meta.url)("lua-wasm-bindings/dist/lua.50");
const root = join(import.meta.dirname, "../../../..");
const read = (...path: string[]) => readFileSync(join(root, ...path), "utf8");

/** The result or the error, with only the libraries that the game opens. */
function run(code: string, onlyCompile = false): string {
  const state = lauxlib.luaL_newstate();
  for (const name of ["base", "math", "string", "table"]) lualib[`luaopen_${name}`](state);
  const source = `local S, T = string, table; string, table = nil; ${code}`;
  const failed = lauxlib.luaL_loadbuffer(state, source, Buffer.byteLength(source), "=test");
  if (!failed && !onlyCompile) lua.lua_pcall(state, 0, 1, 0);
  const result = failed || !onlyCompile ? lua.lua_tostring(state, -1) : "ok";
  lua.lua_close(state);
  return result;
}

const inEnvironment = (setUp: string, code: string) =>
  run(`local lines = {}
    local wum = { log = { info = function(text) T.insert(lines, text) end, debug = function() end }, sim = {} }
    ${setUp}
    local env = (function() ${preludeSource} end)()(S, T).environment(wum)
    local function chunk() ${code} end
    setfenv(chunk, env)
    chunk()
    return T.concat(lines, "|")`);

test("this Lua refuses 5.1", () => {
  expect(run("return #{}", true)).toContain("unexpected symbol");
});

test("the level script and every sample's sim script compile", () => {
  const samples = readdirSync(join(root, "mods"))
    .filter((id) => existsSync(join(root, "mods", id, "spice.json")))
    .flatMap((id) => {
      const entry = JSON.parse(read("mods", id, "spice.json")).entry?.sim;
      return entry ? [`mods/${id}/${entry}`] : [];
    });
  expect(samples).toContain("mods/sim-sampler/sim/main.lua");
  for (const file of [...samples, "tools/stand-in/script/level.lua", "packages/sdk/types/wum-sim.d.lua"]) {
    expect([file, run(read(file), true)]).toEqual([file, "ok"]);
  }
  for (const page of ["sim-scripts", "sim-rules"]) {
    const [, example] = /```lua\n(.*?)```/s.exec(read(`docs/${page}.md`))!;
    expect(run(example, true)).toBe("ok");
  }
});

test("the prelude makes an environment", () => {
  const code = `print(1, nil, {}, setmetatable({}, { __tostring = function() return "named" end }))
    print()
    print(xpcall(function() return 1, nil, 3 end, print))
    print(xpcall(function() error("x", 0) end, string.upper))
    print(string.rep("ab", 2), (pcall(string.rep, "", 1e9)), loadstring, _G.math.floor(2.5))`;
  expect(inEnvironment("", code)).toBe("1\tnil\ttable: 00000001\tnamed||true\t1\tnil\t3|false\tX|abab\tfalse\tnil\t2");
});

test("the console shows values and lists names", () => {
  const half = `local half = (function() ${consoleSource} end)()(S, T);`;
  expect(run(`${half} return half.evaluate(function() return { 1, "a", b = { c = true } }, nil, 0.5 end)`)).toBe(
    '{ 1, "a", b = { c = true } }\tnil\t0.5',
  );
  expect(run(`${half} return half.namesIn({ a = setmetatable({ b = 1 }, { __index = { c = 2 } }) }, "a")`)).toBe("b c");
});

test("the wrapper of StartTurn asks first, and passes arguments and results on", () => {
  const code = `local wrap, waits = (function() ${wrapperSource} end)()(S, T), true
    local without = wrap(error)
    function StartTurn(a, b) return a + b end
    local original = wrap(function(yes) return waits and yes end)
    local held = StartTurn(1, 2)
    waits = false
    return tostring(without) .. tostring(held) .. StartTurn(1, 2) .. original(3, 4)`;
  expect(run(code)).toBe("nilnil37");
});

test("the sampler plays a turn", () => {
  const fake = `local on, timer = {}
    wum.events = { on = function(name, fn) on[name] = fn end }
    wum.sim = { storage = {}, random = math.max, hash = type, cancel = function() end, setData = type,
      getData = function() return 0 end, every = function(_, fn) timer = fn end,
      send = function(name, value) on[name](name, value) end }`;
  const play = 'on["sim.turnStarted"]("", 1); timer(); timer(); on["Weapon.Fired"](); on["GameLogic.Turn.Ended"]()';
  expect(inEnvironment(fake, `${read("mods/sim-sampler/sim/main.lua")}\n${play}`)).toBe("So far: 2 gusts and 1 shots.");
});
