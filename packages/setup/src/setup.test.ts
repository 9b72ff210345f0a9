import * as fs from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readMemory } from "./memory.ts";
import { sha256Of } from "./release.ts";
import { Setup } from "./setup.ts";
import {
  exe,
  installed,
  livedIn,
  makeGame,
  makeRelease,
  marked,
  originalAsi,
  ourLoader,
  read,
  reShade,
  scratch,
  setupOf,
  treeOf,
  ultimateLoader,
  write,
} from "./testing/folders.ts";

const [install, uninstall] = [{ action: "install" }, { action: "uninstall" }] as const;
const changedBetween = (a: Record<string, string>, b: Record<string, string>) =>
  Object.keys(a)
    .filter((path) => a[path] !== b[path])
    .sort();

describe("install", () => {
  test("puts the release in place, and a second one has nothing to do", async () => {
    const [game, release] = [makeGame(), makeRelease()];
    const setup = setupOf(game, release);
    expect(setup.status()).toMatchObject({ melange: { state: "missing" }, loader: { state: "none" } });
    const { status } = await setup.apply(install, setup.plan(install).planId);
    expect(status).toMatchObject({
      melange: { state: "installed", version: "0.1.0" },
      loader: { dll: { ours: true } },
    });
    expect(changedBetween(treeOf(release), treeOf(game))).toEqual(["INSTALL.txt"]);
    expect((await setup.apply(install)).backupId).toBeUndefined();
  });

  test("over the original, keeps all but its programs, which the backup brings back", async () => {
    const game = makeGame(livedIn);
    const [setup, before] = [setupOf(game), treeOf(game)];
    expect(setup.status().melange).toMatchObject({ state: "original", version: "0.13.0" });
    const { backupId, status } = await setup.apply(install);
    const programs = ["Melange.exe", "Melange/install.json", "Plugins/Melange.ASI", "melange.asi", "oasis.exe"];
    expect(changedBetween(before, treeOf(game))).toEqual(programs);
    expect(status).toMatchObject({ melange: { state: "installed", duplicates: [] }, legacy: [] });
    expect(read(game, `Melange/backup/${backupId}/Melange.exe`)).toBe("the original launcher");
    await setup.restore(backupId as string);
    expect(treeOf(game)).toEqual(before);
  });

  test("from a release unzipped into the game folder, then uninstalls from there", async () => {
    const game = makeGame({ "plugins/melange.asi": originalAsi, "plugins/Melange.ini": "[Mine]" });
    const stock = treeOf(game);
    fs.cpSync(makeRelease(), game, { recursive: true });
    const setup = setupOf(game, game);
    const { status } = await setup.apply(install);
    expect(status).toMatchObject({
      payload: { fromGameFolder: true },
      melange: { state: "installed", duplicates: [] },
    });
    expect(read(game, "Melange.ini")).toBe("[Mine]");
    setup.setMelangeEnabled(false);
    expect(setup.status().melange.state).toBe("disabled");
    expect((await setup.apply(install)).status.melange.state).toBe("installed");
    await setup.apply(uninstall);
    expect(changedBetween(treeOf(game), stock)).toEqual(["Melange.ini"]);
  });

  test("uses a loader under another name, and asks before it replaces a dinput8.dll that is none", async () => {
    const beside = await installed({ "dsound.dll": ultimateLoader });
    expect(fs.existsSync(join(beside, "dinput8.dll"))).toBe(false);

    const game = makeGame({ "DINPUT8.DLL": reShade });
    const [setup, before] = [setupOf(game), treeOf(game)];
    expect(setup.plan(install)).toMatchObject({ needsChoice: "loader", refused: expect.stringContaining("ReShade") });
    await expect(setup.apply(install)).rejects.toThrow("ReShade");
    const { backupId } = await setup.apply({ ...install, replaceLoader: true });
    expect(fs.readFileSync(join(game, "DINPUT8.DLL")).equals(marked(ourLoader, "0.1.0"))).toBe(true);
    setup.deleteBackup(backupId as string);
    await setup.apply({ ...uninstall, removeData: true });
    expect(treeOf(game)).toEqual(before);
  });

  test("replaces only the samples that are as they were shipped", async () => {
    const samples = (text: string) =>
      Object.fromEntries(["edited", "deleted", "plain"].map((id) => [`Mods/${id}/a.lua`, text]));
    const game = makeGame();
    await setupOf(game, makeRelease("0.1.0", samples("old"))).apply(install);
    write(game, { "Mods/edited/notes.txt": "mine" });
    fs.rmSync(join(game, "Mods/deleted"), { recursive: true });
    const setup = setupOf(game, makeRelease("0.2.0", samples("new")));
    await setup.apply(install);
    expect([read(game, "Mods/edited/a.lua"), read(game, "Mods/plain/a.lua")]).toEqual(["old", "new"]);
    await setup.apply(uninstall);
    expect(fs.readdirSync(join(game, "Mods"))).toEqual(["edited"]);
  });

  test("mends a file that is damaged without changing size", async () => {
    const [game, release] = [await installed(), makeRelease()];
    const sound = treeOf(game);
    write(game, { "Melange/bin/node.dll": "NODE 0.1.0", "Melange/bin/stray.js": "" });
    await setupOf(game, release).apply({ action: "repair" });
    expect(treeOf(game)).toEqual(sound);
    fs.rmSync(join(game, "Melange/bin/node.dll"));
    expect(setupOf(game).status().melange).toMatchObject({ state: "damaged", damaged: ["Melange\\bin\\node.dll"] });
    expect(setupOf(game, game).plan({ action: "repair" }).refused).toMatch(/node\.dll is missing.*Extract the whole/);
  });

  test("refuses a downgrade, another build, a damaged download and a stale plan", async () => {
    const newer = setupOf(await installed({}, "0.3.0"));
    expect(newer.plan(install).needsChoice).toBe("downgrade");
    expect((await newer.apply({ ...install, allowDowngrade: true })).status.melange.version).toBe("0.1.0");
    await expect(setupOf(makeGame({ "WormsMayhem.exe": reShade })).apply(install)).rejects.toThrow("is not build");
    const game = makeGame();
    await expect(setupOf(game, write(makeRelease(), { "Melange.exe": "x" })).apply(install)).rejects.toThrow("damaged");
    const setup = setupOf(game);
    const { planId } = setup.plan(install);
    write(game, { "scripts/melange.asi": originalAsi });
    await expect(setup.apply(install, planId)).rejects.toMatchObject({ kind: "planChanged" });
    expect(fs.existsSync(join(game, "Melange"))).toBe(false);
  });
});

