/** Admits so many things in each window of time, which opens with the first of them. */
export class RateLimit {
  /** How many it has turned away in this window. */
  refused = 0;
  readonly #limit: number;
  readonly #milliseconds: number;
  #admitted = 0;
  #closesAt = Number.NEGATIVE_INFINITY;

  constructor(limit: number, milliseconds: number) {
    this.#limit = limit;
    this.#milliseconds = milliseconds;
  }

  admits(now: number): boolean {
    if (now >= this.#closesAt) {
      this.#closesAt = now + this.#milliseconds;
      this.#admitted = 0;
      this.refused = 0;
    }
    if (this.#admitted++ < this.#limit) return true;
    this.refused++;
    return false;
  }
}
