// The sweep that the game's camera casts rays with. Evidence: the land ray of the original Melange.
import { type CodeSite, type FunctionSite, i32, nothing, pointer } from "@melange/native/layout";

export const landFunctions = {
  /** `(origin, step, acceleration, steps, 1, 0, 0)`, with three vec3 pointers. */
  sweep: {
    address: 0x466ae0,
    startsWith: "83 ec 30 8b 44 24 48 8b 4c 24 4c 55",
    convention: "cdecl",
    params: [pointer, pointer, pointer, i32, i32, i32, i32],
    returns: nothing,
  },
  /** A pointer to a vec3. Only after a hit. */
  hitNormal: {
    address: 0x482010,
    startsWith: "80 3d 4a 2c 95 00 00 75 24 b8 ff ff 00 00 66 39 05 e8 2c 95 00",
    convention: "cdecl",
    params: [],
    returns: pointer,
  },
} as const satisfies Record<string, FunctionSite>;

export const landGlobals = {
  /** A byte, which must be 0. */
  frameFilter: 0x952d00,
  /** One more than the number of steps, after a miss. */
  hitStep: 0x952cfc,
  /** An f32, in steps. */
  hitTime: 0x952cf8,
  landscape: { pointer: 0x955638, vtable: 0x81c810 },
  heightmap: { pointer: 0x952ad4, vtable: 0x81babc },
  frames: { first: 0x955740, end: 0x955744 },
} as const;

/** All that a sweep writes. The simulation reads these after its own sweeps, so a ray must put them back. */
export const sweepRanges = [
  { start: 0x94ef8c, bytes: 0x04 },
  { start: 0x952ab0, bytes: 0x78 },
  { start: 0x952c28, bytes: 0x148 },
  { start: 0x952f50, bytes: 0x16c },
] as const;

/** And these, in the landscape: a bit for each land frame. */
export const visitedFrames = { offset: 0xc8, bytes: 0x80 } as const;

export const landSites: Readonly<Record<string, CodeSite>> = {
  ...landFunctions,
  missStep: { address: 0x466f97, startsWith: "8d 4d 01 89 0d fc 2c 95 00 db 05 fc 2c 95 00" },
  hitTime: { address: 0x466fb3, startsWith: "d9 1d f8 2c 95 00" },
  landscape: { address: 0x466fed, startsWith: "8b 0d 38 56 95 00" },
  heightmap: { address: 0x46701d, startsWith: "e8 6e c1 00 00 8b 0d d4 2a 95 00 85 c9 74 05 e8 df af ff ff" },
  firstFrame: { address: 0x4731a1, startsWith: "e8 ba f7 ff ff 8b 35 40 57 95 00" },
  visitedFrames: { address: 0x472c39, startsWith: "89 b4 ba c8 00 00 00" },
  normal: { address: 0x48203d, startsWith: "b8 64 2d 95 00 c3" },
  frameCount: { address: 0x47330b, startsWith: "8b 15 44 57 95 00 2b 15 40 57 95 00" },
};