describe("uninstall", () => {
  test("leaves the game's and other mods' files as they were, in 4 GB mode too", async () => {
    const theirs = Object.fromEntries(Object.entries(livedIn).filter(([path]) => !/melange|oasis/i.test(path)));
    const game = makeGame({ ...theirs, "tools/theirs.exe": "tool" });
    const [setup, before] = [setupOf(game), treeOf(game)];
    await setup.apply(install);
    setup.setMemory(true);
    await setup.apply(uninstall);
    expect(treeOf(game)).toEqual({ ...before, "Melange.ini": expect.any(String) });
  });

  test("keeps our loader for plugins that have come to need it", async () => {
    const game = write(await installed(), { "plugins/WUM.Patch.asi": "patch" });
    expect((await setupOf(game).apply(uninstall)).status.loader.state).toBe("ual");
  });

  test("with removeData, moves settings and Store plugins to the backup, and leaves the player's own mods", async () => {
    const game = await installed({ ...livedIn, "Mods/own/main.lua": "mine" });
    const [setup, before] = [setupOf(game), treeOf(game)];
    const { backupId } = await setup.apply({ ...uninstall, removeData: true });
    expect(Object.keys(treeOf(game)).filter((path) => /^(mods|melange)/i.test(path))).toEqual(["Mods/own/main.lua"]);
    await setup.restore(backupId as string);
    expect(treeOf(game)).toEqual(before);
  });
});

