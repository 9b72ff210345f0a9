import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve, sep } from "node:path";
import { removeTree } from "@melange/core";
import { Failure } from "../failure.ts";
import { type BuildOutput, findBuildOutput } from "./build-output.ts";
import { type Copies, filesOf, syncCopies } from "./copies.ts";
import { applySettings, type SettingValues } from "./ini.ts";
import { localStoreSettings } from "./local-store.ts";
import { identifyMods, keepOnly, restoreMods } from "./mod-links.ts";

export const gameExe = "WormsMayhem.exe";

export interface GameFolderOptions {
  /** Made if absent, and kept. Without it the folder is temporary. */
  readonly dir?: string;
  /** Mod folders. Only these are then present, linked and enabled. */
  readonly mods?: readonly string[];
  /** Written to `Melange.ini`: `{ "Logging.Levels": "*:debug" }`. */
  readonly settings?: SettingValues;
  /** Leaves Melange out. */
  readonly vanilla?: boolean;
  /** Whether copies of the sample mods are present. By default they are, unless `mods` is given. */
  readonly samples?: boolean;
  readonly build?: BuildOutput;
}

export interface GameFolder extends Disposable {
  readonly path: string;
  /** What Melange takes for the Documents folder. */
  readonly documents: string;
  readonly logFile: string;
  readonly automationFile: string;
  readonly standIn: boolean;
  readonly vanilla: boolean;
  /** Deletes the folder if it is temporary. */
  release(): void;
}

/** What we put into a scratch folder, which is all that we may replace or remove there. */
interface Ledger {
  readonly copies: Copies;
  readonly links: readonly string[];
}

export function melangeFiles(path: string, documents: string): Pick<GameFolder, "logFile" | "automationFile"> {
  return {
    logFile: join(path, "Melange", "Melange.log"),
    automationFile: join(documents, "Melange", "automation.json"),
  };
}

function refuseRealInstall(path: string): void {
  if (!fs.existsSync(path)) return;
  if (!fs.statSync(path).isDirectory()) throw new Failure(`${path} is a file, so it cannot be the game folder.`);
  const exe = fs.readdirSync(path).find((name) => name.toLowerCase() === gameExe.toLowerCase());
  if (exe && !fs.readFileSync(join(path, exe)).includes("MelangeStandIn")) {
    throw new Failure(`${path} holds a real game, which a scratch folder would overwrite. Start it with --game.`);
  }
}

function wantedFiles(options: GameFolderOptions): Map<string, string> {
  const { build = findBuildOutput(), vanilla, mods, samples = !mods } = options;
  const needed = [join(build.standIn, gameExe), ...(vanilla ? [] : [join(build.melange, "melange.asi")])];
  const missing = needed.find((file) => !fs.existsSync(file));
  if (missing) throw new Failure(`${missing} is not built yet. Run "npm run build".`);
  return new Map([
    ...filesOf(build.standIn),
    ...(vanilla ? [] : filesOf(build.melange)),
    ...(samples && !vanilla ? filesOf(build.samples, "Mods") : []),
  ]);
}

function isProgram(name: string): boolean {
  return /\.(exe|dll|asi)$/.test(name) || name.startsWith(join("Melange", "bin") + sep);
}

/** Puts the stand-in, Melange and mods together in a scratch folder. What the user changed in one is kept. */
export function prepareGameFolder(options: GameFolderOptions = {}): GameFolder {
  const { dir, settings, vanilla = false } = options;
  const wanted = wantedFiles(options);
  if (dir !== undefined) refuseRealInstall(resolve(dir));
  const path = dir === undefined ? fs.mkdtempSync(join(tmpdir(), "melange-game-")) : resolve(dir);
  const documents = join(path, "Documents");
  const modsFolder = join(path, "Mods");
  const release = (): void => {
    if (dir === undefined) removeTree(path, 5);
  };

  try {
    fs.mkdirSync(documents, { recursive: true });
    const ledgerFile = join(path, ".melange-run.json");
    const before: Ledger = fs.existsSync(ledgerFile)
      ? JSON.parse(fs.readFileSync(ledgerFile, "utf8"))
      : { copies: {}, links: [] };
    restoreMods(modsFolder, before.links);
    const mods = options.mods && identifyMods(options.mods);
    const copies = syncCopies(path, wanted, before.copies, isProgram, [...(mods?.values() ?? [])]);
    fs.mkdirSync(modsFolder, { recursive: true });
    const links = mods ? keepOnly(modsFolder, mods) : [];
    fs.writeFileSync(ledgerFile, JSON.stringify({ copies, links } satisfies Ledger));
    if (!vanilla)
      applySettings(join(path, "Melange.ini"), { "Automation.Enabled": 1, ...localStoreSettings(path), ...settings });
  } catch (error) {
    release();
    throw error;
  }
  return {
    path,
    documents,
    ...melangeFiles(path, documents),
    standIn: true,
    vanilla,
    release,
    [Symbol.dispose]: release,
  };
}
