import fs, { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { readModFolder } from "@melange/thumper";
import { expect, onTestFinished, test, vi } from "vitest";
import { Desk } from "./desk.ts";
import { namesIn, writeFiles } from "./files/disk.ts";
import { checkChunk } from "./model/index.ts";
import { addKnot, contentsOf, folderOf, sampleBase, scratch } from "./scratch.test-support.ts";
import { sampleKey, sampleLevel, writeSampleInstall } from "./testing.ts";
import { runTask } from "./work/tasks.ts";

const folder = folderOf(sampleBase());
const crate = (contents) => ({
  ops: [addKnot(folder, "CRATE_0")],
  objects: [{ knot: "CRATE_0", type: "crate", crate: { kind: "weapon", contents } }],
});

function serverOn(game) {
  const modsFolder = join(game, "Mods");
  const thumper = {
    modsFolder,
    mods: [],
    rescan() {
      this.mods = namesIn(modsFolder).flatMap((name) => readModFolder(join(modsFolder, name)) ?? []);
    },
  };
  const desk = new Desk({
    gameFolder: game,
    documentsFolder: join(game, "Documents"),
    thumper,
    runTask,
    whyReadOnly: () => undefined,
  });
  onTestFinished(() => desk[Symbol.dispose]());
  return Object.assign(async (name, params) => desk.handlers[`level.${name}`](params), { desk });
}

async function withProject(edit = {}) {
  const game = scratch();
  writeSampleInstall(game);
  const call = serverOn(game);
  const { patch } = await call("new", { base: sampleKey, slug: "isle", title: "Isle" });
  const save = (rest, server = call) =>
    server("save", { project: "isle", patch: { ...patch, format: "erg-patch/2", ...rest } });
  await save(edit);
  const exportAs = (mode, rest) =>
    call("export", {
      project: "isle",
      modId: "my-maps",
      name: "Maps",
      version: "1.0.0",
      mode,
      survivor: false,
      ...rest,
    });
  const projects = join(game, "Documents", "Melange", "erg", "projects");
  return { game, call, patch, save, exportAs, projects, mod: join(game, "Mods", "my-maps") };
}

test("projects are made, listed and loaded, and a damaged one is named", async () => {
  const { call, projects } = await withProject({ water: { level: 5 } });
  expect(await call("new", { base: sampleKey, slug: "isle", title: "Two" })).toMatchObject({
    id: "isle2",
    stem: "ergtest_isle2",
  });
  writeFileSync(join(projects, "isle2", "project.ergpatch.json"), "{");
  expect(await call("list")).toMatchObject({
    bases: [{ key: sampleKey, title: "Sample", theme: "CAMELOT", source: "game" }],
    projects: [
      { id: "isle", base: sampleKey, built: false },
      { title: "Two", problem: expect.stringContaining("not valid JSON") },
    ],
  });
  expect(await call("load", { project: "isle" })).toMatchObject({ title: "Isle", water: { level: 5 } });
  await expect(call("load", { project: "none" })).rejects.toThrow("There is no project none.");
});

test("a refused save writes nothing", async () => {
  const { game, save, patch } = await withProject();
  const before = contentsOf(game);
  await expect(save({ ops: [{ op: "remove", src: 1 }] })).rejects.toMatchObject({ kind: "badParams" });
  await expect(save({ stem: "other" })).rejects.toThrow("stem: must stay ergtest_isle");
  await expect(save({ base: { ...patch.base, key: "Multi.Other" } })).rejects.toThrow("base: must stay");
  await expect(save({ databank: { materialFile: "No\\Such.txt" } })).rejects.toThrow("the game has no");
  expect(contentsOf(game)).toEqual(before);
});

test("a changed base stops loading, saving, exporting and building", async () => {
  const { game, call, save, exportAs } = await withProject();
  await exportAs("source");
  writeSampleInstall(game, sampleLevel(10));
  const before = contentsOf(game);
  for (const attempt of [
    () => call("load", { project: "isle" }),
    save,
    () => exportAs("install"),
    () => call("build", { modId: "my-maps" }),
  ]) {
    await expect(attempt()).rejects.toMatchObject({
      kind: "refused",
      message: expect.stringContaining("the .xan of Multi.Sample changed"),
    });
  }
  expect(contentsOf(game)).toEqual(before);
});

test("a project that is open elsewhere is not overwritten", async () => {
  const { game, call, save, projects } = await withProject();
  const other = serverOn(game);
  for (const attempt of [
    () => other("load", { project: "isle" }),
    () => save({}, other),
    () => other("script.put", { project: "isle", text: "x=1" }),
  ]) {
    await expect(attempt()).rejects.toMatchObject({ kind: "busy" });
  }
  // The first server hangs, and the second takes over.
  utimesSync(join(projects, "isle", ".lock"), 1, 1);
  await save({ title: "Theirs" }, other);
  await expect(save({ title: "Ours" })).rejects.toThrow("open in another Oasis");
  await other("close", { project: "isle" });
  await expect(save({ title: "Ours" })).rejects.toThrow("saved from somewhere else");
  expect((await call("load", { project: "isle" })).title).toBe("Theirs");
  expect(await save({ title: "Ours" })).toMatchObject({ saved: true });
});

test("a load that outlasts its client keeps no lock", async () => {
  const { game, call } = await withProject();
  const loading = call("load", { project: "isle" });
  call.desk[Symbol.dispose]();
  await loading;
  expect((await serverOn(game)("load", { project: "isle" })).title).toBe("Isle");
});

test("a long patch is saved in pieces", async () => {
  const { call, patch } = await withProject();
  const text = JSON.stringify({ ...patch, title: "Pieces" });
  await call("stage", { project: "isle", offset: 0, text: text.slice(0, 50) });
  await expect(call("stage", { project: "isle", offset: 49, text: "" })).rejects.toThrow("offset must be 50");
  await call("stage", { project: "isle", offset: 50, text: text.slice(50) });
  await call("save", { project: "isle" });
  expect((await call("list")).projects[0].title).toBe("Pieces");
});

test("an unfinished level is saved with warnings, but not exported", async () => {
  const { save, exportAs, mod } = await withProject();
  const worm = sampleBase().scene.details.at(-1).id;
  const { ops, objects } = crate("kWeaponNone");
  const { warnings } = await save({ spawns: { mode: "knots" }, objects, ops: [...ops, { op: "remove", src: worm }] });
  expect(warnings).toEqual([expect.stringContaining("no WORM7"), expect.stringContaining("kWeaponNone")]);
  await expect(exportAs("install")).rejects.toThrow("no WORM7");
  expect(existsSync(mod)).toBe(false);
});

test("a shareable export holds no game data, and builds into the installed form", async () => {
  const { call, exportAs, mod } = await withProject(crate("kWeaponBazooka"));
  expect(await call("script.put", { project: "isle", text: "\uFEFFx = 1\ny = #x" })).toMatchObject({
    saved: true,
    problems: [{ line: 2 }],
  });
  expect(await call("script.put", { project: "isle", text: "\0" })).toMatchObject({ saved: false });
  await exportAs("source", { survivor: true });
  const shared = contentsOf(mod);
  expect(Object.keys(shared).sort()).toEqual([
    ".gitignore",
    "build.ps1",
    "sim/isle.lua",
    "spice.json",
    "src/isle.ergpatch.json",
  ]);
  expect(JSON.stringify(shared)).not.toMatch(/MOIK|Piece|CAMELOT/);
  expect(shared["sim/isle.lua"]).toBe("x = 1\ny = #x");
  const { problem, manifest } = readModFolder(mod);
  expect([problem, manifest.levels]).toMatchObject([
    undefined,
    [{ slug: "isle", chunk: true, survivor: true, sim: "sim/isle.lua" }],
  ]);

  expect((await call("build", { modId: "my-maps" })).levels[0].files).toHaveLength(4);
  const built = contentsOf(mod);
  rmSync(join(mod, "assets"), { recursive: true });
  await exportAs("install", { survivor: true });
  expect(contentsOf(mod)).toEqual(built);
  expect(checkChunk("my_maps_isle", built["assets/levels/my_maps_isle.lub"]).settings.objects).toHaveLength(1);

  const { dir } = await exportAs("source", { survivor: true });
  expect([contentsOf(dir), contentsOf(mod)]).toEqual([shared, built]);
});

test("exporting again replaces that level and its leftovers, and keeps the others", async () => {
  const { call, save, exportAs, mod } = await withProject({ water: { level: 1 } });
  await call("new", { base: sampleKey, slug: "cove", title: "Cove" });
  await exportAs("install");
  await exportAs("install", { project: "cove" });
  writeFileSync(join(mod, "assets/levels/Maps/my_maps_isleDAY.csh"), "");
  await save({ hmp: { mode: "none" } });
  await exportAs("install");
  expect(readModFolder(mod).manifest.levels).toMatchObject([{ slug: "isle", chunk: false }, { slug: "cove" }]);
  expect(
    Object.keys(contentsOf(join(mod, "assets/levels")))
      .filter((path) => path.includes("isle"))
      .sort(),
  ).toEqual(["Maps/my_maps_isle.xan", "my_maps_isle.XOM"]);

  rmSync(join(mod, "assets"), { recursive: true });
  writeFileSync(join(mod, "src/cove.ergpatch.json"), "{}");
  await expect(call("build", { modId: "my-maps" })).rejects.toThrow("src/cove.ergpatch.json: format: is missing");
  expect(existsSync(join(mod, "assets"))).toBe(false);
});

test.each([
  ["no spice.json", (mod) => writeFileSync(join(mod, "notes.txt"), "")],
  ["is the mod other", (mod) => writeFileSync(join(mod, "spice.json"), '{"id": "other"}')],
  ['has "entry"', (mod) => writeFileSync(join(mod, "spice.json"), '{"id": "my-maps", "entry": {}}')],
  [
    "is a link",
    (mod) => [
      writeFileSync(join(mod, "spice.json"), '{"id": "my-maps"}'),
      symlinkSync(join(mod, "../../Data"), join(mod, "assets")),
    ],
  ],
])("a folder that is not a pack is left alone: %s", async (reason, prepare) => {
  const { game, exportAs, mod } = await withProject();
  mkdirSync(mod, { recursive: true });
  prepare(mod);
  const before = contentsOf(game);
  await expect(exportAs("install")).rejects.toThrow(reason);
  expect(contentsOf(game)).toEqual(before);
});

test("a project on a pack's level keeps that level's water and objects", async () => {
  const { call, exportAs, mod } = await withProject({ ...crate("kWeaponBazooka"), water: { level: 7 } });
  await exportAs("install");
  const order = { base: "Multi.my_maps_isle", slug: "remix", title: "Remix" };
  expect((await call("new", order)).patch).toMatchObject({
    base: { source: "pack" },
    water: { level: 7 },
    objects: [{ knot: "CRATE_0" }],
  });
  writeFileSync(join(mod, "assets/levels/my_maps_isle.lub"), "print(1)");
  await expect(call("new", order)).rejects.toThrow("not a chunk that Erg generated");
});

test("a Test level always has a chunk, and takes the time of day", async () => {
  const { call, game } = await withProject();
  const { root, key } = await call.desk.run("buildTest", { project: "isle", tod: "NIGHT" });
  expect([root, key]).toEqual([join(game, "Melange/erg/test"), "Multi.ergtest_isle"]);
  expect(contentsOf(root)).toMatchObject({
    "ergtest_isle.lub": expect.stringContaining("no changes"),
    "ergtest_isle.XOM": expect.stringContaining("NIGHT"),
  });
  expect(readFileSync(join(game, "Documents/Melange/erg/projects/isle/meta.json"), "utf8")).toContain("lastTest");
});

test.each([1, 2, 3, 4, 5])("files are as they were when rename %d fails", (failing) => {
  const root = scratch();
  writeFiles(root, new Map(Object.entries({ a: "old", gone: "old", z: "old" })));
  const [before, rename] = [contentsOf(root), fs.renameSync];
  let count = 0;
  const spy = vi.spyOn(fs, "renameSync").mockImplementation((from, to) => {
    if (++count === failing) throw new Error("disk full");
    rename(from, to);
  });
  syncBuiltinESMExports();
  onTestFinished(() => void [spy.mockRestore(), syncBuiltinESMExports()]);
  expect(() => writeFiles(root, new Map(Object.entries({ a: "new", "b/c": "new", z: "new" })), ["gone"])).toThrow(
    "disk full",
  );
  expect(contentsOf(root)).toEqual(before);
});
