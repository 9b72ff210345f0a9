import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { memoryLog } from "@melange/core";
import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { describeMod, findMods } from "./index.ts";

type Files = Record<string, string | Uint8Array>;

function manifest(id: string, more: object = {}) {
  const required = { spiceVersion: 1, id, name: "A mod", version: "1.2.3", kind: "client-only" };
  return JSON.stringify(
    { ...required, melange: { range: ">=0.3.0" }, entry: { client: "main.lua" }, ...more },
    null,
    2,
  );
}

function mod(id: string, more: object = {}, folder = id): Files {
  return { [`Mods/${folder}/spice.json`]: manifest(id, more), [`Mods/${folder}/main.lua`]: "" };
}

function scan(files: Files, prepare?: (root: string) => void) {
  const root = mkdtempSync(join(tmpdir(), "melange-Игры 虫-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  prepare?.(root);
  const log = memoryLog();
  const folders = { modsFolder: join(root, "Mods"), documentsFolder: join(root, "Documents") };
  const mods = findMods({ ...folders, log: log.category("thumper") });
  const warnings = log.records.filter(({ lvl }) => lvl === "warn").map(({ msg }) => msg);
  return { root, mods, log, warnings, states: Object.fromEntries(mods.map(({ id, state }) => [id, state])) };
}

test("a mod is listed with its script, and unknown keys are ignored", () => {
  const more = { authors: ["Jo"], permissions: { filesystem: "own-folder", network: true }, levels: [], x: 1 };
  const { mods, root, warnings } = scan(mod("demo", more));
  const identity = { id: "demo", name: "A mod", version: "1.2.3", dir: join(root, "Mods", "demo"), order: 0 };
  expect(mods[0]!.client).toEqual({ ...identity, entry: "main.lua", canReadFiles: true });
  expect(describeMod(mods[0]!)).toMatchObject({ ...identity, authors: ["Jo"], kind: "client", state: "enabled" });
  expect(describeMod(mods[0]!)).not.toHaveProperty("client");
  expect(warnings).toEqual([]);
});

test("mods load by id, the incompatible follow, and files and dot folders are skipped", () => {
  const others = { "Mods/broken/spice.json": "{", "Mods/readme.txt": "", ...mod("hidden", {}, ".hidden") };
  const { mods } = scan({ ...mod("zeta", {}, "Zeta"), ...mod("alpha"), ...others });
  expect(mods.map(({ id, order }) => `${id} ${order}`)).toEqual(["alpha 0", "zeta 1", "broken -1"]);
});

test("a missing mods folder is no fault", () => {
  expect(scan({})).toMatchObject({ mods: [], warnings: [] });
});

test("a folder without spice.json is an implicit mod that runs no script", () => {
  const { mods, log } = scan({ "Mods/_My Shaders (v2)/main.lua": "", "Mods/虫/a.txt": "" });
  expect(mods).toMatchObject([
    { id: "mod", name: "虫" },
    { id: "my-shaders--v2", name: "_my shaders (v2)", version: "0.0.0", state: "enabled", implicitManifest: true },
  ]);
  expect(mods[1]!.client).toBeUndefined();
  expect(log.find("My Shaders")).toEqual(["_My Shaders (v2) has no spice.json, so it runs no script."]);
});

test("an implicit mod cannot take the id of a real one", () => {
  const { mods } = scan({ "Mods/my mod/a.txt": "", "Mods/my~mod/a.txt": "", ...mod("my-mod") });
  expect(mods.map(({ client, problem }) => client?.entry ?? problem?.kind)).toEqual([
    "main.lua",
    "duplicate",
    "duplicate",
  ]);
});

test("a BOM, CRLF, letter case and backslashes change nothing", () => {
  const text = manifest("Demo", { kind: "Client-Only", entry: { client: ".\\client\\Main.LUA" } });
  const { mods } = scan({
    "Mods/DEMO/Spice.JSON": `\uFEFF${text.replaceAll("\n", "\r\n")}`,
    "Mods/DEMO/Client/main.lua": "",
  });
  expect(mods[0]).toMatchObject({ id: "demo", state: "enabled" });
  expect(mods[0]!.client!.entry.toLowerCase()).toBe("client/main.lua");
});

test.each([
  ["an empty file", "", "it is empty"],
  ["a trailing comma", '{\n  "id": "demo",\n}', "line 3, column 1"],
  ["curly quotes", "{\n  “id”: 1\n}", "line 2, column 3 is not valid JSON (a curly quote"],
  ["UTF-16", Buffer.from(`\uFEFF${manifest("demo")}`, "utf16le"), "not saved as UTF-8"],
  ["a huge file", " ".repeat(2 << 20), "larger than 1 MB"],
  ["deep nesting", "[".repeat(500_000), "not valid JSON"],
  ["null", "null", "must be an object"],
  ["a missing field", manifest("demo", { name: undefined }), '"name" is missing'],
  ["a short version", manifest("demo", { version: "1.0" }), '"version" must be a version such as'],
  ["a quoted flag", manifest("demo", { defaultEnabled: "false" }), '"defaultEnabled" must be true or false'],
  ["another id", manifest("other"), 'Rename its folder to "other"'],
  ["a later API", manifest("demo", { melange: { range: ">=0.10.0" } }), "needs Melange API >=0.10.0"],
  ["a missing script", manifest("demo", { entry: { client: "gone.ts" } }), '"gone.ts" is missing'],
  ["a script elsewhere", manifest("demo", { entry: { client: "../good/main.lua" } }), "inside the mod's folder"],
])("%s is explained, and other mods load", (_, content, reason) => {
  const { mods, states, warnings } = scan({ ...mod("demo"), ...mod("good"), "Mods/demo/spice.json": content });
  expect(states).toEqual({ good: "enabled", demo: "incompatible" });
  expect(mods[1]!.reason).toContain(reason);
  expect(mods[1]!.client).toBeUndefined();
  expect(warnings).toEqual([mods[1]!.reason]);
});

test.each(["", ">= 0.9.0", ">=0.3.5 <1.0.0", "^0.9.0", "~0.9.1"])("the range %j is met", (range) => {
  expect(scan(mod("demo", { melange: { range } })).states).toEqual({ demo: "enabled" });
});

test("a zip unpacked one folder too deep is explained", () => {
  expect(scan(mod("demo", {}, "demo-1.0/demo")).warnings).toEqual([expect.stringContaining("one folder too deep")]);
});

test.skipIf(process.platform === "win32")("a mod's folder may be a link, but its script may not lead out", () => {
  const files = { "away/spice.json": manifest("linked"), "away/main.lua": "", "Mods/out/spice.json": manifest("out") };
  const { mods } = scan(files, (root) => {
    symlinkSync(join(root, "away"), join(root, "Mods/linked"));
    symlinkSync(join(root, "gone"), join(root, "Mods/dangling"));
    symlinkSync(join(root, "away/main.lua"), join(root, "Mods/out/main.lua"));
  });
  expect(mods.map(({ problem }) => problem?.kind)).toEqual([undefined, "unreadable", "entry-outside"]);
});

test.each(["Mods", "Documents/Melange"])("the player's switches in %s outrank the defaults", (folder) => {
  const off = { defaultEnabled: false };
  const state = { [`${folder}/thumper-state.json`]: '{"enabled": {"A": false, "b": true, "c": "yes"}}' };
  const { states, mods } = scan({ ...mod("a"), ...mod("b", off), ...mod("c", off), ...mod("d"), ...state });
  expect(states).toEqual({ a: "disabled", b: "enabled", c: "disabled", d: "enabled" });
  expect(mods.filter(({ client }) => client).map(({ id }) => id)).toEqual(["b", "d"]);
});

test("damaged switches are named, and the defaults hold", () => {
  const { states, warnings } = scan({ ...mod("a"), "Mods/thumper-state.json": '{"enabled": {' });
  expect(states).toEqual({ a: "enabled" });
  expect(warnings).toEqual([expect.stringContaining("thumper-state.json")]);
});

test("whatever is typed into a manifest, the mod either runs or has a reason", () => {
  const text = manifest("demo");
  const edited = fc
    .tuple(fc.nat(text.length), fc.nat(12), fc.string({ unit: "binary", maxLength: 4 }))
    .map(([at, cut, typed]) => text.slice(0, at) + typed + text.slice(at + cut));
  const field = fc.constantFrom(...Object.keys(JSON.parse(text)), "permissions", "authors", "defaultEnabled");
  const retyped = fc.tuple(field, fc.jsonValue()).map(([key, value]) => manifest("demo", { [key]: value }));
  fc.assert(
    fc.property(fc.oneof(edited, retyped), (content) => {
      const [found] = scan({ ...mod("demo"), "Mods/demo/spice.json": content }).mods;
      expect(found!.problem?.kind).not.toBe("unreadable");
      expect(found!.reason).toMatch(found!.state === "enabled" ? /^$/ : /^demo is off because .+\. .+\.$/s);
    }),
    { seed: 1, numRuns: 300 },
  );
});
