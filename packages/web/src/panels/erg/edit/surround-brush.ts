import { type Surround, surroundFor, surroundSide } from "@melange/erg/model";
import type { MapDocument } from "./document.ts";

export interface SurroundBrush {
  readonly mode: "raise" | "lower" | "flatten" | "smooth";
  /** In cells. */
  readonly radius: number;
  /** From 0 to 1, as is `height`, which flattening goes towards. */
  readonly strength: number;
  readonly height: number;
}

const clamp = (value: number, most: number): number => Math.max(0, Math.min(most, value));
const cellAt = (x: number, z: number): number =>
  clamp(Math.round(z), surroundSide - 1) * surroundSide + clamp(Math.round(x), surroundSide - 1);

export const heightAt = (map: MapDocument, x: number, z: number): number =>
  map.shape.get().surround?.heights[cellAt(x, z)] ?? 0;

/** One dab, at a point given in cells. It makes the surround a painted one, starting from what is on show. */
export function dabSurround(
  map: MapDocument,
  { mode, radius, strength, height }: SurroundBrush,
  atX: number,
  atZ: number,
): void {
  const { heights: before, blend } = map.shape.get().surround ?? (surroundFor("paint", map.base.surround) as Surround);
  const heights = before.slice();
  const near = (x: number, z: number): number => before[cellAt(x, z)] as number;
  for (let z = Math.max(0, Math.ceil(atZ - radius)); z <= Math.min(surroundSide - 1, atZ + radius); z++) {
    for (let x = Math.max(0, Math.ceil(atX - radius)); x <= Math.min(surroundSide - 1, atX + radius); x++) {
      const weight = strength * Math.max(0, 1 - (Math.hypot(x - atX, z - atZ) / radius) ** 2) ** 2;
      if (weight === 0) continue;
      const now = near(x, z);
      const goals = {
        raise: now + 0.2,
        lower: now - 0.2,
        flatten: height,
        smooth: (now + near(x - 1, z) + near(x + 1, z) + near(x, z - 1) + near(x, z + 1)) / 5,
      };
      heights[cellAt(x, z)] = clamp(now + (goals[mode] - now) * weight, 1);
    }
  }
  map.set({ hmp: { mode: "paint" } }, { heights, blend });
}

/** Gives a function to call with each point of a drag. It dabs at even steps, however fast the pointer goes. */
export function surroundStroke(map: MapDocument, brush: SurroundBrush): (x: number, z: number) => void {
  const step = Math.max(0.5, brush.radius / 4);
  let last: [number, number] | undefined;
  return (x, z) => {
    if (!last) {
      last = [x, z];
      dabSurround(map, brush, x, z);
    }
    for (let left = Math.hypot(x - last[0], z - last[1]); left >= step; left -= step) {
      last = [last[0] + ((x - last[0]) * step) / left, last[1] + ((z - last[1]) * step) / left];
      dabSurround(map, brush, ...last);
    }
  };
}
