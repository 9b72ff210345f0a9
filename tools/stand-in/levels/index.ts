// Turns the designs into the game's files. Each level is 4 by 4 frames, neither turned nor scaled, and a folder of details.
import { composeLevel, composeRegistry, type DetailPlan, type FramePlan, type LevelPlan } from "@melange/erg/compose";
import {
  cellCount,
  filled,
  knotResource,
  readSurround,
  type Surround,
  surroundPoint,
  surroundSide,
  themes,
  type Vec3,
  voxelAt,
} from "@melange/erg/model";
import { artFiles, materialFileOf, texturesOf, treeOf } from "./art.ts";
import { type Design, designs, materials, ripple } from "./designs.ts";

const [tilesAcross, bottom] = [4, -2];
const size: Vec3 = [13, 18, 13];

function tileOf(design: Design, tile: number): FramePlan {
  const [column, row] = [tile % tilesAcross, Math.floor(tile / tilesAcross)];
  const [left, near] = [(column - tilesAcross / 2) * size[0], (row - tilesAcross / 2) * size[2]];
  const voxels = Uint32Array.from({ length: cellCount(size) }, (_, index) => {
    const [x, y, z] = voxelAt(size, index);
    const material = design.at(left + x + 0.5, bottom + y + 0.5, near + z + 0.5);
    return material ? filled(materials.indexOf(material)) : 0;
  });
  return {
    name: `Land_${column}_${row}`,
    size,
    voxels,
    pos: [left + size[0] / 2, bottom + size[1] / 2, near + size[2] / 2],
  };
}

function detailsOf(design: Design): DetailPlan[] {
  const place = (spots: Design["spawns"], resource: string, nameOf: (index: number) => string): DetailPlan[] =>
    spots.map(([x, z], index) => {
      let y = bottom + size[1];
      while (y > 0 && !design.at(x + 0.5, y - 0.5, z + 0.5)) y--;
      if (y <= 0) throw new Error(`${nameOf(index)} of ${design.title} is in the sea.`);
      return { name: nameOf(index), resource, pos: [x + 0.5, y, z + 0.5] };
    });
  return [
    ...place(design.spawns, knotResource, (index) => `WORM${index}`),
    ...place(design.mines, "Landmine", () => "mine"),
    ...place(design.drums, "OilDrum", () => "oildrum"),
    ...place(design.trees, treeOf(design.theme), (index) => `VISIBLE_Tree${index}`),
  ];
}

/** A broken ring of hills, well clear of the level. */
function surroundOf(hills: number): Surround {
  const surround = readSurround();
  for (let cell = 0; cell < surround.heights.length; cell++) {
    const [x, , z] = surroundPoint(cell % surroundSide, Math.floor(cell / surroundSide), 0);
    const ring = Math.max(0, 1 - ((Math.hypot(x, z) - 62) / 17) ** 2);
    // In steps, so that the file does not depend on the last bits of a sine.
    const height = Math.round(hills * ring * (0.6 + 0.4 * ripple(x / 2, z / 2)) * 256) / 256;
    surround.heights[cell] = height;
    surround.blend[cell] = Math.max(0, Math.min(255, (height - 0.35) * 1500));
  }
  return surround;
}

function planOf(design: Design): LevelPlan {
  const { name, title, theme, hills } = design;
  const textureOf = (material: "Shore" | "Ground"): string => texturesOf(theme, materials.indexOf(material))[0];
  const tiles = Array.from({ length: tilesAcross ** 2 }, (_, tile) => tileOf(design, tile));
  return {
    ...{ key: `Multi.${name}`, stem: `Multi_${name}`, title, surround: hills ? surroundOf(hills) : undefined },
    databank: {
      theme,
      timeOfDay: "DAY",
      materialFile: materialFileOf(theme),
      heightmapBase: textureOf("Shore"),
      heightmapSecond: textureOf("Ground"),
    },
    frames: [...tiles, { name: "Details", details: detailsOf(design) }],
  };
}

/** By path from `Data`. */
export function levelFiles(): Map<string, Uint8Array> {
  const plans = designs.map(planOf);
  // One entry for each of the other random pools.
  const modes = Object.entries({ Dest: 1, Stat: 2, S: 3, Fort: 11 });
  const others = plans
    .slice(1, 2)
    .flatMap((plan) => modes.map(([suffix, type]) => ({ ...plan, key: `${plan.key}.${suffix}`, type })));
  const registry = composeRegistry([...plans, ...others]);
  return new Map([
    ...plans.flatMap((plan) => [...composeLevel(plan)]),
    ...artFiles(themes),
    ["Tweak/SCRIPTS.XOM", registry],
  ]);
}
