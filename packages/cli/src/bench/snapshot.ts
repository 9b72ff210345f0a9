import { type Benchmark, withGame } from "./benchmark.ts";

/** From the verb to its dump on disk, which is also about how long a crashed game takes to close. */
export const snapshot: Benchmark = {
  unit: "ms",
  measure: () =>
    withGame({ scene: "match" }, async (game) => {
      const start = performance.now();
      await game.ask("diagnostics.snapshot");
      return performance.now() - start;
    }),
};
