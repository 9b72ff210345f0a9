// A made-up install for tests and benchmarks, with turned, scaled and nested frames, height maps and blended voxels.
import { addObject, addResource, newXom, writeXom } from "@melange/sieve";
import { composeLevel, composeRegistry, type FramePlan, type LevelPlan } from "./files/compose.ts";
import { writeFiles } from "./files/disk.ts";
import { knotResource, spawnKnots } from "./model/roles.ts";
import { readSurround } from "./model/surround.ts";
import type { Vec3 } from "./model/values.ts";
import { cellCount, cornerCount, filled } from "./model/voxels.ts";

export const sampleKey = "Multi.Sample";

/** The same in every run. A frame has about 80 cells, and every fourth has a detail. */
export function sampleLevel(frameCount = 8): LevelPlan {
  let state = 7;
  const random = (): number => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const three = (least: number, most: number): Vec3 => [0, 0, 0].map(() => least + random() * (most - least)) as Vec3;
  const word = (): number => (random() < 0.3 ? 0 : filled(Math.floor(random() * 4)) | (random() < 0.2 ? 0x5a_0d00 : 0));
  const frame = (index: number, children: FramePlan[] = []): FramePlan => {
    const size = three(2, 7.5).map(Math.floor) as Vec3;
    return {
      ...{ name: `Piece${index}`, pos: three(-30, 30), rot: three(-3, 3), scale: three(0.5, 2), size, children },
      voxels: Uint32Array.from({ length: cellCount(size) }, word),
      heightMap: index % 3 === 0 ? Float32Array.from({ length: cornerCount(size) }, random) : undefined,
      details:
        index % 4 === 0
          ? [{ name: `VISIBLE_Café${index}`, resource: "CAMELOT18", pos: three(-2, 2), rot: [-0, 1, 0] }]
          : [],
    };
  };
  const surround = readSurround();
  surround.heights.set(surround.heights.map(random));
  surround.blend.set(surround.blend.map(() => random() * 256));
  const spawns = spawnKnots.map((name) => ({ name, resource: knotResource, pos: three(-20, 20) }));
  const pairs = Array.from({ length: frameCount / 2 }, (_, pair) => frame(pair * 2, [frame(pair * 2 + 1)]));
  return {
    ...{
      key: sampleKey,
      stem: "Multi_Sample",
      title: "Sample",
      surround,
      frames: [...pairs, { name: "Spawns", details: spawns }],
    },
    databank: {
      theme: "CAMELOT",
      timeOfDay: "DAY",
      materialFile: "ThemeCamelot\\ThemeCamelot.txt",
      heightmapBase: "Grass",
      heightmapSecond: "",
    },
  };
}

/** Fills a game folder's `Data` with one level, its registry entry, a weapon and a utility. */
export function writeSampleInstall(gameFolder: string, level: LevelPlan = sampleLevel()): void {
  const weapons = newXom();
  weapons.root = addObject(weapons, "XDataBank");
  for (const name of ["kWeaponBazooka", "kUtilityJetpack"])
    addResource(weapons, "Container", name, addObject(weapons, "BaseWeaponContainer"));
  const files = composeLevel(level)
    .set("Tweak/SCRIPTS.XOM", composeRegistry([level]))
    .set("Tweak/WEAPTWK.XOM", writeXom(weapons));
  writeFiles(gameFolder, new Map([...files].map(([path, bytes]) => [`Data/${path}`, bytes])));
}
