import { join } from "node:path";
import { findBuildOutput } from "../game/build-output.ts";
import { type Benchmark, withGame } from "./benchmark.ts";
import { timeFrames } from "./frames.ts";

const megaBazooka = (): string[] => [join(findBuildOutput().samples, "mega-bazooka")];

/** `idle-frame` with `mega-bazooka`, which every worm fires. */
export const weaponsFrame: Benchmark = {
  unit: "L",
  measure: () =>
    withGame({ mods: megaBazooka(), scene: "match", fast: true, args: ["/CELL:29", "/ENDLESS"] }, (game) =>
      timeFrames(game, 1000),
    ),
};

/** Starting a launch's first match with `mega-bazooka`, which is when its hooks are made. */
export const weaponsStart: Benchmark = {
  unit: "ms",
  measure: () =>
    withGame({ mods: megaBazooka(), scene: "menu" }, async (game) => {
      await game.ask("wait 120");
      const start = performance.now();
      await game.ask("scene match");
      return performance.now() - start;
    }),
};
