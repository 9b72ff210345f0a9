const framesKept = 240;

export interface Timing {
  readonly busyMsP50: number;
  readonly busyMsP95: number;
  readonly frameMsP50: number;
  readonly fps: number;
  /** Presented since the game started. */
  readonly frames: number;
}

const percentile = (sorted: Float64Array, share: number): number => sorted[Math.floor(share * sorted.length)] ?? 0;

/** How long the latest frames took. The game is busy from the end of one presentation to the start of the next. */
export class FrameTimes {
  readonly #busy = new Float64Array(framesKept);
  readonly #whole = new Float64Array(framesKept);
  /** When the latest presentation started and ended. */
  readonly #times = new Float64Array(2);
  #frames = 0;
  #summary: Timing | undefined;

  get timing(): Timing {
    if (this.#summary?.frames === this.#frames) return this.#summary;
    const count = Math.min(Math.max(this.#frames - 1, 0), framesKept);
    const [busy, whole] = [this.#busy.slice(0, count).sort(), this.#whole.slice(0, count).sort()];
    const total = whole.reduce((sum, time) => sum + time, 0);
    this.#summary = {
      busyMsP50: percentile(busy, 0.5),
      busyMsP95: percentile(busy, 0.95),
      frameMsP50: percentile(whole, 0.5),
      fps: total > 0 ? (1000 * count) / total : 0,
      frames: this.#frames,
    };
    return this.#summary;
  }

  presenting(now: number): void {
    const times = this.#times;
    if (this.#frames > 0) {
      const at = (this.#frames - 1) % framesKept;
      this.#whole[at] = now - (times[0] as number);
      this.#busy[at] = now - (times[1] as number);
    }
    this.#frames++;
    times[0] = times[1] = now;
  }

  presented(now: number): void {
    this.#times[1] = now;
  }
}
