// Setup with the shipped binaries. Its rules are tested in packages/setup, and Melange.exe's pages in launcher.test.ts.
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { version } from "@melange/core";
import { PlainClient } from "@melange/oasis/testing";
import { describeRelease, releaseList } from "@melange/setup/release";
import * as folders from "@melange/setup/testing";
import { disk, killStates } from "@melange/setup/testing/steps";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { buildBinary } from "../tools/build/mingw.ts";
import { cliFolder, root, shippedFolder, standInFolder } from "../tools/build/paths.ts";
import { type GameFolder, launch, openWindows, readMelangeLog, toWindowsPath, type Windows } from "./support/game.ts";

vi.mock("node:fs", async () => (await import("@melange/setup/testing/steps")).watched());

const { scratch, serveFeed, setupOf, treeOf, write } = folders;
const patience = { timeout: 60_000, interval: 100 };
const settled = /^Melange\/(backup|setup)\//;
const driven = "[Automation]\r\nEnabled=1\r\n";
let windows: Windows;
let release: string;

beforeAll(async () => {
  windows = await openWindows();
  release = fs.mkdtempSync(join(tmpdir(), "melange-release-"));
  for (const built of [shippedFolder, join(root, "dist", "launcher")]) fs.cpSync(built, release, { recursive: true });
  write(release, { [releaseList]: describeRelease(release, version) });
});

afterAll(async () => {
  await windows.close();
  fs.rmSync(release, { recursive: true, force: true });
});

function standIn(path: string, files: folders.Files): GameFolder {
  fs.cpSync(standInFolder, path, { recursive: true });
  const documents = scratch();
  const automationFile = join(documents, "Melange", "automation.json");
  const logFile = join(write(path, files), "Melange", "Melange.log");
  return { path, documents, automationFile, logFile, standIn: true, vanilla: false } as GameFolder;
}

async function start(folder: GameFolder, args: string[] = []) {
  const game = await launch(folder, { windows, fast: true, noDraw: true, args });
  onTestFinished(() => game.stop());
  return game;
}

async function compile(...sources: string[]) {
  const output = join(scratch(), "helper.exe");
  await buildBinary({ output, sources: sources.map((source) => join(root, source)) });
  return output;
}

test("melange install finds the game, which then runs Melange in 4 GB mode and hears of an update", async () => {
  const feed = await serveFeed({
    "/latest.json": JSON.stringify({ version: "99.0.0", zip: "new.zip", sha256: "0".repeat(64), size: 1 }),
  });
  const steamApps = ".local/share/Steam/steamapps";
  const home = scratch({ [`${steamApps}/compatdata/70600/pfx/user.reg`]: "" });
  const future =
    '{"spiceVersion":1,"id":"future","name":"F","version":"1.0.0","kind":"client-only","melange":{"range":">=3.0.0"}}';
  const folder = standIn(join(home, steamApps, "common/WormsXHD"), {
    "plugins/melange.asi": folders.originalAsi,
    "Melange.ini": `${driven}[Update]\r\nFeed=${feed.url}\r\n`,
    "Mods/future/spice.json": future,
  });
  const melange = (...args: string[]) => {
    const options = { encoding: "utf8", env: { PATH: process.env.PATH, HOME: home } } as const;
    const { stdout, stderr } = spawnSync(process.execPath, [join(cliFolder, "melange.cjs"), ...args], options);
    return stdout + stderr;
  };
  const before = treeOf(folder.path, /melange|^Mods/i);
  const { exe } = JSON.parse(melange("doctor", "--json"));
  expect(melange("install", "--from", release, "--4gb", "on")).toContain('WINEDLLOVERRIDES="dinput8=n,b" %command%');
  expect(JSON.parse(melange("doctor", "--json")).exe).toEqual({ ...exe, largeAddressAware: true });

  const game = await start(folder, ["/HIGHMEM"]);
  await game.ask("scene match");
  await game.ask("wait 5");
  expect(fs.readFileSync(`/proc/${game.program.pid}/maps`, "utf8")).toMatch(/^[89a-f]\w{7}-.*bridge\.node$/m);
  expect((await game.ask<any>("state.get")).worms).not.toEqual([]);
  expect(await game.ask("lua.eval return 6 * 7")).toMatchObject({ ok: true });
  await game.ask("scene menu");
  await expect.poll(() => readMelangeLog(folder), patience).toMatch(/in 4 GB mode.*Melange 99\.0\.0 is out/s);
  expect(melange("uninstall")).toContain("is running. Close it first.");
  expect(await game.quit()).toBe(0);

  expect([feed.requests, /ERROR/.exec(readMelangeLog(folder))]).toEqual([["/latest.json"], null]);
  expect(melange("uninstall")).toContain("Melange is uninstalled.");
  expect(treeOf(folder.path, /melange|^Mods|^XOM.*log$|^Net_/i)).toEqual(before);
  expect(folders.read(folder.path, "Mods/.incompatible/future/spice.json")).toBe(future);
});

