import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compareFiles, inspectFile } from "@melange/wormsign/files";
import { MadeUpMatch } from "@melange/wormsign/made-up-match";
import { type Benchmark, median } from "./benchmark.ts";

/** Twenty minutes of 16 worms. */
const usualTicks = 60_000;
const rounds = 5;

/** `files` are two matches that part at their last tick, which is the most work. Node's start is not counted. */
function reading(ticks: number, count: 1 | 2, read: (files: [string, string]) => Promise<boolean>): Benchmark {
  return {
    unit: "ms",
    async measure(): Promise<number> {
      const folder = mkdtempSync(join(tmpdir(), "melange-bench-"));
      const files: [string, string] = [join(folder, "a.wsr"), join(folder, "b.wsr")];
      try {
        for (const [index, file] of files.slice(0, count).entries()) {
          const writer = await new MadeUpMatch({ hurtFrom: ticks + index }).record(file, ticks);
          await writer.close({ reason: "match-end" });
        }
        const figures: number[] = [];
        while (figures.length < rounds) {
          const began = performance.now();
          if (!(await read(files))) throw new Error("The recording was misread.");
          figures.push(performance.now() - began);
        }
        return median(figures);
      } finally {
        rmSync(folder, { recursive: true, force: true });
      }
    },
  };
}

const info = (ticks: number, timeline = false): Benchmark =>
  reading(ticks, 1, async ([path]) => (await inspectFile({ path, timeline })).match?.ticks === ticks);
const diff = (ticks: number): Benchmark =>
  reading(ticks, 2, async (files) => (await compareFiles(files)).difference?.tick === ticks);

export const replayFileBenchmarks: [string, Benchmark][] = [
  ["replay-info", info(usualTicks)],
  ["replay-info-large", info(10 * usualTicks)],
  ["replay-diff", diff(usualTicks)],
  ["replay-diff-large", diff(10 * usualTicks)],
  ["replay-timeline", info(usualTicks, true)],
];
