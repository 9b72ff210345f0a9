// What the game is given for a pack or a Test level.
import { join } from "node:path";
import type { ChunkSettings } from "../model/chunk.ts";

/** From the game's folder. The cache is the last search root, so its copy of a chunk is the one that runs. */
export const cacheRoot = "Melange/cache";
export const banksFolder: string = `${cacheRoot}/levels`;
export const testRoot = "Melange/erg/test";

export interface ShelvedLevel {
  readonly stem: string;
  readonly title: string;
  /** Its own, and then that of its Survivor copy. */
  readonly keys: readonly string[];
  /** As the game will run it. */
  chunk: ChunkSettings | undefined;
}

/** A search root, with the bank that registers its levels. Both are from the game's folder. */
export interface Shelf {
  readonly root: string;
  readonly bank: string;
  readonly levels: readonly ShelvedLevel[];
}

export const titleKey = (stem: string): string => `FETXT.${stem}`;

/** Whether a mod's map has ever been registered here, so that the save may still name one. */
export const usedBefore = (gameFolder: string): string => join(gameFolder, banksFolder);
