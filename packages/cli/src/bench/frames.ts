import type { Game } from "../game/game.ts";
import { type Benchmark, median, withGame } from "./benchmark.ts";

const warmUpFrames = 300;
const samples = 30;

/** Milliseconds of Melange's in a frame, at the game's normal pace. */
export async function timeFrames(game: Game): Promise<number> {
  await game.ask(`wait ${warmUpFrames}`);
  const perFrame: number[] = [];
  // One at a time would put the socket's work into every sample; all at once would look like a frozen game.
  while (perFrame.length < samples) perFrame.push(...(await game.ask<number[]>("bench.frames 10")));
  return median(perFrame);
}

export const idleFrame: Benchmark = { unit: "L", budget: 0.5, measure: () => withGame({ scene: "match" }, timeFrames) };
