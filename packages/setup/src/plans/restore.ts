import { join } from "node:path";
import type { Backup } from "../backups.ts";
import { digestOf, has, kindOf, samePath, shown } from "../files.ts";
import { installedProgram, isProgram } from "../layout.ts";
import { releaseList } from "../release.ts";
import type { Draft } from "./draft.ts";

/** Undoes the change that made the backup. What the player has edited since then stays. */
export function planRestore(draft: Draft, game: string, { files, folder }: Backup): void {
  // A later release may have brought files that the backup knows nothing of.
  if (files.some(({ path }) => samePath(path, releaseList)))
    for (const path of installedProgram(game)) draft.change(path);
  for (const { path, op, sha256 } of files) {
    if (op !== "added") {
      if (!kindOf(join(folder, path))) draft.refuse(`The backup is incomplete: ${shown(path)} is missing from it.`);
      draft.change(path, { from: join(folder, path) });
    } else if (has(game, path) && (isProgram(path) || digestOf(game, path) === sha256)) draft.change(path);
  }
}
