import { expect, test } from "vitest";
import { type Callback, defineFunction, defineNamespace, t } from "./index.ts";
import { Harness } from "./testing/index.ts";

const peek = defineFunction({ doc: "", params: [], returns: t.string, run: (mod) => mod.deepDesert });
const namespaces = [
  defineNamespace("unsafe", "", { peek }, { needs: "request" }),
  defineNamespace("secret", "", { peek }, { needs: "grant" }),
];
const granted = { isGranted: () => true };

test.each([
  ["main.lua", "print(wum.unsafe and wum.unsafe.peek() or 'none', wum.secret ~= nil)"],
  ["main.ts", "console.log(wum.unsafe?.peek() ?? 'none', 'secret' in wum)"],
])("%s sees the namespaces that its grant allows", async (entry, source) => {
  using host = new Harness({ namespaces });
  await host.load("plain", { [entry]: source });
  await host.load("asking", { [entry]: source }, { isGranted: () => false });
  await host.load("trusted", { [entry]: source }, granted);
  expect(["plain", "asking", "trusted"].flatMap((id) => host.printed(id))).toEqual([
    "none\tfalse",
    "withheld\tfalse",
    "granted\ttrue",
  ]);
});

test("nothing crosses a change of grant, and a revoked version ends even if the next one fails", async () => {
  using host = new Harness({ namespaces });
  let answer = false;
  const source =
    "wum.mod.onReload = function() print('inherited') end wum.timers.every(0, function() print(wum.unsafe.peek()) end)";
  await host.load("m", { "main.lua": source }, { isGranted: () => answer });
  answer = true;
  host.sandbox.reload("m");
  host.step();
  answer = false;
  host.write("m", { "main.lua": "error('broken')" });
  expect(host.sandbox.reload("m")?.state).toBe("failed");
  host.step();
  expect(host.printed("m")).toEqual(["granted"]);
});

test("only a granted mod can import an offered module, whose callbacks run in its name", async () => {
  using host = new Harness();
  const held: Callback<[object], object>[] = [];
  host.sandbox.addModule({
    specifier: "melange:test",
    create: ({ callback }) => ({ hold: (fn: (given: object) => object) => held.push(callback(fn)) }),
  });
  const files = { "main.ts": 'import { hold } from "melange:test";\nhold((given) => (console.log("called"), given));' };
  expect((await host.load("plain", files)).error).toMatch(/main.ts:1: cannot import "melange:test": it needs/);
  expect((await host.load("asking", files, { isGranted: () => false })).error).toContain("Deep Desert not granted");
  await host.load("trusted", files, granted);
  const given = {};
  expect(held[0]?.call(given)).toBe(given);
  host.sandbox.unload("trusted");
  expect(held[0]?.call(given)).toBeUndefined();
  expect(host.printed("trusted")).toEqual(["called"]);
});

test("a namespace that a mod adds serves other mods, survives its reload once, and goes with it", async () => {
  using host = new Harness({ settings: { MillisecondsPerCall: 500 } });
  host.sandbox.addModule({
    specifier: "melange:test",
    create: ({ mod, callback }) => ({
      offer(fn: (n: number) => number) {
        const held = callback(fn);
        const twice = defineFunction({
          ...{ doc: "", params: [["n", t.integer]] as const, returns: t.integer, interruptible: true },
          run: (_caller, n) => held.call(n) ?? 0,
        });
        host.sandbox.addNamespace(defineNamespace("extra", "", { twice }), mod);
      },
    }),
  });
  const offer =
    'import { offer } from "melange:test"; offer((n) => { while (n < 0); console.log("asked"); return 2 * n; });';
  await host.load("provider", { "main.ts": offer }, granted);
  expect(host.sandbox.reload("provider")).toEqual({ state: "running" });
  await host.load("lua", {
    "main.lua": "print(wum.extra.twice(2)) wum.timers.after(0, function() wum.extra.twice(-1) end)",
  });
  host.step();
  await host.load("ts", {
    "main.ts": "Promise.resolve().then(() => console.log('later')); console.log(wum.extra.twice(3))",
  });
  host.sandbox.unload("provider");
  await host.load("late", { "main.lua": "print(wum.extra)" });
  expect(["provider", "lua", "ts", "late"].map((id) => host.printed(id))).toEqual([
    ["asked", "asked"],
    ["4"],
    ["6", "later"],
    ["nil"],
  ]);
});
