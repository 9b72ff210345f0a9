// A voxel is a word: bits 0-1 say whether it is solid, 2-7 give its material, and 8-23 blend in a second one.
import type { Vec3 } from "./values.ts";

const [solidBits, materialBits, blendBits] = [0b11, 0b1111_1100, 0xff_ff00];

export const materialCount = 64;

export const cellCount = ([x, y, z]: Vec3): number => x * y * z;
export const cornerCount = ([x, , z]: Vec3): number => (x + 1) * (z + 1);

/** Columns lie whole, from the bottom up. */
export const voxelIndex = (size: Vec3, x: number, y: number, z: number): number => (z * size[0] + x) * size[1] + y;

export function voxelAt([across, up]: Vec3, index: number): Vec3 {
  const column = Math.floor(index / up);
  return [column % across, index % up, Math.floor(column / across)];
}

export const isSolid = (word: number): boolean => (word & solidBits) === solidBits;
export const materialOf = (word: number): number => (word & materialBits) >> 2;

export const carved = (word: number): number => (word & ~solidBits) >>> 0;
export const filled = (material: number): number => solidBits | (material << 2);
export const painted = (word: number, material: number): number =>
  isSolid(word) ? ((word & ~materialBits) | (material << 2)) >>> 0 : word;

/** Why a voxel that is `base` in the base level may not become `word`, if it may not. */
export function voxelFault(word: number, base: number): string | undefined {
  if (word === base) return undefined;
  if ((word & solidBits) !== 0 && !isSolid(word)) return "bits 0-1 must be 3 (solid) or 0 (empty)";
  const blend = word & blendBits;
  return blend === 0 || blend === (base & blendBits) ? undefined : "bits 8-23 must be zero, or as in the base";
}

/** How far a frame's height map lifts the point (x, z) of its grid, in voxels. */
export function liftAt([across, , deep]: Vec3, heightMap: Float32Array | undefined, x: number, z: number): number {
  if (!heightMap) return 0;
  const [column, row] = [
    Math.max(0, Math.min(Math.floor(x), across - 1)),
    Math.max(0, Math.min(Math.floor(z), deep - 1)),
  ];
  const along = (line: number): number => {
    const at = line * (across + 1) + column;
    return (heightMap[at] ?? 0) * (1 - (x - column)) + (heightMap[at + 1] ?? 0) * (x - column);
  };
  return along(row) * (1 - (z - row)) + along(row + 1) * (z - row);
}

/** Where a point of a frame's grid is in the frame's own space. A voxel's centre is its coordinates plus a half. */
export function gridPoint(size: Vec3, heightMap: Float32Array | undefined, [x, y, z]: Vec3): Vec3 {
  return [x - size[0] / 2, y - size[1] / 2 + liftAt(size, heightMap, x, z), z - size[2] / 2];
}
