import { readdirSync } from "node:fs";
import { join } from "node:path";
import { trueKindOf } from "@melange/core";
import { findBuildOutput } from "../game/build-output.ts";
import { type GameFolderOptions, prepareGameFolder } from "../game/folder.ts";
import type { Game } from "../game/game.ts";
import { type LaunchOptions, launch } from "../game/launch.ts";

export interface Benchmark {
  /** `L` is the yardstick's frame, and `measure` then gives milliseconds. */
  readonly unit: "L" | "x" | "MB" | "ms";
  readonly budget?: number;
  measure(): Promise<number>;
}

export function median(samples: readonly number[]): number {
  return samples.toSorted((a, b) => a - b)[samples.length >> 1] ?? Number.NaN;
}

export function sampleMods(): string[] {
  const { samples } = findBuildOutput();
  const folders = readdirSync(samples, { withFileTypes: true }).filter((entry) => trueKindOf(entry).isDirectory());
  return folders.map(({ name }) => join(samples, name));
}

/** Runs `body` on a fresh stand-in with no samples. It draws nothing unless asked to, since that is done in software. */
export async function withGame<Result>(
  options: GameFolderOptions & LaunchOptions,
  body: (game: Game) => Promise<Result>,
): Promise<Result> {
  const settings = { "Benchmarks.Enabled": 1, ...options.settings };
  using folder = prepareGameFolder({ samples: false, ...options, settings });
  await using game = await launch(folder, { noDraw: true, ...options });
  return await body(game);
}
