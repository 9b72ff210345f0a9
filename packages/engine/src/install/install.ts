import { relative } from "node:path";
import { type FoundFile, filesIn, locate, statOf } from "./files.ts";

export const gameExe = "WormsMayhem.exe";

/** Where one copy of the game, and the Melange in it, keep their files. */
export interface Install {
  readonly gameFolder: string;
  /** Holds `Melange.ini` and the `Melange` folder. */
  readonly homeFolder: string;
  /** The player's Documents folder, if it is known. */
  readonly documents?: string | undefined;
}

/** Where an ASI loader looks, in its order. */
export function pluginFolders(gameFolder: string): string[] {
  return [gameFolder, locate(gameFolder, "scripts"), locate(gameFolder, "plugins")];
}

/** Each `.asi` plugin in the order it is loaded, named from the game folder. */
export function findPlugins(gameFolder: string): FoundFile[] {
  return pluginFolders(gameFolder).flatMap((folder) =>
    filesIn([folder], /\.asi$/i)
      .map((file) => ({ ...file, name: relative(gameFolder, file.path).replaceAll("/", "\\") }))
      .sort((a, b) => a.name.localeCompare(b.name, "en")),
  );
}

/** Chooses the home folder as the loader does. */
export function findInstall(gameFolder: string, documents: string | undefined): Install {
  const first = pluginFolders(gameFolder).find((folder) => statOf(locate(folder, "melange.asi")));
  const homeFolder = first && statOf(locate(first, "Melange", "bin")) ? first : gameFolder;
  return { gameFolder, homeFolder, documents };
}

/** Where `Melange.log` and the dumps go: by the game or, when that cannot be written, in Documents. */
export function dataFolders({ homeFolder, documents }: Install): string[] {
  return [homeFolder, ...(documents ? [documents] : [])].map((folder) => locate(folder, "Melange"));
}

export function findTextLog(install: Install): FoundFile | undefined {
  return filesIn(dataFolders(install), /^Melange\.log$/i)[0];
}

/** The engine's own log, which has the computer's name in its name. */
export const engineLogName = /^XOM[^-]*-(.+)\.log$/i;
