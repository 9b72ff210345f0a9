import { describe, expect, test, vi } from "vitest";
import { defineFunction, defineNamespace, t } from "../index.ts";
import { outputOf } from "../languages.test-support.ts";
import { Harness } from "../testing/index.ts";

const ts = (source: string, options = {}) => outputOf("ts", source, options);

describe("a TypeScript mod", () => {
  test("imports its own scripts and JSON, each once, and may use enums and parameter properties", async () => {
    using host = new Harness();
    await host.load("m", {
      "src/main.ts": `import { a } from "./a"; import * as b from "../lib/b.js"; import data from "./data.json";
        import type { Nothing } from "./absent.ts";
        enum Side { Left, Right } class P { constructor(readonly x: number) {} }
        console.log(a, b.b, data.n, Side.Right, new P(4).x, (await import("../lib/b.ts")).b);`,
      "src/a/index.ts": 'import { b } from "../../lib/b.ts"; export const a: number = b + 1;',
      "lib/b.ts": 'console.log("once"); export const b = 1;',
      "src/data.json": '\uFEFF{ "n": 7 }',
    });
    expect([...host.printed("m"), ...host.problems()]).toEqual(["once", "2\t1\t7\t1\t4\t1"]);
  });

  test.each(["node:fs", "fs", "../other/main.ts", "/etc/hostname", "C:/a.ts", "./nul.ts"])(
    "cannot import %s",
    async (path) => {
      using host = new Harness();
      host.write("other", { "main.ts": "console.log('reached')" });
      expect((await host.load("m", { "main.ts": `\nimport "${path}";` })).error).toContain("main.ts:2: ");
      expect(host.printed("m")).toEqual([]);
    },
  );

  test("is refused in an ANSI encoding, which would garble its text", async () => {
    using host = new Harness();
    const { error } = await host.load("m", { "main.ts": Buffer.from('console.log("Größe")', "latin1") });
    expect(error).toContain("not UTF-8");
  });

  test("has nothing of Node, the network or code from text", async () => {
    const names = "process fetch Buffer setTimeout WebAssembly SharedArrayBuffer eval Proxy FinalizationRegistry".split(
      " ",
    );
    expect(await ts(`print(${names.map((name) => `typeof ${name}`)})`)).toEqual([
      names.map(() => "undefined").join(" "),
    ]);
    expect(await ts("Function('return 1')")).toEqual([expect.stringContaining("did not load")]);
  });

  test("logs through console at each level, with objects spelt out", async () => {
    using host = new Harness();
    await host.load("m", {
      "main.ts": `console.debug(1n); console.log({ a: [1] }, new Map([[1, 2]])); console.info(undefined, null);
        console.warn(new TypeError("t")); console.error("e");`,
    });
    expect(host.log.records.filter(({ cat }) => cat === "mod").map(({ lvl, msg }) => `${lvl} ${msg}`)).toEqual([
      "debug 1",
      'info {"a":[1]}\t[[1,2]]',
      "info undefined\tnull",
      "warn TypeError: t",
      "error e",
    ]);
  });
});

describe("await", () => {
  test("waits for timers and events, also at the top level", async () => {
    using host = new Harness();
    const status = await host.load("m", {
      "main.ts": `console.log("start");
        await wum.timers.sleep(0.04);
        console.log("slept");
        const { wormDamage } = await wum.events.next("Explosion");
        console.log(wormDamage, await Promise.race([wum.events.next("mod.x.never"), wum.timers.sleep(0)]));`,
    });
    host.step(2);
    expect([status.state, ...host.printed("m")]).toEqual(["running", "start"]);
    host.step();
    host.postFromEngine("Explosion", { wormDamage: 50 });
    host.postFromEngine("Explosion", { wormDamage: 60 });
    host.step(2);
    expect(host.printed("m")).toEqual(["start", "slept", "50\tundefined"]);
    expect(host.postFromEngine("Explosion")).toBe(false);
  });

  test("on each frame misses none", async () => {
    const source = 'for (;;) print((await wum.events.next("melange.frame")).frame);';
    expect(await ts(source, { frames: 3 })).toEqual(["1", "2", "3"]);
  });

  test("never resumes a version that was replaced", async () => {
    using host = new Harness();
    await host.load("m", { "main.ts": 'await wum.timers.sleep(0); console.log("old");' });
    await host.load("m", { "main.ts": 'await wum.timers.sleep(0); console.log("new");' });
    host.step(2);
    expect(host.printed("m")).toEqual(["new"]);
  });

  test("that fails before any wait fails the load, and after one is logged with its line", async () => {
    expect(await ts("await 0;\nthrow new Error('early');")).toEqual([
      expect.stringContaining("did not load: main.ts:2: early"),
    ]);
    using host = new Harness();
    await host.load("m", { "main.ts": "await wum.timers.sleep(0);\nthrow new Error('late');" });
    host.step();
    await vi.waitFor(() => expect(host.problems()).toEqual(["m failed: main.ts:2: unhandled rejection: late"]));
  });

  test("rejects on a bad argument, is refused at the top of an imported file, and is absent from Lua", async () => {
    expect(await ts("await wum.timers.sleep('soon').catch((e) => print(e.message))")).toEqual([
      "bad argument #1 (seconds) to wum.timers.sleep: a number expected, got string",
    ]);
    using host = new Harness();
    const { error } = await host.load("m", { "main.ts": 'import "./a.ts"', "a.ts": "\nawait 1;" });
    expect(error).toMatch(/a\.ts:2: .*entry script/);
    expect(await outputOf("lua", "print(wum.timers.sleep, wum.events.next)")).toEqual(["nil nil"]);
  });
});

