import { describe, expect, test } from "vitest";
import { defineFunction, defineNamespace, t } from "../index.ts";
import { outputOf } from "../languages.test-support.ts";
import { Harness } from "../testing/index.ts";

const lua = (source: string, options = {}) => outputOf("lua", source, options);
const keysOf = (table: string) =>
  `local keys = {} for key in pairs(${table}) do keys[#keys + 1] = key end table.sort(keys) print(table.concat(keys, " "))`;
const errorOf = async (statement: string) => (await lua(`print(select(2, pcall(function() ${statement} end)))`))[0];

describe("a Lua mod's globals", () => {
  test("are exactly those of the reference", async () => {
    const names =
      "_G _VERSION assert collectgarbage coroutine error getmetatable ipairs math next os pairs pcall print rawequal " +
      "rawget rawlen rawset select setmetatable string table tonumber tostring type utf8 wum xpcall";
    expect(await lua(keysOf("_G"))).toEqual([names]);
    expect(await lua(keysOf("os"))).toEqual(["clock date time"]);
    expect(await lua("print(_VERSION, _G == _ENV, _G._G == _G, string.dump, ('').dump)")).toEqual([
      "Lua 5.4 true true nil nil",
    ]);
  });

  test("are its own", async () => {
    using host = new Harness();
    await host.load("a", { "main.lua": "secret = 1; print = nil; tostring = nil" });
    await host.load("b", { "main.lua": "print(secret, tostring(1))" });
    expect(host.printed("b")).toEqual(["nil\t1"]);
  });

  test.each([
    "string.x = 1",
    "math.pi = 3",
    "table.insert = nil",
    "os.time = nil",
    "utf8.x = 1",
    "coroutine.x = 1",
    "wum.x = 1",
    "wum.log.info = nil",
    "wum.mod.id = 'other'",
    "rawset(string, 'x', 1)",
    "rawset(wum.log, 'x', 1)",
    "table.insert(math, 1)",
    "getmetatable('').__index = {}",
    "getmetatable('').__index.rep = nil",
  ])("refuse %s", async (statement) => {
    expect(await errorOf(statement)).toContain("read-only");
  });

  test("give no way to the tables behind the read-only ones", async () => {
    expect(await errorOf("setmetatable(wum, nil)")).toContain("protected metatable");
    expect(await lua("local _, state = pairs(string) print(getmetatable(wum), state)")).toEqual(["false nil"]);
  });

  test("restrict collectgarbage and __gc, and leave their other uses alone", async () => {
    for (const option of ["stop", "restart", "incremental", "generational", "setpause", "isrunning"]) {
      expect(await errorOf(`collectgarbage("${option}")`)).toContain('only "collect", "count" and "step"');
    }
    expect(await errorOf("setmetatable({}, { __gc = print })")).toContain("__gc is not available");
    const fine = `print(collectgarbage(), collectgarbage("count") > 0, type(collectgarbage("step")))
      print(rawset(setmetatable({}, { __newindex = error }), "a", 1).a)`;
    expect(await lua(fine)).toEqual(["0 true boolean", "1"]);
  });

  test("read as nil where they do not exist", async () => {
    const source =
      "print(wum.media and wum.media.play, wum._holoTest, wum.log['trace'], wum[1], (pcall(wum.log.nope)))";
    expect(await lua(source)).toEqual(["nil nil nil nil false"]);
  });

  test("tell the wall time", async () => {
    const source = `local start = os.clock()
      print(math.type(start), math.type(os.time()), os.date("!%Y-%m-%d %j %H:%M", 86400), os.date("*t", os.time{year=2020,month=2,day=30}).day)
      wum.timers.after(0.03, function() print(("%.3f"):format(os.clock() - start)) end)`;
    expect(await lua(source, { frames: 3 })).toEqual(["float integer 1970-01-02 002 00:00 1", "0.032"]);
  });
});

