import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { removeIfPossible } from "@melange/core";
import { oldOf, stageOf } from "./moves.ts";
import { type Places, storePath } from "./places.ts";
import { readPending } from "./records.ts";

/** Until then a download or a stage may be the work in hand of another program, such as `melange store`. */
const abandonedMilliseconds = 3_600_000;

/** Deletes what no waiting change needs. `ours` are stages that the caller has done with. */
export function tidy(places: Places, ours: readonly string[] = []): void {
  const needed = readPending(places).flatMap((change) => [oldOf(places, change), stageOf(places, change)]);
  for (const kind of ["old", "stage", "dl"]) {
    const folder = storePath(places, kind);
    for (const name of existsSync(folder) ? readdirSync(folder) : []) {
      const path = join(folder, name);
      // A pack's place is its plugin's, with a number after it.
      if (needed.includes(path.replace(/\.\d$/, ""))) continue;
      const age = Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
      const isDone = kind === "old" || ours.includes(`stage\\${basename(path)}`) || age > abandonedMilliseconds;
      if (isDone) removeIfPossible(path);
    }
  }
}
