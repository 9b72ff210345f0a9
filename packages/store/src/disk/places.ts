import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { makeHiddenFolder } from "@melange/core/files";

/** All that a job needs to know of an install. */
export interface Places {
  readonly mods: string;
  readonly documents: string;
  /** It holds `Melange.ini` and the `Melange` folder. */
  readonly home: string;
}

export const storePath = ({ mods }: Places, ...names: string[]): string => join(mods, ".store", ...names);

export const uniqueName = (id: string): string => `${id}-${crypto.randomUUID().slice(0, 8)}`;

/** Gives `.store`, or a folder in it. */
export function makeStoreFolder(places: Places, ...names: string[]): string {
  const root = storePath(places);
  makeHiddenFolder(root);
  mkdirSync(join(root, ...names), { recursive: true });
  return join(root, ...names);
}
