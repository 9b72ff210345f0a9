import type { Geometry } from "./geometry.ts";
import type { KeptMesh } from "./kept-meshes.ts";
import { limits } from "./limits.ts";
import type { Position } from "./position.ts";

export interface MeshLook {
  readonly lit: boolean;
  /** Towards it, of length 1. */
  readonly light: Position;
  readonly ambient: number;
  readonly blend: "alpha" | "additive";
  readonly depthWrite: boolean;
  readonly cull: boolean;
  readonly xray: boolean;
}

export interface MeshDraw {
  readonly geometry: Geometry | KeptMesh;
  /** 0 for none. */
  readonly texture: number;
  /** In the order of `glLoadMatrixf`. */
  readonly model: readonly number[];
  readonly rgba: number;
  readonly look: MeshLook;
}

const largestArena = 4 << 20;

/** The meshes of all mods at the stage that is running, in the order of the calls. */
export class MeshList {
  readonly draws: MeshDraw[] = [];
  #arena = new ArrayBuffer(0);
  #taken = 0;
  #indices: Float32Array | undefined;

  clear(): void {
    if (this.draws.length > 0) this.draws.length = 0;
    this.#taken = 0;
  }

  /** Room for a mesh that is drawn once, until `clear`. What has been handed out stays where it is. */
  take(numbers: number, indices: number, stride: number): Geometry {
    const bytes = 4 * (numbers + Math.ceil(indices / 2));
    if (this.#taken + bytes > this.#arena.byteLength) {
      this.#arena = new ArrayBuffer(Math.min(2 * (this.#arena.byteLength + bytes), largestArena));
      this.#taken = 0;
    }
    const at = this.#taken;
    this.#taken += bytes;
    return {
      stride,
      vertices: new Float32Array(this.#arena, at, numbers),
      indices: new Uint16Array(this.#arena, at + 4 * numbers, indices),
    };
  }

  /** For indices on their way in. */
  scratch(count: number): Float32Array {
    this.#indices ??= new Float32Array(limits.meshIndices);
    return this.#indices.subarray(0, count);
  }
}
