import { buildLevel } from "../files/build.ts";
import { about, type Files, find, readUtf8, writeFiles } from "../files/disk.ts";
import { Install, packLevelsFolder } from "../files/install.ts";
import type { BuiltPack } from "../methods.ts";
import { packStem } from "../model/names.ts";
import { parsePatch } from "../model/patch.ts";
import { LevelError } from "../model/problem.ts";
import { limits } from "../model/values.ts";
import { readManifest } from "./manifest.ts";
import type { Places } from "./places.ts";
import { requirePlayable } from "./playable.ts";

/** Builds every level of a pack that has a patch, and writes nothing unless all of them build. */
export function buildPack({ gameFolder, mods }: Places, { modId }: { modId: string }): BuiltPack {
  const dir = mods.find(({ id }) => id === modId)?.dir;
  const declared = dir ? readManifest(dir)?.levels : undefined;
  if (!dir || !declared?.length) throw new LevelError(`there is no mod ${modId} with maps`);
  const install = new Install(gameFolder, mods);
  const pack: BuiltPack = {
    modId,
    dir,
    levels: [],
    skipped: declared.flatMap(({ slug, source }) => (source ? [] : slug)),
  };
  const [files, stale]: [Files, string[]] = [new Map(), []];
  const inPack = (path: string): string => `${packLevelsFolder}/${path}`;
  for (const { slug, source, chunk = false } of declared) {
    if (!source) continue;
    const stem = packStem(modId, slug);
    const level = about(source, () => {
      const path = find(dir, source);
      if (!path) throw new LevelError(`it is missing. Reinstall ${modId}`, "refused");
      const { base, edited } = install.open({ ...parsePatch(readUtf8(path, limits.patchBytes)), stem });
      requirePlayable(install, edited.scene);
      const built = buildLevel(base, edited, { alwaysChunk: chunk });
      if (built.hasChunk && !chunk)
        throw new LevelError(`it needs a chunk, so spice.json must give ${slug} "chunk": true`, "refused");
      return built;
    });
    for (const [path, data] of level.files) files.set(inPack(path), data);
    stale.push(...level.stale.map(inPack));
    pack.levels.push({ slug, stem, files: [...level.files.keys()].map(inPack) });
  }
  writeFiles(dir, files, stale);
  return pack;
}
