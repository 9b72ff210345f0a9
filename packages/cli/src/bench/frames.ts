import type { Game } from "../game/game.ts";
import { type Benchmark, median, withGame } from "./benchmark.ts";

/** Melange's mean milliseconds a frame: the median of several runs, so each holds its share of writes and collections. */
export async function timeFrames(game: Game, framesPerRun: number): Promise<number> {
  await game.ask(`wait ${5 * framesPerRun}`);
  return median(await game.ask<number[]>(`bench.frames 15 ${framesPerRun}`));
}

export const idleFrame: Benchmark = {
  unit: "L",
  budget: 0.5,
  measure: () => withGame({ scene: "match", fast: true }, (game) => timeFrames(game, 1000)),
};

/** At the game's own pace each frame starts on cold caches, which the yardstick never does. */
export const idleFramePaced: Benchmark = {
  unit: "ms",
  measure: () => withGame({ scene: "match" }, (game) => timeFrames(game, 60)),
};
