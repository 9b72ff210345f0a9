import { chmodSync, lstatSync, readdirSync, readFileSync, renameSync, symlinkSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { listBackups } from "../backups.ts";
import {
  installed,
  livedIn,
  makeGame,
  makeRelease,
  reShade,
  scratch,
  setupOf,
  treeOf,
  write,
} from "../testing/folders.ts";
import { disk, killStates } from "../testing/steps.ts";

vi.mock("node:fs", async () => (await import("../testing/steps.ts")).watched());
afterEach(() => {
  disk.beforeWrite = undefined;
});

const failure = (code: string, path: string) => Object.assign(new Error(code), { code, path: `${path}` });
const everything = (folder: string) => [treeOf(folder, /^$/), readdirSync(folder, { recursive: true }).sort()];

describe.each([
  ["a first install", async () => makeGame(), "install"],
  ["an install over the original", async () => makeGame(livedIn), "install"],
  ["an install over ReShade", async () => makeGame({ "dinput8.dll": reShade }), "install"],
  ["an update", () => installed(), "install"],
  ["an uninstall", () => installed(livedIn), "uninstall"],
] as const)("%s", (_, prepare, action) => {
  const request = { action, replaceLoader: true };

  test("killed at any write, is found undone or done, with a backup that undoes it", async () => {
    const [game, release] = [await prepare(), makeRelease("0.2.0")];
    const [before, earlier] = [treeOf(game), listBackups(game).length];
    const states = await killStates(game, scratch(), () => setupOf(game, release).apply(request));
    const after = treeOf(game);
    let outcomes = "";
    for (const state of states) {
      const setup = setupOf(state, release);
      expect(setup.recover()).toBeUndefined();
      const backups = listBackups(state);
      const done = backups.length > earlier;
      expect(treeOf(state), state).toEqual(done ? after : before);
      outcomes += done ? "n" : "o";
      if (!outcomes.endsWith("on")) continue;
      await setup.restore(backups[0].id);
      expect(treeOf(state)).toEqual(before);
    }
    expect(outcomes).toMatch(/^o{5,}n{8,}$/);
  });

  test.each([
    ["ENOSPC", /^(mkdirSync|writeFileSync|createWriteStream)$/, /disk is full.*Nothing was changed/],
    ["EXDEV", /^renameSync$/, /another disk.*Nothing was changed/],
  ])("meeting %s at any write, changes nothing", async (code, writes, message) => {
    const game = await prepare();
    const [setup, before] = [setupOf(game, makeRelease("0.2.0")), everything(game)];
    for (let step = 0; ; step++) {
      let count = 0;
      disk.beforeWrite = (name, path) => {
        if (writes.test(name) && count++ === step) throw failure(code, path);
      };
      const error = await setup.apply(request).then(
        () => undefined,
        (thrown) => thrown,
      );
      if (!error) return expect([step > 5, count]).toEqual([true, step]);
      expect(error.message).toMatch(message);
      expect(everything(game), `step ${step}`).toEqual(before);
    }
  });
});

test("a kill while a locked file is rolling an update back leaves no mix either", async () => {
  const [game, updated, release] = [await installed(), await installed(), makeRelease("0.2.0")];
  await setupOf(updated, release).apply({ action: "install" });
  const before = treeOf(game);
  disk.beforeWrite = (name, from) => {
    if (name === "renameSync" && from === `${game}/Melange.exe`) throw failure("EBUSY", from);
  };
  const states = await killStates(game, scratch(), () =>
    expect(setupOf(game, release).apply({ action: "install" })).rejects.toThrow(/^Melange\.exe is in use/),
  );
  expect(treeOf(game)).toEqual(before);
  for (const state of states) {
    setupOf(state, release).recover();
    expect([before, treeOf(updated)]).toContainEqual(treeOf(state));
  }
});

test("a change that can be neither made nor undone says so, and is finished later", async () => {
  const game = await installed();
  const setup = setupOf(game, makeRelease("0.2.0"));
  let renames = 0;
  disk.beforeWrite = (name, from) => {
    if (name === "renameSync" && ++renames > 4) throw failure("EIO", from);
  };
  await expect(setup.apply({ action: "install" })).rejects.toMatchObject({ kind: "unfinished" });
  expect(setup.recover()).toMatch(/still unfinished/);
  disk.beforeWrite = undefined;
  expect(setup.recover()).toBeUndefined();
  expect(setup.status().melange).toMatchObject({ state: "installed", version: "0.2.0" });
});

test("a folder that only an administrator may change asks for one", async () => {
  const setup = setupOf(makeGame());
  disk.beforeWrite = (_, path) => {
    throw failure("EPERM", path);
  };
  await expect(setup.apply({ action: "install" })).rejects.toMatchObject({ kind: "needsAdmin" });
});

test("two changes at once are refused, but a dead holder's lock is not in the way", async () => {
  const lockOf = (pid: number) => ({ "Melange/setup/lock": JSON.stringify({ platform: process.platform, pid }) });
  const game = makeGame(lockOf(process.ppid));
  const [first, second] = [setupOf(game), setupOf(game)];
  await expect(first.apply({ action: "install" })).rejects.toMatchObject({ kind: "busy" });
  write(game, lockOf(2 ** 30));
  const running = first.apply({ action: "install" });
  for (const setup of [first, second]) {
    await expect(setup.apply({ action: "uninstall" })).rejects.toMatchObject({ kind: "busy" });
  }
  expect((await running).status.melange.state).toBe("installed");
});

describe("by Windows's rules", () => {
  const statsOf = (path: string) => lstatSync(path, { throwIfNoEntry: false });

  test("a Mods that is a junction outlasts an uninstall, though rmdir would delete it", async () => {
    const [game, elsewhere] = [await installed({ "Mods/mine/main.lua": "" }), join(scratch(), "Mods")];
    renameSync(join(game, "Mods"), elsewhere);
    symlinkSync(elsewhere, join(game, "Mods"), "junction");
    disk.beforeWrite = (name, path) => {
      if (name === "rmdirSync" && statsOf(path)?.isSymbolicLink()) unlinkSync(path);
    };
    await setupOf(game, makeRelease()).apply({ action: "uninstall" });
    expect(readdirSync(join(game, "Mods"))).toEqual(["mine"]);
  });

  test("a read-only melange.asi and loader are updated, though no rename may replace them", async () => {
    const [game, release, names] = [await installed(), makeRelease("0.2.0"), ["melange.asi", "dinput8.dll"]];
    for (const name of names) chmodSync(join(game, name), 0o444);
    disk.beforeWrite = (name, from, to) => {
      if (name === "renameSync" && !((statsOf(to)?.mode ?? 0o200) & 0o200)) throw failure("EPERM", from);
    };
    await setupOf(game, release).apply({ action: "install" });
    for (const name of names)
      expect(readFileSync(join(game, name)).equals(readFileSync(join(release, name)))).toBe(true);
  });
});
