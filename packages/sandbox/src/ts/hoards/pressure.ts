const framesPerWindow = 60;

/**
 * Says when a count of bytes that includes garbage is worth the pause of a full collection. Garbage comes and goes, so
 * it looks at the lowest count in each window of frames, unless the count leaps.
 */
export class Pressure {
  readonly #step: number;
  #margin: number;
  #live: number;
  #lowest = Number.POSITIVE_INFINITY;
  #frames = 0;

  /** `step` is how much growth is worth a look. */
  constructor(live: number, step: number) {
    this.#live = live;
    this.#step = step;
    this.#margin = step;
  }

  /** Takes this frame's count. */
  isHigh(bytes: number): boolean {
    if (bytes < this.#live) this.#live = bytes;
    if (bytes < this.#lowest) this.#lowest = bytes;
    if (bytes > this.#live + this.#margin + this.#step * 1.5) return true;
    if (++this.#frames < framesPerWindow) return false;
    const lowest = this.#lowest;
    this.#frames = 0;
    this.#lowest = Number.POSITIVE_INFINITY;
    return lowest > this.#live + this.#margin;
  }

  /** Takes the count after a collection. True if it has really grown; if not, the next look waits longer. */
  settle(live: number): boolean {
    const grew = live > this.#live + this.#step / 2;
    this.#margin = grew ? this.#step : Math.min(this.#margin * 2, this.#step * 4);
    this.#live = live;
    this.#frames = 0;
    this.#lowest = Number.POSITIVE_INFINITY;
    return grew;
  }
}
