// The captures on disk. It needs no game.
import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { CommandError, describeError, errorCode } from "@melange/core";
import type { CaptureFile } from "./methods.ts";

/** `chosen` is `[MirageTrace] CaptureDir`. */
export function captureFolder(chosen: string, gameFolder: string, documentsFolder: string): string {
  return chosen ? resolve(gameFolder, chosen) : join(documentsFolder, "Melange", "captures");
}

/** Newest first. */
export function listCaptures(folder: string): CaptureFile[] {
  try {
    const files = readdirSync(folder).flatMap((name) => {
      const found = name.endsWith(".mcap") ? statSync(join(folder, name), { throwIfNoEntry: false }) : undefined;
      return found?.isFile() ? { name, bytes: found.size, time: Math.round(found.mtimeMs) } : [];
    });
    return files.sort((a, b) => b.time - a.time);
  } catch (error) {
    if (errorCode(error) === "ENOENT") return [];
    throw new CommandError(`${folder} cannot be read: ${describeError(error)}`);
  }
}
