import { readFileSync, statSync } from "node:fs";
import { find, sha256 } from "../files/disk.ts";
import { mostKilobytes } from "./archive.ts";
import { ImportFailure } from "./failure.ts";
import { folded } from "./names.ts";

/** A map's files from the player's own game, by their extensions, if each is exactly the one that the recipe pins. */
export function readPinned(gameFolder: string, pins: Readonly<Record<string, string>>): Record<string, Buffer> {
  const files = Object.entries(pins).map(([path, hash]) => {
    const found = find(find(gameFolder, "Data") ?? gameFolder, path);
    const bytes = found && statSync(found).size <= mostKilobytes.xan * 1024 ? readFileSync(found) : undefined;
    if (bytes && sha256(bytes) === hash) return [folded(path.slice(-3)), bytes];
    const name = `Data\\${path.replaceAll("/", "\\")}`;
    const fault = found ? "is not the one that the game came with" : "is missing";
    throw new ImportFailure("vanilla", `Your game's ${name} ${fault}. Have Steam verify the game's files.`);
  });
  return Object.fromEntries(files);
}
