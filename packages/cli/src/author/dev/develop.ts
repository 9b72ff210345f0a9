import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describeError } from "@melange/core";
import { stampOf, Watcher } from "@melange/sandbox";
import { detectGames } from "@melange/setup";
import type { ModFolder } from "@melange/thumper";
import { type GameFolder, launch, prepareGameFolder, prepareRealGame, type Windows } from "../../game/index.ts";
import { formatFinding } from "../finding.ts";
import { isTestFile, isTypeScript, listFiles, openMod } from "../mod-folder.ts";
import { bundlePackages } from "../packages.ts";
import { ModLog } from "./mod-log.ts";

export interface DevOptions {
  readonly game: string | undefined;
  readonly standIn: boolean;
  readonly scene: "menu" | "match";
  /** 0 for none. */
  readonly inspectPort: number;
}

const pollMilliseconds = 100;
/** The longest that a timer can wait: a game at a breakpoint is silent. */
const forEver = 2 ** 31 - 1;

/** The mod, and those that it depends on if they lie beside it. */
function foldersOf(mod: ModFolder, found = new Map<string, string>()): string[] {
  found.set(mod.id, mod.dir);
  for (const { id } of mod.manifest.dependencies) {
    const beside = join(dirname(mod.dir), id);
    if (!found.has(id) && existsSync(join(beside, "spice.json"))) foldersOf(openMod(beside), found);
  }
  return [...found.values()];
}

/** Under Linux the game belongs to Steam's Proton, which only Steam can start. */
function findInstalledGame(): string | undefined {
  const games = process.platform === "win32" ? detectGames({ self: undefined }) : [];
  return games.map(({ path }) => path).find((path) => existsSync(join(path, "melange.asi")));
}

export function prepareFolder(mod: ModFolder, { game, standIn, inspectPort }: DevOptions): GameFolder {
  const options = { mods: foldersOf(mod), settings: { "Dev.Mod": mod.id, "Dev.InspectPort": inspectPort } };
  const real = standIn ? undefined : (game ?? findInstalledGame());
  console.error(real ? `Starting the game in ${real}.` : "Starting the stand-in game.");
  return real ? prepareRealGame(real, options) : prepareGameFolder(options);
}

/** Bundles again whenever a script or `package.json` is saved. `node_modules` is not looked at. */
export async function keepPackagesBundled(mod: ModFolder): Promise<Disposable> {
  const stampsNow = (): Map<string, string> => {
    const files = listFiles(mod.dir).filter(
      (file) =>
        /^package(-lock)?\.json$/.test(file) ||
        (isTypeScript(file) && !isTestFile(file) && !file.startsWith("melange_modules/")),
    );
    return new Map(files.map((file) => [join(mod.dir, file), stampOf(join(mod.dir, file))]));
  };
  let stamps = stampsNow();
  let bundling = Promise.resolve();
  const bundle = (): void => {
    stamps = stampsNow();
    bundling = bundling
      .then(async () => {
        for (const finding of await bundlePackages(mod)) console.log(formatFinding(finding));
      })
      .catch((error: unknown) => console.log(describeError(error)));
  };
  bundle();
  await bundling;
  const watcher = new Watcher({ dir: mod.dir, stamps: () => stamps, onSaved: bundle }, console);
  watcher.refresh();
  return watcher;
}

/** Runs the game until it is closed, and prints the mod's log meanwhile. Gives the game's exit code. */
export async function develop(
  mod: ModFolder,
  folder: GameFolder,
  windows: Windows,
  { scene }: DevOptions,
): Promise<number> {
  const earlier = existsSync(folder.logFile) ? readFileSync(folder.logFile, "latin1").slice(0, 200) : undefined;
  const log = new ModLog(folder.logFile, mod);
  let isThisRuns = earlier === undefined;
  const print = (): void => {
    // The loader begins the log anew, and its first line has the time.
    isThisRuns ||= existsSync(folder.logFile) && readFileSync(folder.logFile, "latin1").slice(0, 200) !== earlier;
    if (isThisRuns) for (const line of log.readNew()) console.log(line);
  };
  const timer = setInterval(print, pollMilliseconds);
  try {
    await using game = await launch(folder, { windows, scene, expectMelange: false, timeoutMs: forEver });
    const unseen = process.platform !== "win32" && !process.env.DISPLAY ? ", on a virtual display" : "";
    console.error(
      `The game is running in ${folder.path}${unseen}. Save a file of ${mod.id} to reload it. Ctrl+C ends it.`,
    );
    return await game.exited;
  } finally {
    clearInterval(timer);
    print();
  }
}
