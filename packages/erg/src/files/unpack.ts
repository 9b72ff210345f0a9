import type { Level } from "../model/level.ts";
import { levelPaths } from "../model/names.ts";
import { checkScene, type Scene } from "../model/scene.ts";
import { readSurround } from "../model/surround.ts";
import { readDatabank } from "./bank.ts";
import { about, sha256 } from "./disk.ts";
import { printable, readLandscape } from "./landscape.ts";

export const mostFileBytes = { xan: 64 << 20, xom: 16 << 20, hmp: 1 << 20, txt: 1 << 20 } as const;

/** How a level is listed. */
export interface Listing {
  readonly key: string;
  readonly stem: string;
  readonly title: string;
  readonly source: Scene["base"]["source"];
  readonly registry?: Scene["registry"];
}

export interface LevelBytes {
  readonly xan: Uint8Array;
  readonly xom: Uint8Array;
  readonly hmp?: Uint8Array;
}

/** A level as it was read. Edits are made to copies, and built on its `bytes`. */
export interface Base extends Level {
  readonly bytes: LevelBytes;
  /** A material file that came with a pack's level, and so must go along with an edit of it. */
  readonly ownMaterials?: Uint8Array;
}

/** Throws a `LevelError` that names the damaged file. */
export function unpackLevel({ key, stem, title, source, registry }: Listing, bytes: LevelBytes): Base {
  const { xan, xom, hmp } = bytes;
  const paths = levelPaths(stem);
  const { voxels, heightMaps, ...land } = about(paths.xan, () => readLandscape(xan), "refused");
  const document = {
    ...{ format: "erg-scene/1", stem: stem.slice(0, 48), title: printable(title || stem).slice(0, 40) },
    base: { key, source, file: stem, sha256: { xan: sha256(xan), xom: sha256(xom), hmp: hmp ? sha256(hmp) : null } },
    registry: registry ?? { levelType: 0, themeType: 5, scripts: ["stdvs", "wormpot"] },
    databank: about(paths.xom, () => readDatabank(xom), "refused"),
    ...{ water: { level: null }, spawns: { mode: "random" }, hmp: { mode: hmp ? "copy" : "none" } },
    ...{ units: { worldPerXan: 20 }, ...land },
  };
  const scene = about(stem, () => checkScene(document), "refused");
  return { scene, voxels, heightMaps, surround: hmp && about(paths.hmp, () => readSurround(hmp), "refused"), bytes };
}
