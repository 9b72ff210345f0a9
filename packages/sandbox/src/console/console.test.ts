import { describe, expect, test } from "vitest";
import { defineFunction, defineNamespace, ScriptConsole, type Target } from "../index.ts";
import { Harness, type HarnessOptions } from "../testing/index.ts";

function open(target: Target, options?: HarnessOptions) {
  const host = new Harness(options);
  const console = new ScriptConsole(host.sandbox);
  return Object.assign(host, {
    console,
    run(code: string) {
      const { ok, text } = console.evaluate(target, code, "remote");
      return ok ? text : `! ${text}`;
    },
    complete: (prefix: string) => console.complete(target, prefix, "remote"),
  });
}

describe("the Lua console", () => {
  test("shows results, what was printed and errors, and keeps globals", () => {
    using host = open({ language: "lua" });
    const lines = {
      "1 + 1, 2 ^ 1, nil": "2\t2.0\tnil",
      "=('a'):rep(2)": "aa",
      "x = { 1, 'a\\n', k = { true }, [9] = 0 }; x.me = x": "",
      x: '{ 1, "a\\n", [9] = 0, k = { true }, me = {...} }',
      "print('one') return 'two'": "one\ntwo",
      "setmetatable({}, { __tostring = function() return 'own' end })": "own",
      "load, io, debug, wum.unsafe": "nil\tnil\tnil\tnil",
      "x +": "! console:1: syntax error near '+'",
      "\nerror('no')": "! console:2: no",
      "while true do end": expect.stringMatching(/^! console:1: .*500000 instructions/),
      "x[1]": "1",
    };
    expect(Object.keys(lines).map(host.run)).toEqual(Object.values(lines));
    expect(host.problems()).toEqual([]);
  });

  test("completes globals, members and methods without calling anything", () => {
    using host = open({ language: "lua" });
    host.run("text = 'a'; object = setmetatable({ own = 1 }, { __index = { inherited = 1 } })");
    expect(host.complete("print(wum.ti")).toEqual(["timers"]);
    expect(host.complete("x = 'a' ..wum.timers.")).toEqual(["after", "cancel", "every"]);
    expect(host.complete("text:re")).toEqual(["rep", "reverse"]);
    expect(host.complete("object.")).toEqual(["inherited", "own"]);
    expect(host.complete("raw")).toEqual(["rawequal", "rawget", "rawlen", "rawset"]);
    expect([host.complete("f().p"), host.complete("absent.a.")]).toEqual([[], []]);
  });
});

describe("the TypeScript console", () => {
  test("shows results and errors, and keeps declarations", () => {
    using host = open({ language: "typescript" });
    const lines = {
      "{ a: [1 + 1] }": '{"a":[2]}',
      "const n: number = 2, [m] = [3]; n * m;": "6",
      "function twice(v: number) { const inner = 2; return inner * v; }": "",
      "let { a } = { a: 5 }": "",
      "=[twice(n), a++, a, typeof inner, typeof process]": '[4,5,6,"undefined","undefined"]',
      "for (let i = 0; i < 2; i++) console.log(i)": "0\n1",
      "await Promise.resolve(7)": "7",
      "n +": expect.stringMatching(/^! .*SyntaxError/),
      "null.x": expect.stringMatching(/^! console:1: TypeError/),
      "import('node:fs')": expect.stringMatching(/^! /),
      "require('./x')": expect.stringMatching(/^! .*no folder/),
    };
    expect(Object.keys(lines).map(host.run)).toEqual(Object.values(lines));
  });

  test("reports what comes later, until it is reset", () => {
    using host = open({ language: "typescript" });
    const later: string[] = [];
    host.console.printed.on((text) => later.push(text));
    expect(host.run("await wum.timers.sleep(0); 'woke'")).toContain("waiting");
    host.run("wum.timers.every(0, () => console.log('tick'))");
    host.step();
    host.console.reset();
    host.step();
    expect(later).toEqual(["woke", "tick"]);
  });

  test("completes, and starts afresh after an endless loop", () => {
    using host = open({ language: "typescript" }, { settings: { MillisecondsPerCall: 500 } });
    host.run("const words = ['a']");
    expect([
      host.complete("wo"),
      host.complete("words.fla"),
      host.complete("wum.timers.s"),
      host.complete("Ma"),
    ]).toEqual([["words"], ["flat", "flatMap"], ["sleep"], ["Map", "Math"]]);
    expect(host.run("for (;;);")).toContain("endless loop");
    expect(host.run("typeof words")).toBe("undefined");
  });
});

test.each([
  ["main.lua", "score = 5", "score + 1"],
  ["main.ts", "export const score = 5;", "score + 1"],
])(
  "in a mod, the console sees what %s has made public, and its mistakes cost the mod nothing",
  async (entry, source, code) => {
    using host = open({ mod: "m" });
    expect(host.run(code)).toBe('! No mod "m" is running a script.');
    await host.load("m", { [entry]: source });
    for (let count = 0; count < 150; count++) host.run("absent()");
    expect([host.run(code), host.run("wum.mod.id"), host.complete("sco"), host.console.mods]).toEqual([
      "6",
      "m",
      ["score"],
      ["m"],
    ]);
    expect(host.run(" ".repeat(70_000))).toContain("longer than 64 KB");
  },
);

test("only the player reaches Deep Desert, and only in a mod that has the grant", async () => {
  const poke = defineFunction({ doc: "", params: [], run() {} });
  using host = open({ mod: "trusted" }, { namespaces: [defineNamespace("secret", "", { poke }, { needs: "grant" })] });
  host.sandbox.addModule({ specifier: "melange:native", create: () => ({}) });
  await host.load("trusted", { "main.lua": "" }, { isGranted: () => true });
  await host.load("asking", { "main.lua": "" }, { isGranted: () => false });
  const asPlayer = (target: Target, code = "type(wum.secret)") => host.console.evaluate(target, code, "player").text;
  expect([host.run("1"), host.complete("wum.")]).toEqual([expect.stringContaining("only the console in the game"), []]);
  expect([{ mod: "trusted" }, { mod: "asking" }, { language: "lua" as const }].map((each) => asPlayer(each))).toEqual([
    "table",
    "nil",
    "nil",
  ]);
  expect(asPlayer({ language: "typescript" }, "require('melange:native')")).toContain("cannot import");
});
