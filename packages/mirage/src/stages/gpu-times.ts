import { GlBatch, type GlContext, GpuTimer } from "@melange/gl";
import type { Stage } from "./portable/stage.ts";

/** `Swap` is the whole frame, from one presentation to the next. */
export type Region = Stage | "Swap";

const framesTimedPerAsking = 120;
const framesUntilStale = 8;

interface Timed {
  readonly timer: GpuTimer;
  frame: number;
}

/** How long the GPU takes over the frame and each stage. Timing flushes, so it is done only while someone asks. */
export class GpuTimes {
  allowed = false;
  #frame = 0;
  #wantedUntil = -1;
  #gl: GlContext | undefined;
  #batch: GlBatch | undefined;
  readonly #regions = new Map<Region, Timed>();

  get active(): boolean {
    return this.allowed && this.#frame <= this.#wantedUntil;
  }

  /** In milliseconds. Undefined for a few frames after the first asking, and for a stage at which nothing runs. */
  read(region: Region): number | undefined {
    this.#wantedUntil = this.#frame + framesTimedPerAsking;
    const timed = this.#regions.get(region);
    return timed && this.#frame - timed.frame <= framesUntilStale ? timed.timer.milliseconds : undefined;
  }

  /** Counts a frame. `gl` is needed only while `active`. */
  swap(gl: GlContext | undefined): void {
    if (gl && this.active) {
      this.end(gl, "Swap");
      this.begin(gl, "Swap");
    }
    this.#frame++;
  }

  begin(gl: GlContext, region: Region): void {
    if (gl !== this.#gl) {
      this.#gl = gl;
      this.#batch = new GlBatch(gl);
      this.#regions.clear();
    }
    let timed = this.#regions.get(region);
    if (!timed || this.#frame - timed.frame > framesUntilStale) {
      timed?.timer.release();
      timed = { timer: new GpuTimer(gl), frame: 0 };
      this.#regions.set(region, timed);
    }
    timed.frame = this.#frame;
    const batch = (this.#batch as GlBatch).clear();
    timed.timer.begin(batch);
    batch.run();
  }

  end(gl: GlContext, region: Region): void {
    if (gl !== this.#gl) return;
    const batch = (this.#batch as GlBatch).clear();
    this.#regions.get(region)?.timer.end(batch);
    // Or the driver would hold the stamp back, and the stage be charged for what the CPU does next.
    batch.add("glFlush");
    batch.run();
  }
}
