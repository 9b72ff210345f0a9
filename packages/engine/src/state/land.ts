import { type Vec3, vec3 } from "@melange/native/layout";
import { landFunctions, landGlobals, sweepRanges, visitedFrames } from "../bindings/index.ts";
import type { GameAccess } from "./access.ts";

/** How far along the segment, from 0 to 1, and the unit normal there. */
export type Hit = [t: number, nx: number, ny: number, nz: number];

const steps = 1000;
const longestRay = 4096;
const shortestRay = 0.001;
const frameLimit = 8 * visitedFrames.bytes;
const { fround } = Math;

const lengthOf = (x: number, y: number, z: number): number => fround(Math.sqrt(x * x + y * y + z * z));

/** The game's own sweep, run so that the match cannot tell. Only inside a match. */
export class Land {
  readonly #memory: GameAccess["memory"];
  readonly #sweep;
  readonly #hitNormal;
  /** Three vec3: the origin, the step, and an acceleration that stays zero. */
  readonly #vectors: number;
  readonly #globals: readonly { live: Uint8Array; copy: Uint8Array }[];
  readonly #visited = new Int32Array(visitedFrames.bytes / 4);
  #landscape = 0;

  constructor({ memory, allocate, nativeCaller }: GameAccess) {
    this.#memory = memory;
    this.#sweep = nativeCaller(landFunctions.sweep);
    this.#hitNormal = nativeCaller(landFunctions.hitNormal);
    this.#vectors = allocate(3 * vec3.size);
    this.#globals = sweepRanges.map(({ start, bytes }) => ({
      live: memory.live(start, bytes),
      copy: new Uint8Array(bytes),
    }));
  }

  /** `unfit` is a landscape that the sweep cannot take. A fault throws, after the game's state has been put back. */
  cast(x0: number, y0: number, z0: number, x1: number, y1: number, z1: number): Hit | "unfit" | undefined {
    const memory = this.#memory;
    const dx = fround(fround(x1) - fround(x0));
    const dy = fround(fround(y1) - fround(y0));
    const dz = fround(fround(z1) - fround(z0));
    const length = lengthOf(dx, dy, dz);
    if (length < shortestRay) return undefined;
    if (!this.#isFit()) return "unfit";

    const share = Math.min(1, fround(longestRay / length));
    const scale = share / steps;
    const [origin, step] = [this.#vectors, this.#vectors + vec3.size];
    this.#setVector(origin, x0, y0, z0);
    this.#setVector(step, dx * scale, dy * scale, dz * scale);

    this.#save();
    try {
      memory.setU8(landGlobals.frameFilter, 0);
      this.#sweep(landFunctions.sweep.address, origin, step, step + vec3.size, steps, 1, 0, 0);
      const time = memory.f32(landGlobals.hitTime);
      // The engine also reports a hit that lies one step past the end.
      if (memory.i32(landGlobals.hitStep) > steps || !Number.isFinite(time) || time > steps) return undefined;
      const t = Math.min(1, fround(Math.max(time, 0) * scale));
      const [nx, ny, nz] = this.#normal();
      const size = lengthOf(nx, ny, nz);
      return Number.isFinite(size) && size > 1e-6
        ? [t, nx / size, ny / size, nz / size]
        : [t, 0 - dx / length, 0 - dy / length, 0 - dz / length];
    } finally {
      this.#restore();
    }
  }

  #normal(): Vec3 {
    const address = this.#hitNormal(landFunctions.hitNormal.address);
    return this.#memory.isReadable(address, vec3.size) ? vec3.read(this.#memory, address) : [0, 0, 0];
  }

  #setVector(address: number, x: number, y: number, z: number): void {
    this.#memory.setF32(address, x);
    this.#memory.setF32(address + 4, y);
    this.#memory.setF32(address + 8, z);
  }

  #isFit(): boolean {
    const { landscape, heightmap, frames } = landGlobals;
    const first = this.#memory.u32(frames.first);
    const count = (this.#memory.u32(frames.end) - first) / 4;
    const isArray = Number.isInteger(count) && count >= 0 && (first !== 0 || count === 0);
    return (
      isArray &&
      count < frameLimit &&
      this.#isNullOr(landscape, visitedFrames.offset + visitedFrames.bytes) &&
      this.#isNullOr(heightmap, 4)
    );
  }

  #isNullOr({ pointer, vtable }: { pointer: number; vtable: number }, bytes: number): boolean {
    const object = this.#memory.u32(pointer);
    return object === 0 || (this.#memory.isReadable(object, bytes) && this.#memory.u32(object) === vtable);
  }

  /** Copies what the sweep will change. */
  #save(): void {
    for (const { live, copy } of this.#globals) copy.set(live);
    this.#landscape = this.#memory.u32(landGlobals.landscape.pointer);
    if (this.#landscape === 0) return;
    const start = this.#landscape + visitedFrames.offset;
    for (let word = 0; word < this.#visited.length; word++) this.#visited[word] = this.#memory.i32(start + 4 * word);
  }

  #restore(): void {
    for (const { live, copy } of this.#globals) live.set(copy);
    if (this.#landscape === 0) return;
    const start = this.#landscape + visitedFrames.offset;
    for (let word = 0; word < this.#visited.length; word++)
      this.#memory.setU32(start + 4 * word, this.#visited[word] as number);
  }
}
