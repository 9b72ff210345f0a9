import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Benchmark, median, withGame } from "./benchmark.ts";

/** Each mod has a setting, needs one mod and follows two. Ids sort against the order in which they load. */
function writeMods(folder: string, count: number): void {
  const idOf = (index: number): string => `mod-${count - index}`;
  for (let index = 0; index < count; index++) {
    const earlier = (...places: number[]): string[] => places.filter((place) => place >= 0 && place < index).map(idOf);
    const manifest = {
      ...{ spiceVersion: 1, id: idOf(index), name: `Mod ${index}`, version: "1.2.3", kind: "client-only" },
      melange: { range: ">=0.9.0 <2.0.0" },
      entry: { client: "main.lua" },
      dependencies: earlier(index >> 1).map((id) => `${id} ^1.0.0`),
      loadAfter: earlier(index - 1, index - 7),
      conflicts: ["absent"],
      settings: [{ key: "size", type: "int", min: 1, max: 9, default: 3 }],
    };
    const dir = join(folder, manifest.id);
    mkdirSync(dir, { recursive: true });
    writeFileSync(join(dir, "spice.json"), JSON.stringify(manifest, null, 2));
    writeFileSync(join(dir, "main.lua"), "");
  }
}

export const scan: Benchmark = {
  unit: "x",
  budget: 12,
  measure: () =>
    withGame({}, async (game) => {
      const samples = [100, 1000].map((count) => ({ count, times: [] as number[] }));
      for (const { count } of samples) writeMods(join(game.folder.path, `Mods${count}`), count);
      for (let round = 0; round < 5; round++) {
        for (const { count, times } of samples) {
          // Each sample covers 1,000 mods, so that both sizes meet as much of the machine's noise.
          const scans = 1000 / count;
          let total = 0;
          for (let done = 0; done < scans; done++) total += await game.ask<number>(`bench.scan Mods${count}`);
          times.push(total / scans);
        }
      }
      const [few, many] = samples.map(({ times }) => median(times)) as [number, number];
      console.error(`  100 mods: ${few.toFixed(1)} ms; 1,000 mods: ${many.toFixed(1)} ms.`);
      return many / few;
    }),
};
