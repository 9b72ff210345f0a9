import type { Game } from "../game/game.ts";
import { type Benchmark, median, sampleMods, withGame } from "./benchmark.ts";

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

export const worstFrame: Benchmark = {
  unit: "L",
  budget: 8,
  measure(): Promise<number> {
    const mods = sampleMods();
    const settings = { "Thumper.AutoGrantDeepDesert": 1 };
    return withGame(
      {
        mods,
        settings,
        scene: "match",
        fast: true,
        args: ["/ENDLESS"],
        env: { GALLIUM_NOOP: "1" },
        timeoutMs: 300_000,
      },
      async (game) => {
        await game.ask("wait 1000");
        const times = await game.ask<number[]>("bench.each 20000");
        times.sort((a, b) => a - b);
        console.error(
          `  The median frame took ${median(times).toPrecision(3)} ms, and the worst ${times.at(-1)?.toPrecision(3)}.`,
        );
        return times[Math.floor(0.999 * times.length)] as number;
      },
    );
  },
};
