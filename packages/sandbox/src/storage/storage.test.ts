import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { type Data, float } from "../api/data.ts";
import { filesOf, languages, outputOf } from "../languages.test-support.ts";
import { Harness } from "../testing/index.ts";
import { membersOf, toJson } from "./json.ts";

function hostWith(content?: string | Uint8Array) {
  const host = new Harness();
  const folder = join(host.storageFolder, "m");
  const file = join(folder, "storage.json");
  if (content !== undefined) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(file, content);
  }
  /** Runs Lua in a mod that then unloads, as if the game had been started again. */
  async function session(source: string) {
    const before = host.printed("m").length;
    await host.load("m", { "main.lua": source });
    await host.sandbox.storageSaved();
    host.sandbox.unload("m");
    return host.printed("m").slice(before);
  }
  return Object.assign(host, { file, spare: join(folder, "storage.unsaved.json"), session });
}
const json = (path: string) => JSON.parse(readFileSync(path, "utf8"));

describe.each(languages)("wum.storage in %s", (language) => {
  test("stores copies, removes, and sorts its keys", async () => {
    const output = await outputOf(language, {
      lua: `local s, v = wum.storage, { n = 1 }
        s.set("b", v) v.n = 2 s.get("b").n = 3 s.set("a", false) s.set("Z", 1) s.set("gone", 1) s.set("nil", 1)
        s.remove("gone") s.set("nil", nil) print(s.get("b").n, s.get("a"), s.get("gone") == nil, table.concat(s.keys(), ","))`,
      ts: `const [s, v] = [wum.storage, { n: 1 }];
        s.set("b", v); v.n = 2; s.get("b").n = 3; s.set("a", false); s.set("Z", 1); s.set("gone", 1); s.set("nil", 1);
        s.remove("gone"); s.set("nil", undefined); print(s.get("b").n, s.get("a"), s.get("gone") === undefined, s.keys().join())`,
    });
    expect(output).toEqual(["1 false true Z,a,b"]);
  });

  test("raises past 1 MB and on what JSON cannot hold, and keeps the old value", async () => {
    const output = await outputOf(language, {
      lua: `local s = wum.storage s.set("big", ("x"):rep(1040000)) s.set("k", 1)
        for _, v in ipairs({ ("x"):rep(9000), 0/0, print, { 1, a = 2 } }) do print(select(2, pcall(s.set, "k", v))) end print(s.get("k"))`,
      ts: `const s = wum.storage; s.set("big", "x".repeat(1040000)); s.set("k", 1);
        for (const v of ["x".repeat(9000), NaN, print, new Map()]) try { s.set("k", v) } catch (e) { print(e.message) } print(s.get("k"))`,
    });
    const reasons = [/larger than 1 MB/, /NaN cannot/, /function cannot/, /string keys|Map cannot/];
    expect(output).toEqual([...reasons.map((reason) => expect.stringMatching(reason)), "1"]);
  });

  test("takes a long list that fits in the file", async () => {
    const output = await outputOf(language, {
      lua: `wum.storage.set("k", { ("x"):rep(250000):byte(1, -1) }) print(#wum.storage.get("k"))`,
      ts: `wum.storage.set("k", new Array(250000).fill(120)); print(wum.storage.get("k").length)`,
    });
    expect(output).toEqual(["250000"]);
  });

  test("is saved by itself, outside the call, and apart from other mods'", async () => {
    using host = hostWith();
    await host.load("m", filesOf(language, 'wum.storage.set("__proto__", "é")'));
    await host.load("other", filesOf(language, 'print(wum.storage.get("__proto__"))'));
    expect(existsSync(host.file)).toBe(false);
    await vi.waitFor(() => expect(Object.entries(json(host.file))).toEqual([["__proto__", "é"]]), 20_000);
    expect(host.printed("other")).toEqual([language === "lua" ? "nil" : "undefined"]);
    expect(readdirSync(host.storageFolder)).toEqual(["m"]);
  });
});

test("Lua's floats, 64-bit integers and bytes come back from the file as they were", async () => {
  using host = hostWith();
  await host.session(`wum.storage.set("v", { 2.0, 2, math.mininteger, 1e300, "\\xffé\\0", { ["\\xfe"] = 1 } })
    wum.storage.set("\\xfd", 1) wum.storage.set("\\xfc", 2)`);
  const read = `local v = wum.storage.get("v")
    print(v[1], v[2], v[3], v[4], v[5] == "\\xffé\\0", v[6]["\\xfe"], wum.storage.get("\\xfd"), #wum.storage.keys())`;
  expect(await host.session(read)).toEqual(["2.0\t2\t-9223372036854775808\t1e+300\ttrue\t1\t1\t3"]);
  expect(json(host.file).v.slice(0, 2)).toEqual([2, 2]);
});

