import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { writeFileAtomic } from "@melange/core/files";
import { locate } from "@melange/thumper/mod-files";
import { levelPaths, shadowPaths } from "../model/names.ts";
import { banksFolder, cacheRoot, testRoot } from "./shelf.ts";

/** The game trusts its cached shadows, so they are deleted if the land has changed since the level last started. */
export function dropStaleShadows(gameFolder: string, root: string, stem: string): void {
  const { xan, hmp } = levelPaths(stem);
  const stats = [xan, hmp]
    .flatMap((path) => locate({ dir: join(gameFolder, root) }, path) ?? [])
    .map((path) => statSync(path));
  const stamp = stats.map(({ size, mtimeMs, ctimeMs }) => `${size} ${mtimeMs} ${ctimeMs}`).join("\n");
  const stampFile = join(gameFolder, banksFolder, `${stem}.stamp`);
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;
  for (const folder of [root, cacheRoot, testRoot]) {
    for (const path of shadowPaths(stem)) rmSync(join(gameFolder, folder, path), { force: true });
  }
  writeFileAtomic(stampFile, stamp);
}