test("after a kill at any write, the game's own start finds the old install or the new one", async () => {
  const finish = await compile("test/setup/finish.c", "host/shared/journal.c", "host/shared/paths.c");
  for (const game of [folders.makeGame(folders.livedIn), await folders.installed()]) {
    const [setup, before, into] = [setupOf(game, folders.makeRelease("0.2.0")), treeOf(game), scratch()];
    const states = await killStates(game, into, () => setup.apply({ action: "install" }));
    const after = treeOf(game);
    // The old melange.asi may be the original's, which knows no journal.
    const isNew = states.map((state) => treeOf(state)["melange.asi"] === after["melange.asi"]);
    const program = windows.start(finish, [], { cwd: into });
    await program.exited;
    expect(program.output()).toMatch(/^[01]*1[01]*$/);
    for (const [index, state] of states.entries()) {
      expect(treeOf(state, settled), state).toEqual(isNew[index] ? after : before);
    }
  }
});

test("a game that starts in the middle of an update finishes it, and runs the new Melange", async () => {
  const folder = standIn(scratch(), { "Melange.ini": driven });
  const old = folders.makeRelease("0.0.1", { "Melange/bin/main.cjs": "old" });
  await setupOf(folder.path, old).apply({ action: "install" });
  let renames = 0;
  disk.beforeWrite = (name) => {
    if (name === "renameSync" && ++renames > 2) throw new Error("killed");
  };
  await expect(setupOf(folder.path, release).apply({ action: "install" })).rejects.toThrow("half made");
  disk.beforeWrite = undefined;
  expect(folders.read(folder.path, "Melange/bin/main.cjs")).toBe("old");

  const game = await start(folder);
  expect(await game.quit()).toBe(0);
  const { steps } = setupOf(folder.path, release).plan({ action: "repair" });
  expect(steps.filter(({ op }) => op !== "keep")).toEqual([]);
});

test("a file that another Windows program holds stops Melange.exe's install, and nothing has changed", async () => {
  const game = await folders.installed({}, "0.0.1");
  const before = treeOf(game, /^$/);
  const holder = windows.start(await compile("test/log-export/helper.c"), ["lock", "Melange.exe"], { cwd: game });
  const launcher = windows.start(join(release, "Melange.exe"), ["--serve", "--game", toWindowsPath(game)]);
  await expect.poll(() => holder.output() + launcher.output(), patience).toMatch(/ready.*http\S+\s/s);
  using client = await PlainClient.greeted(/http\S+/.exec(launcher.output())?.[0] as string);
  const { planId } = await client.call("setup.plan", { action: "install" });
  const refusal = await client.call("setup.apply", { action: "install", planId }).catch((error) => error);
  expect(refusal.message ?? refusal.msg).toContain("Melange.exe is in use");
  expect(treeOf(game, /^$/)).toEqual(before);
});
