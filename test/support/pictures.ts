import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Game } from "@melange/cli/game";
import { PNG } from "pngjs";

export interface Picture {
  readonly width: number;
  readonly height: number;
  /** RGBA, top row first. */
  readonly data: Buffer;
  at(x: number, y: number): number[];
}

/** The last presented frame. */
export async function picture(game: Game): Promise<Picture> {
  const path = await game.ask<string>(`screenshot ${join(game.folder.path, "picture.png")}`);
  const { width, height, data } = PNG.sync.read(readFileSync(path));
  return { width, height, data, at: (x, y) => [...data.subarray(4 * (y * width + x)).subarray(0, 3)] };
}

/** The mean difference of a colour channel, from 0 to 255. */
export function difference(a: Picture, b: Picture): number {
  let sum = 0;
  for (let index = 0; index < a.data.length; index++) sum += Math.abs((a.data[index] ?? 0) - (b.data[index] ?? 0));
  return sum / (3 * a.width * a.height);
}