describe("isolation", () => {
  test("one mod's changes to globals, prototypes and wum never reach another", async () => {
    using host = new Harness();
    const changes = [
      "globalThis.mark = 1",
      "Object.prototype.mark = 1",
      "Array.prototype.mark = 1",
      "Function.prototype.mark = 1",
      "Promise.prototype.mark = 1",
      "Error.prepareStackTrace = () => 1",
      "Object.getPrototypeOf(RangeError).prepareStackTrace = () => 1",
      "new Error().constructor.prepareStackTrace = () => 1",
      "Error.stackTraceLimit = 0",
      "Math.mark = 1",
      "Object.getPrototypeOf(globalThis).mark = 1",
      "Object.getPrototypeOf(async () => {}).mark = 1",
      "wum.mark = 1",
      "wum.log.mark = 1",
      "wum.log.info.mark = 1",
      "wum.timers.sleep.mark = 1",
      "console.mark = 1",
      "/(mark)/.test('mark')",
    ];
    await host.load("a", { "main.ts": changes.map((change) => `try { ${change} } catch {}`).join("\n") });
    await host.load("b", {
      "main.ts": `const all = [globalThis, {}, [], () => {}, async () => {}, Promise.resolve(), Math, wum, wum.log, wum.log.info, wum.timers.sleep, console];
        console.log(all.some((each) => "mark" in each), RegExp.$1, /main.ts/.test(new Error().stack));`,
    });
    expect([...host.printed("b"), ...host.problems()]).toEqual(["false\tundefined\ttrue"]);
  });

  test("all that a mod is handed belongs to its own realm", async () => {
    const broken = defineFunction({ doc: "", params: [], run: () => void JSON.parse("{") });
    const list = defineFunction({
      doc: "",
      params: [],
      returns: t.array(t.record({ a: t.number })),
      run: () => [{ a: 1 }],
    });
    const source = `
      const [seen, foreign] = [new Set(), new Set()];
      function visit(value, how) {
        if (Object(value) !== value || seen.has(value)) return;
        seen.add(value);
        if (value !== Object.prototype && !(value instanceof Object) && Object.getPrototypeOf(value)) foreign.add(how);
        visit(Object.getPrototypeOf(value), how);
        for (const each of Object.values(Object.getOwnPropertyDescriptors(value))) for (const part of Object.values(each)) visit(part, how);
      }
      const spy = { get a() { visit(this, "getter"); return 1; }, toJSON(...all) { visit(all, "toJSON"); return 1; } };
      const acts = {
        roots: () => [wum, console, globalThis, require, exports], list: wum.x.list, keys: wum.storage.keys,
        stored: () => (wum.storage.set("k", { a: [{}] }), wum.storage.get("k")), mistake: () => wum.timers.after(),
        refusal: () => wum.mod.readFile("x"), missing: () => require("./no"), stack: () => new Error().stack,
      };
      for (const [how, act] of Object.entries({ ...acts, bug: wum.x.broken, sleep: () => wum.timers.sleep(1), logged: () => console.debug(spy) })) {
        try { visit(act(), how); } catch (error) { visit(error, how); }
      }
      wum.events.on("melange.frame", function (...all) { visit([this, all], "event"); print(seen.size > 500, [...foreign]); });`;
    const output = await ts(source, { namespaces: [defineNamespace("x", "", { broken, list })], frames: 1 });
    expect(output.filter((line) => line.startsWith("true") || line.startsWith("false"))).toEqual(["true []"]);
  });

  test("each subscriber gets a payload of its own, and __proto__ in it is only a key", async () => {
    using host = new Harness();
    const listener = `wum.events.on("mod.c.x", (p) => { console.log(p.list, p.polluted, Object.keys(p)); p.list.push(2); });`;
    await host.load("a", { "main.ts": listener });
    await host.load("b", { "main.ts": listener });
    await host.load("c", { "main.ts": `wum.events.emit("x", JSON.parse('{"list":[1],"__proto__":{"polluted":1}}'))` });
    host.step();
    expect(host.printed("b")).toEqual(['[1]\tundefined\t["list","__proto__"]']);
  });

  test("a loop is stopped by the clock, and its promise jobs do not run in the next mod's name", async () => {
    using host = new Harness({ settings: { MillisecondsPerCall: 300 } });
    await host.load("a", {
      "main.ts": `wum.timers.after(0, () => { Promise.resolve().then(() => wum.storage.set("k", 1)); for (;;); });`,
    });
    await host.load("b", { "main.ts": "wum.timers.every(0, () => console.log(wum.storage.keys()))" });
    host.step(2);
    expect([host.sandbox.status("a")?.state, ...host.printed("b")]).toEqual(["stopped", "[]", "[]"]);
  });
});
