// The land around a level, as its .hmp file holds it.
import { LevelError } from "./problem.ts";
import type { Vec3 } from "./values.ts";

export const surroundSide = 100;
export const surroundCells: number = surroundSide ** 2;
export const surroundBytes: number = surroundCells * 5;

/** Both are indexed by z * 100 + x. */
export interface Surround {
  /** From 0 to 1. */
  readonly heights: Float32Array;
  /** How much of the second texture shows, from 0 to 255. */
  readonly blend: Uint8Array;
}

/** Without bytes, it is all zeros. */
export function readSurround(bytes: Uint8Array = new Uint8Array(surroundBytes)): Surround {
  if (bytes.length !== surroundBytes)
    throw new LevelError(`a surround has ${surroundBytes} bytes, not ${bytes.length}`);
  const { buffer } = new Uint8Array(bytes);
  return { heights: new Float32Array(buffer, 0, surroundCells), blend: new Uint8Array(buffer, surroundCells * 4) };
}

export function writeSurround({ heights, blend }: Surround): Uint8Array {
  const bytes = new Uint8Array(surroundBytes);
  new Float32Array(bytes.buffer, 0, surroundCells).set(heights);
  bytes.set(blend, surroundCells * 4);
  return bytes;
}

export type SurroundMode = "copy" | "none" | "flat" | "paint";

/** What a mode makes of the base's surround, as a copy. Painting starts from this. */
export function surroundFor(mode: SurroundMode, base: Surround | undefined): Surround | undefined {
  if (mode === "none" || (mode === "copy" && !base)) return undefined;
  const surround = readSurround(base && writeSurround(base));
  if (mode === "flat") surround.heights.fill(0);
  return surround;
}

/** Where a cell is, in map units. The figures are a fit made by an independent importer, not read from the game. */
export function surroundPoint(x: number, z: number, height: number): Vec3 {
  const across = (cell: number): number => (cell / (surroundSide - 1)) * 160 - 80;
  return [across(x), 5 * height - 1.5, across(z)];
}
