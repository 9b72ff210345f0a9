// Makes the level files of mods/stepping-stones from nothing, so that they hold no game data. Run it after a change.
import { join } from "node:path";
import { composeLevel, type DetailPlan, type FramePlan } from "@melange/erg/compose";
import {
  cellCount,
  filled,
  generateChunk,
  knotResource,
  type LevelObject,
  type Vec3,
  voxelAt,
} from "@melange/erg/model";
import { type Files, writeFiles } from "@melange/erg/portable";
import { materialFileOf } from "./art.ts";
import { materials } from "./designs.ts";

const stem = "stepping_stones_ring";
const bottom = -2;

interface Pillar {
  readonly x: number;
  readonly z: number;
  readonly top: number;
  readonly width: number;
}

const ring = [
  [17, 0],
  [-17, 0],
  [0, 17],
  [0, -17],
  [12, 12],
  [-12, -12],
  [-12, 12],
  [12, -12],
] as const;
const pillars = ring.map(([x, z], index): Pillar => ({ x, z, top: index < 4 ? 4 : 6, width: 9 }));
const middle: Pillar = { x: 0, z: 0, top: 8, width: 13 };

function frameOf({ x, z, top, width }: Pillar, index: number): FramePlan {
  const size: Vec3 = [width, top - bottom, width];
  const voxels = Uint32Array.from({ length: cellCount(size) }, (_, cell) => {
    const [across, up, along] = voxelAt(size, cell);
    const [depth, centre] = [size[1] - 1 - up, (width - 1) / 2];
    const radius = width / 2 - (depth < 2 ? 0 : 1);
    if ((across - centre) ** 2 + (along - centre) ** 2 > radius ** 2) return 0;
    return filled(materials.indexOf(depth === 0 ? "Ground" : depth === 1 ? "Soil" : "Rock"));
  });
  return { name: `Stone${index}`, size, voxels, pos: [x + 0.5, (top + bottom) / 2, z + 0.5] };
}

const knotOn = ({ x, z, top }: Pillar, name: string): DetailPlan => ({
  name,
  resource: knotResource,
  pos: [x + 0.5, top, z + 0.5],
});

export function samplePackFiles(): Files {
  const crate = { kind: "health", amount: 25, hitpoints: 25, parachute: false } as const;
  const objects: LevelObject[] = [{ knot: "CRATE_0", type: "crate", crate }];
  const details = [...pillars.map((pillar, index) => knotOn(pillar, `WORM${index}`)), knotOn(middle, "CRATE_0")];
  const files: Files = composeLevel({
    ...{ stem, key: `Multi.${stem}`, title: "Stepping Stones" },
    databank: {
      ...{ theme: "CAMELOT", timeOfDay: "DAY", materialFile: materialFileOf("CAMELOT") },
      ...{ heightmapBase: "", heightmapSecond: "" },
    },
    frames: [...[...pillars, middle].map(frameOf), { name: "Details", details }],
  });
  return files.set(`${stem}.lub`, generateChunk(stem, { knots: true, placeObjects: false, water: null, objects }));
}

export const samplePackFolder: string = join(import.meta.dirname, "../../../mods/stepping-stones/assets/levels");

if (process.argv[1] === import.meta.filename) writeFiles(samplePackFolder, samplePackFiles());
