// The replays folder, and the names in it.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { errorCode } from "@melange/core";

export const replaysFolder = (documents: string): string => join(documents, "Melange", "replays");

export const recordingName = /^wsr-.*\.wsr$/i;
export const bundleName = /^desync-.*\.zip$/i;
/** Any recording or bundle directly in the folder, such as one that another player has sent. */
export const servedName = /^(?!.*\.\.)[^/\\:]{1,196}\.(?:wsr|zip)$/i;

export const pinOf = (path: string): string => `${path}.pinned`;

export interface FoundFile {
  readonly name: string;
  readonly bytes: number;
  /** Of its last write, in Unix milliseconds. */
  readonly time: number;
}

/** Newest first. */
export function filesIn(folder: string, pattern: RegExp): FoundFile[] {
  let names: string[];
  try {
    names = readdirSync(folder);
  } catch (error) {
    if (errorCode(error) === "ENOENT" || errorCode(error) === "ENOTDIR") return [];
    throw error;
  }
  return names
    .filter((name) => pattern.test(name))
    .flatMap((name) => {
      const stat = statSync(join(folder, name), { throwIfNoEntry: false });
      return stat?.isFile() ? { name, bytes: stat.size, time: stat.mtimeMs } : [];
    })
    .sort((a, b) => b.time - a.time || b.name.localeCompare(a.name, "en", { numeric: true }));
}
