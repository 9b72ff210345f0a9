import { join, resolve } from "node:path";
import type { Pack } from "../files/install.ts";

/** Where Erg reads and writes. It travels to the worker with each task. */
export interface Places {
  readonly gameFolder: string;
  readonly modsFolder: string;
  /** `Melange/erg` in the player's Documents. */
  readonly ergFolder: string;
  readonly projectsFolder: string;
  /** Every mod, with or without maps. */
  readonly mods: readonly Pack[];
}

export interface Surroundings {
  readonly gameFolder: string;
  readonly documentsFolder: string;
  /** `[Erg] ProjectsDir`. */
  readonly projectsDir?: string;
  readonly thumper: {
    readonly modsFolder: string;
    readonly mods: readonly { readonly id: string; readonly dir: string; readonly manifest: Pick<Pack, "levels"> }[];
  };
}

export const ergFolderIn = (documentsFolder: string): string => join(documentsFolder, "Melange", "erg");
export const testFolderIn = (gameFolder: string): string => join(gameFolder, "Melange", "erg", "test");

export function placesOf({ gameFolder, documentsFolder, projectsDir, thumper }: Surroundings): Places {
  const ergFolder = ergFolderIn(documentsFolder);
  const projectsFolder = projectsDir ? resolve(gameFolder, projectsDir) : join(ergFolder, "projects");
  const mods = thumper.mods.map(({ id, dir, manifest }) => ({ id, dir, levels: manifest.levels }));
  return { gameFolder, modsFolder: thumper.modsFolder, ergFolder, projectsFolder, mods };
}
