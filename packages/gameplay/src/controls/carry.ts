/** Scales whole mouse counts, and keeps what truncation drops for the next time, so that slow motion is not lost. */
export class Carry {
  x = 0;
  y = 0;
  #restX = 0;
  #restY = 0;

  /** Leaves the result in `x` and `y`. */
  scale(x: number, y: number, factor: number): void {
    const [exactX, exactY] = [x * factor + this.#restX, y * factor + this.#restY];
    this.x = exactX | 0;
    this.y = exactY | 0;
    this.#restX = exactX % 1;
    this.#restY = exactY % 1;
  }

  clear(): void {
    this.#restX = this.#restY = 0;
  }
}
