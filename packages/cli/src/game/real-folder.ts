import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { defineSettings, removeTree, renamePatiently, Settings, setting } from "@melange/core";
import { Failure } from "../failure.ts";
import { type GameFolder, type GameFolderOptions, gameExe, melangeFiles } from "./folder.ts";
import { applySettings, type SettingValues } from "./ini.ts";
import { identifyMods, keepOnly } from "./mod-links.ts";
import { toWindowsPath } from "./windows.ts";

export interface RealGameOptions extends Pick<GameFolderOptions, "mods" | "settings"> {
  /** Whether verbs will be sent, which needs the automation socket. */
  readonly driven?: boolean;
}

/** Where an ASI loader looks. */
const loaderFolders = [".", "scripts", "plugins"];

function findMelange(path: string): string {
  if (!fs.existsSync(join(path, gameExe))) {
    throw new Failure(`There is no ${gameExe} in ${path}. Give the game's folder, steamapps\\common\\WormsXHD.`);
  }
  if (loaderFolders.some((folder) => fs.existsSync(join(path, folder, "melange.asi"))))
    return join(path, "Melange.ini");
  throw new Failure(`Melange is not installed in ${path}. Copy what is in dist/game there first.`);
}

function automationIsOn(iniFile: string): boolean {
  const settings = new Settings(iniFile);
  const { Enabled } = settings.read(defineSettings("Automation", "", { Enabled: setting.bool(false, "") }));
  settings.save();
  return Enabled;
}

/** Puts `draft` in the place of the player's settings, and gives the way back. */
function borrow(iniFile: string, draft: string): () => void {
  const backup = `${iniFile}.before-run`;
  if (fs.existsSync(backup)) {
    throw new Failure(
      `Another run is under way, or was cut short, and keeps your settings in ${backup}. ` +
        "Rename that file to Melange.ini to have them back, or delete it.",
    );
  }
  const existed = fs.existsSync(iniFile);
  if (existed) renamePatiently(iniFile, backup);
  const putBack = (): void => (existed ? renamePatiently(backup, iniFile) : fs.rmSync(iniFile, { force: true }));
  try {
    fs.copyFileSync(draft, iniFile);
  } catch (error) {
    putBack();
    throw error;
  }
  return putBack;
}

/**
 * Readies a player's own install. Documents and any `mods` are in a temporary folder, and `Melange.ini` is changed
 * only for `settings` and `mods`, until `release`.
 */
export function prepareRealGame(dir: string, options: RealGameOptions = {}): GameFolder {
  const path = resolve(dir);
  const iniFile = findMelange(path);
  const mods = options.mods && identifyMods(options.mods);
  const documents = fs.mkdtempSync(join(tmpdir(), "melange-game-"));
  let putBack: (() => void) | undefined;
  const release = (): void => {
    putBack?.();
    putBack = undefined;
    removeTree(documents, 5);
  };

  try {
    const modsFolder = join(documents, "Mods");
    if (mods) {
      fs.mkdirSync(modsFolder);
      keepOnly(modsFolder, mods);
    }
    const settings: SettingValues = {
      ...options.settings,
      ...(mods && { "Thumper.ModsDir": toWindowsPath(modsFolder) }),
    };
    const draft = join(documents, "Melange.ini");
    if (fs.existsSync(iniFile)) fs.writeFileSync(draft, fs.readFileSync(iniFile));
    applySettings(draft, settings);
    if (options.driven && !automationIsOn(draft)) {
      throw new Failure(
        `A script needs Melange's automation socket, which is off in ${iniFile}. ` +
          "Add --set Automation.Enabled=1 to turn it on for this run only.",
      );
    }
    if (Object.keys(settings).length > 0) putBack = borrow(iniFile, draft);
  } catch (error) {
    release();
    throw error;
  }
  return {
    path,
    documents,
    ...melangeFiles(path, documents),
    standIn: false,
    vanilla: false,
    release,
    [Symbol.dispose]: release,
  };
}
