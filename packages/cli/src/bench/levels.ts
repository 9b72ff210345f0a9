import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { carved, diffLevels, formatPatch, generateChunk, levelPaths, parsePatch } from "@melange/erg/model";
import { buildLevel, Install, placesOf, shelvePacks, writeFiles } from "@melange/erg/portable";
import { sampleKey, sampleLevel, writeSampleInstall } from "@melange/erg/testing";
import { type Benchmark, median } from "./benchmark.ts";

/** About 30,000 cells. Ten times as many frames is just within a scene's limit. */
const usualFrames = 400;

/** From the files on disk, on this command's own Node. */
function onInstall(frames: number, prepare: (folder: string) => () => void): Benchmark {
  return {
    unit: "ms",
    async measure(): Promise<number> {
      const folder = mkdtempSync(join(tmpdir(), "melange-bench-"));
      try {
        writeSampleInstall(folder, sampleLevel(frames));
        const work = prepare(folder);
        const timed = (): number => {
          const start = performance.now();
          work();
          return performance.now() - start;
        };
        return median(Array.from({ length: 9 }, timed));
      } finally {
        rmSync(folder, { recursive: true, force: true });
      }
    },
  };
}

function load(folder: string): ReturnType<Install["loadBase"]> {
  const install = new Install(folder);
  return install.loadBase(install.findLevel(sampleKey));
}

const loading = (folder: string) => (): void => void JSON.stringify(load(folder).scene);

/** The patch carves half of each frame and moves every detail. */
function building(folder: string): () => void {
  const edited = load(folder);
  edited.scene.stem = "bench_level";
  for (const words of edited.voxels.values()) words.set(words.slice(0, words.length / 2).map(carved));
  for (const detail of edited.scene.details) detail.pos[1] += 1;
  const text = formatPatch(diffLevels(load(folder), edited));
  return () => {
    const { base, edited } = new Install(folder).open(parsePatch(text));
    writeFiles(join(folder, "out"), buildLevel(base, edited).files);
  };
}

/** As at each start of the game but the first: every map has a chunk and a Survivor copy. */
const checkingPacks =
  (count: number) =>
  (gameFolder: string): (() => void) => {
    writeSampleInstall(gameFolder, { ...sampleLevel(2), key: "Multi.DinerMight" });
    const levels = Array.from({ length: 32 }, (_, index) => ({
      slug: `m${index}`,
      title: "Map",
      chunk: true,
      survivor: true,
    }));
    const packs = Array.from({ length: count }, (_, index) => {
      const [id, levelsFolder] = [`pack${index}`, "assets/levels"];
      const dir = join(gameFolder, "Mods", id);
      for (const { slug } of levels) {
        const { xan, xom, lub } = levelPaths(`${id}_${slug}`);
        const chunk = generateChunk(`${id}_${slug}`, { knots: true, placeObjects: true, water: 10, objects: [] });
        writeFiles(join(dir, levelsFolder), new Map(Object.entries({ [xan]: "", [xom]: "", [lub]: chunk })));
      }
      return { id, version: "1.0.0", dir, levelsFolder, levels };
    });
    const places = placesOf({ gameFolder, documentsFolder: gameFolder, thumper: { modsFolder: gameFolder, mods: [] } });
    return () => {
      const refusal = shelvePacks(places, { packs, checkedFiles: [] }).find((shelf) => typeof shelf === "string");
      if (refusal) throw new Error(refusal);
    };
  };

export const mapPacks: Benchmark = onInstall(2, checkingPacks(1));
export const mapPacksLarge: Benchmark = onInstall(2, checkingPacks(8));
export const levelLoad: Benchmark = onInstall(usualFrames, loading);
export const levelLoadLarge: Benchmark = onInstall(usualFrames * 10, loading);
export const levelBuild: Benchmark = onInstall(usualFrames, building);
export const levelBuildLarge: Benchmark = onInstall(usualFrames * 10, building);
