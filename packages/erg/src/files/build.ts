import { chunkSettingsOf, generateChunk, needsChunk } from "../model/chunk.ts";
import type { Level } from "../model/level.ts";
import { levelPaths, shadowPaths } from "../model/names.ts";
import { writeSurround } from "../model/surround.ts";
import { editDatabank } from "./bank.ts";
import { about, type Files } from "./disk.ts";
import { editLandscape } from "./landscape.ts";
import type { Base } from "./unpack.ts";

export interface BuiltLevel {
  /** By their paths from a search root of the game's. */
  readonly files: Files;
  /** All that an earlier build or the game may have left there under this stem. */
  readonly stale: readonly string[];
  readonly hasChunk: boolean;
}

/** The files of an edit that `applyPatch` gave, named after its stem. The same edit always gives the same bytes. */
export function buildLevel(base: Base, edited: Level, { alwaysChunk = false } = {}): BuiltLevel {
  const { scene, surround } = edited;
  const paths = levelPaths(scene.stem);
  const materials = scene.databank.materialFile === base.scene.databank.materialFile ? base.ownMaterials : undefined;
  const databank = { ...scene.databank, ...(materials && { materialFile: paths.txt.replace("/", "\\") }) };
  const chunk = chunkSettingsOf(scene);
  const hasChunk = alwaysChunk || needsChunk(chunk);
  const files: Files = new Map();
  files.set(
    paths.xan,
    about(paths.xan, () => editLandscape(base.bytes.xan, base.scene, edited)),
  );
  files.set(
    paths.xom,
    about(paths.xom, () => editDatabank(base.bytes.xom, databank)),
  );
  if (surround) files.set(paths.hmp, writeSurround(surround));
  if (materials) files.set(paths.txt, materials);
  if (hasChunk) files.set(paths.lub, generateChunk(scene.stem, chunk));
  const isNamed = databank.materialFile.replace("\\", "/").toLowerCase() === paths.txt.toLowerCase();
  return {
    files,
    hasChunk,
    stale: [paths.hmp, paths.lub, ...(isNamed ? [] : [paths.txt]), ...shadowPaths(scene.stem)],
  };
}