test("any storable value reads back the same", async () => {
  const { value } = fc.letrec<{ value: Data }>((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.boolean(),
      fc.maxSafeInteger(),
      fc.bigInt(2n ** 53n, 2n ** 63n - 1n),
      fc.double({ noNaN: true, noDefaultInfinity: true }).map(float),
      fc.string({ unit: "binary" }),
      fc.uint8Array().map((bytes) => Uint8Array.of(...bytes, 0xff)),
      fc.array(tie("value")),
      fc.dictionary(fc.string(), tie("value"), { noNullPrototype: true }),
    ),
  }));
  const readsBack = (data: Data) => void expect(membersOf(Buffer.from(toJson({ data })))).toEqual([["data", data]]);
  await fc.assert(fc.property(value, readsBack), { seed: 1, numRuns: 500 });
});

test.each([
  ["a byte order mark and CRLF", '\uFEFF{\r\n  "name": "é"\r\n}\r\n', "195\t169"],
  ["UTF-16", Buffer.from('\uFEFF{"name":"é"}', "utf16le"), "195\t169"],
  ["bytes that are not UTF-8", Buffer.from('{"name":"é"}', "latin1"), "233"],
])("a file with %s opens", async (_how, content, bytes) => {
  using host = hostWith(content);
  expect(await host.session('print(wum.storage.get("name"):byte(1, -1))')).toEqual([bytes]);
});

test.each(['{"wins": 12, "na', "[1]", "null", "\0\0\0\0"])(
  "the damaged file %j is left alone, and new values are kept too",
  async (content) => {
    using host = hostWith(content);
    await host.session('wum.storage.set("k", 1)');
    expect(await host.session('print(wum.storage.get("k"))')).toEqual(["1"]);
    expect(readFileSync(host.file, "utf8")).toBe(content);
    expect(host.problems()[0]).toMatch(/storage\.json cannot be read.*left as it is.*Repair or delete it/);
    writeFileSync(host.file, '{"wins": 12}');
    expect(await host.session('print(wum.storage.get("wins"))')).toEqual(["12"]);
  },
);

test("a file that cannot be opened is not replaced once it can be", async () => {
  using host = hostWith();
  mkdirSync(host.file, { recursive: true });
  await host.load("m", { "main.lua": 'wum.storage.set("wins", (wum.storage.get("wins") or 0) + 1)' });
  rmSync(host.file, { recursive: true });
  writeFileSync(host.file, '{"wins": 12}');
  host.sandbox[Symbol.dispose]();
  expect([json(host.file), json(host.spare)]).toEqual([{ wins: 12 }, { wins: 1 }]);
  expect(host.problems()).toEqual([expect.stringContaining("Close the program that holds it")]);
});

test("a save that fails is reported once and made later", async () => {
  using host = hostWith("{}");
  await host.load("m", { "main.lua": 'wum.storage.set("k", 1)' });
  rmSync(host.file);
  mkdirSync(host.file);
  await host.sandbox.storageSaved();
  await host.sandbox.storageSaved();
  expect(host.problems()).toEqual([expect.stringContaining("could not be saved")]);
  rmSync(host.file, { recursive: true });
  await vi.waitFor(() => expect(json(host.file)).toEqual({ k: 1 }), 20_000);
});

test("what cannot be saved at exit goes to the spare file", async () => {
  using host = hostWith("{}");
  await host.load("m", { "main.lua": 'wum.storage.set("k", 1)' });
  rmSync(host.file);
  mkdirSync(host.file);
  host.sandbox[Symbol.dispose]();
  expect(json(host.spare)).toEqual({ k: 1 });
});

test.each([0, 1, 2, 3, 4, 6, 8, 12])(
  "the exit saves the last values, %i turns into a save of older ones",
  async (turns) => {
    using host = hostWith("{}");
    await host.load("m", {
      "main.lua": 'wum.storage.set("k", 1) wum.timers.after(0, function() wum.storage.set("k", 2) end)',
    });
    const older = host.sandbox.storageSaved();
    for (let turn = 0; turn < turns; turn++) await new Promise(setImmediate);
    host.step();
    host.sandbox[Symbol.dispose]();
    expect(json(host.file)).toEqual({ k: 2 });
    await older;
    expect([json(host.file), readdirSync(join(host.file, ".."))]).toEqual([{ k: 2 }, ["storage.json"]]);
  },
);
