import type { Frames } from "@melange/engine";
import type { GlHub } from "../hub/index.ts";
import { type CallCounts, Tally } from "./tally.ts";

export interface FrameSample extends CallCounts {
  readonly frame: number;
  /** From the last presentation to this one. */
  readonly frameMs: number;
}

const framesKept = 240;
const framesWatchedPerAsking = 10;

/** Reads the counters once a frame, and only while someone asks. */
export class FrameStats implements Disposable {
  /** Oldest first. */
  readonly history = { calls: [] as number[], frameMs: [] as number[] };
  readonly #hub: GlHub;
  readonly #frames: Frames;
  #watching: Disposable | undefined;
  #wantedUntil = 0;
  #latest: FrameSample | undefined;

  constructor(hub: GlHub, frames: Frames) {
    this.#hub = hub;
    this.#frames = frames;
  }

  /** The last whole frame. Undefined for two frames after the first asking. */
  read(): FrameSample | undefined {
    this.#wantedUntil = this.#frames.count + framesWatchedPerAsking;
    this.#watching ??= this.#watch();
    return this.#latest;
  }

  async next(): Promise<FrameSample> {
    const asked = this.#frames.count;
    for (let sample = this.read(); ; sample = this.read()) {
      if (sample && sample.frame > asked) return sample;
      await new Promise<void>((done) => this.#frames.onNextUpdate(done));
    }
  }

  [Symbol.dispose](): void {
    this.#watching?.[Symbol.dispose]();
    this.#watching = this.#latest = undefined;
    this.history.calls.length = this.history.frameMs.length = 0;
  }

  #watch(): Disposable {
    const tally = new Tally();
    let before: number | undefined;
    return this.#frames.onUpdate.on((frame) => {
      const [counts, now] = [tally.read(this.#hub.entries), performance.now()];
      if (before !== undefined) this.#keep({ frame, frameMs: now - before, ...counts });
      before = now;
      if (frame > this.#wantedUntil) this[Symbol.dispose]();
    });
  }

  #keep(sample: FrameSample): void {
    this.#latest = sample;
    for (const key of ["calls", "frameMs"] as const) {
      if (this.history[key].push(sample[key]) > framesKept) this.history[key].shift();
    }
  }
}
