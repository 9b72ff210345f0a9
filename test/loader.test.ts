// The shipped loader in the places and conditions that players have.
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { buildBinary } from "../tools/build/mingw.ts";
import { root } from "../tools/build/paths.ts";
import {
  type Game,
  type GameFolder,
  gameFolder,
  type LaunchOptions,
  readMelangeLog,
  scratchFolder,
  startGame,
} from "./support/game.ts";
import { modFolder } from "./support/mods.ts";

const quick = { fast: true, noDraw: true, scene: "match" } as const;
const onLinux = process.platform === "linux";
const fixture = (name: string) => join(import.meta.dirname, "loader", name);

const mods = () => [
  modFolder("in-lua", { "main.lua": 'wum.log.info("alive in Lua")' }),
  modFolder("in-ts", { "main.ts": 'wum.log.info("alive in TypeScript" as string);' }),
];

/** Mods run in both languages, the worker answers, and the game leaves cleanly. */
async function expectToWork(folder: GameFolder, options: LaunchOptions = {}) {
  const game = await startGame(folder, { ...quick, ...options });
  expect(await game.ask("log.find alive in")).toHaveLength(2);
  expect(await game.ask("build")).toMatchObject({ game: "stand-in", exe: { size: expect.any(Number) } });
  const modules = await game.ask<{ state: string }[]>("modules.list");
  expect(modules.filter(({ state }) => state === "failed")).toEqual([]);
  expect(await game.quit()).toBe(0);
}

function move(folder: GameFolder, names: string[], subfolder: string) {
  fs.mkdirSync(join(folder.path, subfolder), { recursive: true });
  for (const name of names) fs.renameSync(join(folder.path, name), join(folder.path, subfolder, name));
}

function installAsiLoader(folder: GameFolder, compileFlags: string[] = []) {
  return buildBinary({
    output: join(folder.path, "dinput8.dll"),
    sources: [fixture("asi-loader.c"), ...["image.c", "paths.c"].map((name) => join(root, "host", "shared", name))],
    compileFlags,
    linkFlags: ["-shared", "-Wl,--kill-at"],
  });
}

describe("Melange runs", () => {
  test("in a non-ASCII folder, from another working directory, whatever NODE_OPTIONS says", async () => {
    const elsewhere = scratchFolder({ "package.json": "{ broken", "hijack.js": "process.abort()" });
    const folder = gameFolder({ dir: join(scratchFolder(), "Игры", "虫 (x86) #1"), mods: mods() });
    const env = { NODE_OPTIONS: "--require ./hijack.js --no-such-flag", NODE_PATH: ".", UV_THREADPOOL_SIZE: "128" };
    await expectToWork(folder, { cwd: elsewhere, env });
    expect(fs.readdirSync(elsewhere).filter((name) => !/^XOM/.test(name))).toHaveLength(2);
  });

  test("from its code cache, and with a damaged one", async () => {
    const folder = gameFolder();
    const cache = join(folder.path, "Melange", "cache", "main.bin");
    const cacheAfterRun = async () => {
      const game = await startGame(folder, { noDraw: true, fast: true });
      expect(await game.ask("log.find is running on Node")).toHaveLength(1);
      await game.quit();
      return fs.readFileSync(cache);
    };
    const first = await cacheAfterRun();
    const written = fs.statSync(cache).mtimeMs;
    await cacheAfterRun();
    expect(fs.statSync(cache).mtimeMs).toBe(written);
    first[first.length >> 1] ^= 0x10;
    fs.writeFileSync(cache, first);
    expect((await cacheAfterRun()).equals(first)).toBe(false);
  });

  test("with melange.asi alone in plugins", async () => {
    const folder = gameFolder({ mods: mods() });
    move(folder, ["melange.asi"], "plugins");
    await expectToWork(folder);
  });

  test("with all its files in scripts, under Ultimate ASI Loader's way of loading", async () => {
    const folder = gameFolder({ mods: mods() });
    move(folder, ["melange.asi", "Melange.ini", "Melange"], "scripts");
    await installAsiLoader(folder);
    await expectToWork(folder);
    expect(fs.existsSync(join(folder.path, "scripts", "Melange", "Melange.log"))).toBe(true);
  });

  test("once, when two copies are loaded under the loader lock", async () => {
    const folder = gameFolder({ mods: mods() });
    fs.cpSync(join(folder.path, "melange.asi"), join(folder.path, "plugins", "melange.asi"));
    await installAsiLoader(folder, ["-DFROM_DLL_MAIN"]);
    await expectToWork(folder);
    expect(readMelangeLog(folder).match(/is running on Node/g)).toHaveLength(1);
  });

  test("in a process with no standard handles", async () => {
    const folder = gameFolder({ mods: mods() });
    const output = join(folder.path, "detached.exe");
    await buildBinary({ output, sources: [fixture("detached.c")], linkFlags: ["-mwindows"] });
    await expectToWork(folder, { exe: "detached.exe" });
  });

  test.runIf(onLinux)("in a 64-bit Wine prefix", () => expectToWork(gameFolder({ mods: mods() }), { arch: "win64" }));

  test.runIf(onLinux)("in a read-only game folder, with its log in Documents", async () => {
    const folder = gameFolder({ mods: mods() });
    if (process.getuid?.() === 0) {
      // Root may write anywhere, unless it gives that right up.
      const shim = scratchFolder();
      for (const name of ["wine", "wineserver"]) {
        const real = execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();
        const script = `#!/bin/sh\nexec setpriv --bounding-set=-dac_override ${real} "$@"\n`;
        fs.writeFileSync(join(shim, name), script, { mode: 0o755 });
      }
      vi.stubEnv("PATH", `${shim}${delimiter}${process.env.PATH}`);
      onTestFinished(() => void vi.unstubAllEnvs());
    }
    execFileSync("chmod", ["-R", "a-w", folder.path]);
    execFileSync("chmod", ["u+w", folder.documents]);
    onTestFinished(() => void execFileSync("chmod", ["-R", "u+w", folder.path]));
    await expectToWork(folder);
    expect(fs.existsSync(folder.logFile)).toBe(false);
    expect(fs.readFileSync(join(folder.documents, "Melange", "Melange.log"), "utf8")).toContain("alive in Lua");
  });
});

describe("the game starts, and one message names the file", () => {
  async function messageBoxes(game: Game) {
    const output = join(scratchFolder(), "messages.exe");
    await buildBinary({ output, sources: [fixture("messages.c")] });
    const program = game.windows.start(output);
    await program.exited;
    return program.output().match(/.+/g) ?? [];
  }

  function flipMiddleByte(path: string) {
    const content = fs.readFileSync(path);
    content[content.length >> 1] ^= 0x10;
    fs.writeFileSync(path, content);
  }

  test.each([
    ["node.dll", "missing", fs.rmSync],
    ["node.dll", "damaged", flipMiddleByte],
    ["runtime.cjs", "missing", fs.rmSync],
    ["main.cjs", "damaged", (path: string) => fs.truncateSync(path, 5000)],
  ])("when %s is %s", async (name, problem, spoil) => {
    const folder = gameFolder();
    spoil(join(folder.path, "Melange", "bin", name));
    const game = await startGame(folder, { noDraw: true, expectMelange: false });
    const naming = expect.stringContaining(`${name} is ${problem}`);
    await expect.poll(() => messageBoxes(game), { timeout: 30_000 }).toEqual([naming]);
    expect(await game.ask("wait 10")).toBeGreaterThan(10);
    expect(await game.quit()).toBe(0);
    expect(readMelangeLog(folder).trim().split("\n")).toEqual([naming]);
  });
});