describe("backups", () => {
  test("an older one restores a whole release, and only two old releases are kept", async () => {
    const game = await installed();
    const trees = [];
    for (const version of ["0.2.0", "0.3.0", "0.4.0"]) {
      await setupOf(game, makeRelease(version)).apply(install);
      trees.push(treeOf(game));
    }
    const setup = setupOf(game);
    const { backups } = setup.status();
    expect(backups).toHaveLength(3);
    await setup.restore(backups[1].id);
    expect(treeOf(game)).toEqual(trees[0]);
  });

  test("the original's open, and one that names a path outside the game does not", async () => {
    const manifest = (path: string) =>
      JSON.stringify({
        version: 1,
        created: "2026-10-01T10:00:00Z",
        action: "install",
        melange: "0.9.1",
        files: [{ path, op: "removed", sha256: "00", size: 3 }],
      });
    const game = makeGame({
      "Melange/backup/good/manifest.json": manifest("plugins\\WUMFix.asi"),
      "Melange/backup/good/plugins/WUMFix.asi": "old",
      "Melange/backup/bad/manifest.json": manifest("..\\outside.txt"),
      "Melange/backup/partial/manifest.json": manifest("gone.txt"),
    });
    const setup = setupOf(game);
    await setup.restore("good");
    expect(read(game, "plugins/WUMFix.asi")).toBe("old");
    for (const id of ["bad", "..", ""]) expect(() => setup.deleteBackup(id)).toThrow("There is no backup");
    await expect(setup.restore("partial")).rejects.toThrow("incomplete");
  });
});

test("Restore vanilla moves the frameworks that it knows, lists the rest, and can be undone", async () => {
  const game = await installed({
    ...livedIn,
    "opengl32.dll": reShade,
    "ReShade.ini": "",
    "notes.txt": "",
    "d3d9.dll": "?",
  });
  const documents = scratch({ "Melange/replays/wsr-1.wsr": "another match" });
  const setup = new Setup({ gameFolder: game, releaseFolder: game, documents });
  const before = treeOf(game);
  const plan = setup.vanillaPlan();
  expect(plan.groups.map(({ id }) => id).sort()).toEqual(["loader", "melange", "reshade", "wumpatch"]);
  expect(plan).toMatchObject({ unrecognised: ["d3d9.dll", "notes.txt"], overwrites: ["WUMPatch"], selfInGame: true });
  const { backupId } = await setup.vanillaApply(plan.planId);
  const left = ["Data/Tweak/LOCAL.XOM", "WormsMayhem.exe", "d3d9.dll", "local.cfg", "notes.txt"];
  expect(Object.keys(treeOf(game)).sort()).toEqual(left);
  expect(plan.files).toBe(Object.keys(before).length - left.length);
  expect(read(documents, "Melange/replays/wsr-1 (2).wsr")).toBe("a match");
  await setup.restore(backupId as string);
  expect(treeOf(game)).toEqual(before);
});

test("4 GB mode changes one bit and no identity, comes back after a verify, and spares another tool's bit", async () => {
  const game = await installed();
  const [setup, file] = [setupOf(game), join(game, "WormsMayhem.exe")];
  setup.setMemory(true);
  const patched = fs.readFileSync(file);
  expect(patched.filter((byte, index) => byte !== exe[index])).toHaveLength(1);
  expect(setup.status().game?.exe).toMatchObject({ sha256: sha256Of(exe), largeAddressAware: true });
  fs.writeFileSync(file, exe);
  expect([setup.beforeLaunch(), setup.beforeLaunch()]).toEqual(["applied", undefined]);
  setup.setMemory(false);
  expect(fs.readFileSync(file).equals(exe)).toBe(true);

  fs.writeFileSync(file, patched);
  for (const on of [true, false]) setup.setMemory(on);
  expect(readMemory(game)).toMatchObject({ enabled: false, active: true, byMelange: false });
});
