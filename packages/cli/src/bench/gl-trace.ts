import { type Benchmark, median, withGame } from "./benchmark.ts";

const tracedCalls = (mode: string): Benchmark => ({
  unit: "L",
  measure: () =>
    withGame({ settings: { "MirageTrace.Mode": mode } }, async (game) => {
      const { direct, imported } = await game.ask<{ direct: number[]; imported: number[] }>("bench.gl");
      return Math.max(median(imported) - median(direct), 0);
    }),
});

export const glCounted: Benchmark = tracedCalls("count");
export const glLogged: Benchmark = tracedCalls("log");

/** From asking to the file being there. */
const capturing = (frames: number): Benchmark => ({
  unit: "ms",
  measure: () =>
    withGame({ noDraw: false, fast: true }, async (game) => {
      const started = performance.now();
      await game.ask(`gltrace.capture ${frames}`);
      return performance.now() - started;
    }),
});

export const glCapture: Benchmark = capturing(1);
export const glCaptureLarge: Benchmark = capturing(8);
