import { symlinkSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { locate, rowOf } from "./index.ts";
import { type Files, Install, manifest, mod, statesOf } from "./scratch.test-support.ts";

function scan(files: Files, prepare?: (root: string) => void) {
  const install = new Install(files);
  prepare?.(install.root);
  const thumper = install.start();
  const { root, log, warnings } = install;
  return { root, mods: thumper.mods, log, warnings, states: statesOf(thumper) };
}

test("a mod is listed with the members that Oasis names, and unknown keys are only noted", () => {
  const { mods, root, warnings, log } = scan(mod("demo", { authors: ["Jo"], dependancies: [], entry: { x: 1 } }));
  expect(rowOf(mods[0]!)).toEqual({
    ...{ id: "demo", name: "A mod", version: "1.2.3", authors: ["Jo"], dir: join(root, "Mods", "demo") },
    ...{ kind: "client", state: "enabled", reason: "", on: true, restartRequired: false, implicitManifest: false },
    ...{ hasClient: false, hasSim: false, deepDesert: { declared: false, granted: false }, order: 0, source: "local" },
  });
  expect(warnings).toEqual([]);
  expect(log.find("mean nothing")).toEqual([expect.stringContaining("entry.x, dependancies")]);
});

test("a feature finds a mod's files whatever their letter case, and none outside it", () => {
  const { mods, root } = scan({ ...mod("demo"), ...mod("other"), "Mods/demo/Effects/Glow/effect.ini": "" });
  expect(locate(mods[0]!, mods[0]!.manifest.assets.effects)).toMatch(/demo.effects$/i);
  expect(locate(mods[0]!, "effects\\glow/EFFECT.ini")?.startsWith(root)).toBe(true);
  expect(["shaders", "../other/main.lua", "main.lua/x"].map((path) => locate(mods[0]!, path))).toEqual(
    Array(3).fill(undefined),
  );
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
  expect(mods[1]!.entry).toBeUndefined();
  expect(log.find("my-shaders")).toEqual(["my-shaders--v2 has no spice.json, so it runs no script."]);
});

test("an implicit mod cannot take the id of a real one", () => {
  const { mods } = scan({ "Mods/my mod/a.txt": "", "Mods/my~mod/a.txt": "", ...mod("my-mod") });
  expect(mods.filter(({ id }) => id === "my-mod")).toMatchObject([{ entry: "main.lua", state: "enabled" }]);
});

test("folders whose names give one id are all mods, and a folder of that very name keeps it", () => {
  const { mods, warnings } = scan({ "Mods/Тени/a.txt": "", "Mods/虫/a.txt": "", "Mods/Mod/a.txt": "" });
  expect(mods.map(({ id, name, state }) => `${id.replace(/\w{8}$/, "*")} ${name} ${state}`).sort()).toEqual([
    "mod mod enabled",
    "mod-* тени enabled",
    "mod-* 虫 enabled",
  ]);
  expect(warnings).toEqual([]);
});

test("a manifest to which Notepad added .txt gets a hint, and the folder stays where it is", () => {
  const { mods, root } = scan({ "Mods/demo/Spice.json.txt": manifest("demo") });
  expect(mods).toMatchObject([{ dir: join(root, "Mods", "demo"), state: "incompatible" }]);
  expect(mods[0]!.reason).toMatch(/saved as "Spice.json.txt".*rename it/);
});

test("a BOM, CRLF, letter case and backslashes change nothing", () => {
  const text = manifest("Demo", { kind: "Client-Only", entry: { client: ".\\client\\Main.LUA" } });
  const { mods } = scan({
    "Mods/DEMO/Spice.JSON": `\uFEFF${text.replaceAll("\n", "\r\n")}`,
    "Mods/DEMO/Client/main.lua": "",
  });
  expect(mods[0]).toMatchObject({ id: "demo", state: "enabled" });
  expect(mods[0]!.entry!.toLowerCase()).toBe("client/main.lua");
});

test.each([
  ["an empty file", "", "it is empty"],
  ["a trailing comma", '{\n  "id": "demo",\n}', "line 3, column 1 is not valid JSON (a comma before this })"],
  ["a comment", "// mine\n{}", "a comment, which JSON does not allow"],
  ["curly quotes", "{\n  “id”: 1\n}", "line 2, column 3 is not valid JSON (a curly quote"],
  ["UTF-16", Buffer.from(`\uFEFF${manifest("demo")}`, "utf16le"), "not saved as UTF-8"],
  ["a huge file", " ".repeat(2 << 20), "larger than 1 MB"],
  ["deep nesting", "[".repeat(500_000), "not valid JSON"],
  ["null", "null", "must be an object"],
  ["a missing field", manifest("demo", { name: undefined }), '"name" is missing'],
  ["a short version", manifest("demo", { version: "1.0" }), '"version" must be a version such as'],
  ["a quoted flag", manifest("demo", { defaultEnabled: "false" }), '"defaultEnabled" must be true or false'],
  ["another id", manifest("other"), 'Rename its folder to "other"'],
  ["a later API", manifest("demo", { melange: { range: ">=0.12.0" } }), "needs Melange API >=0.12.0"],
  ["a later API's keys", manifest("demo", { melange: { range: ">=0.16.0" }, levels: [1] }), "API >=0.16.0"],
  ["a later format", manifest("demo", { spiceVersion: 2 }), "Update Melange"],
  ["a list", "[]", "must be an object"],
  ["a missing sim script", manifest("demo", { kind: "content", entry: { sim: "s.lua" } }), "correct entry.sim"],
  ["a missing script", manifest("demo", { entry: { client: "gone.ts" } }), '"gone.ts" is missing'],
  ["a script elsewhere", manifest("demo", { entry: { client: "../good/main.lua" } }), "inside the mod's folder"],
])("%s is explained, and other mods load", (_, content, reason) => {
  const { mods, states, warnings } = scan({ ...mod("demo"), ...mod("good"), "Mods/demo/spice.json": content });
  expect(states).toEqual({ good: "enabled", demo: "incompatible" });
  expect(mods[1]!.reason).toContain(reason);
  expect(mods[1]!.entry).toBeUndefined();
  expect(warnings).toEqual([mods[1]!.reason]);
});

test.each(["", ">= 0.9.0", ">=0.3.5 <1.0.0", ">=0.11.0", "^0.11.0", "~0.11.1"])("the range %j is met", (range) => {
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

test("whatever is typed into a manifest, the mod either runs or has a reason", async () => {
  const text = manifest("demo");
  const edited = fc
    .tuple(fc.nat(text.length), fc.nat(12), fc.string({ unit: "binary", maxLength: 4 }))
    .map(([at, cut, typed]) => text.slice(0, at) + typed + text.slice(at + cut));
  const field = fc.constantFrom(
    ...Object.keys(JSON.parse(text)),
    "permissions",
    "authors",
    "settings",
    "weapons",
    "weaponText",
    "dependencies",
    "generated",
  );
  const retyped = fc.tuple(field, fc.jsonValue()).map(([key, value]) => manifest("demo", { [key]: value }));
  await fc.assert(
    fc.property(fc.oneof(edited, retyped), (content) => {
      const [found] = scan({ ...mod("demo"), "Mods/demo/spice.json": content }).mods;
      expect(found!.problem?.kind).not.toBe("unreadable");
      expect(found!.reason).toMatch(found!.state === "enabled" ? /^$/ : /^demo is off because .+\. .+\.$/s);
    }),
    { seed: 1, numRuns: 150 },
  );
});
