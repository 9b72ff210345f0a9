// What the cache holds for a level must follow its files, which an author may build again while the game runs.
import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { writeFileAtomic } from "@melange/core/files";
import { locate } from "@melange/thumper/mod-files";
import { checkChunk, generateChunk, maxChunkBytes } from "../model/chunk.ts";
import { levelPaths, shadowPaths } from "../model/names.ts";
import { banksFolder, cacheRoot, type ShelvedLevel, testRoot } from "./shelf.ts";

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

/** Serves a pack's chunk as it now is. If that throws, the one that was last accepted stays. */
export function refreshChunk(gameFolder: string, root: string, level: ShelvedLevel): void {
  const { lub } = levelPaths(level.stem);
  const file = locate({ dir: join(gameFolder, root) }, lub);
  if (!level.chunk || !file || statSync(file).size > maxChunkBytes) return;
  const { settings, text } = checkChunk(level.stem, readFileSync(file, "utf8"));
  if (text === generateChunk(level.stem, level.chunk)) return;
  writeFileAtomic(join(gameFolder, cacheRoot, lub), text);
  level.chunk = settings;
}
