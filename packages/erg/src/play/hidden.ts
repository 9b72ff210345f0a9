// The pack maps that the player keeps out of the picker and the random pools. They stay registered, so a host who
// picks one can still play it with everyone.
import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { errorCode, Signal } from "@melange/core";
import { writeFileAtomic } from "@melange/core/files";

const pathIn = (gameFolder: string): string => join(gameFolder, "Melange", "hidden-levels.txt");

/** After `setLevelsHidden` in this process. */
export const onHiddenLevelsChange: Signal = new Signal();

/** Their stems. The file has one a line, and any other line is passed over. */
export function readHiddenLevels(gameFolder: string): Set<string> {
  try {
    const lines = readFileSync(pathIn(gameFolder), "utf8").split("\n");
    return new Set(lines.map((line) => line.trim().toLowerCase()).filter((line) => /^[a-z0-9_]{1,48}$/.test(line)));
  } catch (error) {
    if (errorCode(error) === "ENOENT") return new Set();
    throw error;
  }
}

/** Leaves the other stems as they are. */
export function setLevelsHidden(gameFolder: string, stems: Iterable<string>, hidden: boolean): void {
  const [path, all] = [pathIn(gameFolder), readHiddenLevels(gameFolder)];
  for (const stem of stems) all[hidden ? "add" : "delete"](stem);
  mkdirSync(dirname(path), { recursive: true });
  if (all.size === 0) rmSync(path, { force: true });
  else writeFileAtomic(path, `${[...all].sort().join("\r\n")}\r\n`);
  onHiddenLevelsChange.emit();
}
