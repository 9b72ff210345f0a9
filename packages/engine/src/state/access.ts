import type * as Native from "@melange/native";

/** The game's process. Inside the game this is `@melange/native` itself. */
export type GameAccess = Pick<typeof Native, "memory" | "allocate" | "nativeCaller" | "nativeCallback">;

export interface Point {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export const finite = (value: number): number => (Number.isFinite(value) ? value : 0);

export function pointOf([x, y, z]: Native.Vec3): Point {
  return { x: finite(x), y: finite(y), z: finite(z) };
}

/** Whether a number can be a coordinate of the game's world. */
export const isCoordinate = (value: number): boolean => Math.abs(value) < 1e6;

/** The address of a virtual method, or 0. */
export function methodOf(memory: Native.Memory, object: number, offset: number): number {
  return memory.pointerAt(memory.pointerAt(object) + offset);
}