describe("a Lua script", () => {
  test("may not be a binary chunk", async () => {
    expect((await lua("\x1bLuaT\0"))[0]).toContain("binary chunk");
  });

  test("may return early, and use nearly all 200 locals", async () => {
    const locals = Array.from({ length: 198 }, (_, index) => `local v${index} = ${index}`).join("\n");
    expect(await lua(`${locals}\nprint(v197) do return end print("no")`)).toEqual(["197"]);
  });

  test("that fails is not loaded, and its line is named", async () => {
    using host = new Harness();
    const status = await host.load("m", { "client/init.lua": "wum.timers.every(0, print)\nlocal x = nil + 1" });
    host.step();
    expect(status).toEqual({ state: "failed", error: expect.stringContaining("client/init.lua:2: attempt to") });
    expect(host.printed("m")).toEqual([]);
  });

  test("has 64-bit integers, and strings of bytes", async () => {
    const source = `print((0xffd080 << 8) | 0xff, 7 // 2, math.maxinteger, "worm" .. 3, 3.0, math.tointeger(nil))
      print(("%d:%02d"):format(1, 5), (pcall(string.format, "%d", 2.5)), #"\\xff\\0", ({ ["a\\0b"] = 1 })["a\\0c"])`;
    expect(await lua(source)).toEqual(["4291854591 3 9223372036854775807 worm3 3.0 nil", "1:05 false 2 nil"]);
  });

  test("can resume a coroutine on each frame, and call wum from it", async () => {
    const source = `local step = coroutine.wrap(function() for i = 1, 3 do for _ = 1, 300000 do end print(i) coroutine.yield() end end)
      wum.timers.every(0, step)`;
    expect(await lua(source, { frames: 3 })).toEqual(["1", "2", "3"]);
  });
});

describe("the instruction budget", () => {
  const settings = { InstrPerCall: 10_000 };
  const over = expect.stringContaining("budget of 10000 instructions");

  test("counts Lua instructions and nothing else", async () => {
    expect(await lua("for _ = 1, 9980 do end print('in')", { settings })).toEqual(["in"]);
    expect(await lua("for _ = 1, 10001 do end print('in')", { settings })).toEqual([over]);
    // Three instructions a round, however much the host does.
    const namespaces = [defineNamespace("x", "", { f: defineFunction({ doc: "", params: [], run() {} }) })];
    expect(await lua("local f = wum.x.f for _ = 1, 3320 do f() end print('in')", { settings, namespaces })).toEqual([
      "in",
    ]);
  });

  test.each([
    "while true do pcall(function() while true do end end) end",
    "return pcall(function() while true do end end)",
    "for _ = 1, 20 do coroutine.wrap(function() for _ = 1, 1000 do end end)() end",
  ])("stops %s", async (source) => {
    expect(await lua(source, { settings })).toEqual([over]);
  });

  test("is new for each call", async () => {
    const source = "for i = 1, 3 do wum.timers.after(0, function() for _ = 1, 9000 do end print(i) end) end";
    expect(await lua(source, { settings, frames: 1 })).toEqual(["1", "2", "3"]);
  });

  test("also covers a metamethod that wum runs", async () => {
    const source = "print(setmetatable({}, { __tostring = function() while true do end end }))";
    expect(await lua(source, { settings })).toEqual([over]);
  });
});

describe("the memory budget", () => {
  const hoard = (megabytes: number) => `all = {} for i = 1, ${megabytes * 16} do all[i] = ("x"):rep(65000) .. i end`;

  test("lets a mod keep nearly its limit and make any amount of garbage", async () => {
    const churn = 'for i = 1, 2000 do local _ = ("y"):rep(65000) .. i end';
    expect(await lua(`${hoard(14)} ${churn} print("in")`)).toEqual(["in"]);
  });

  test("fails the allocation past it, which the mod can catch", async () => {
    expect(await lua(`print(pcall(function() ${hoard(20)} end)) all = nil print("on")`)).toEqual([
      "false not enough memory",
      "on",
    ]);
    expect(await lua(hoard(20))).toEqual([expect.stringMatching(/not enough memory.*16 MB.*ModMemoryMB/)]);
  });

  test("for all mods together is given back by one that unloads", async () => {
    using host = new Harness({ settings: { TotalMemoryMB: 16 } });
    await host.load("a", { "main.lua": hoard(10) });
    expect((await host.load("b", { "main.lua": hoard(10) })).error).toContain("TotalMemoryMB");
    host.sandbox.unload("a");
    expect(host.sandbox.reload("b")).toEqual({ state: "running" });
  });
});

test("each host value has its declared type in Lua, whole or not", async () => {
  const shape = t.record({ count: t.integer, ratio: t.number });
  const get = defineFunction({ doc: "", params: [], returns: shape, run: () => ({ count: 3, ratio: 3 }) });
  const namespaces = [defineNamespace("x", "", { get })];
  expect(await lua("local v = wum.x.get() print(v.count, v.ratio)", { namespaces })).toEqual(["3 3.0"]);
});
