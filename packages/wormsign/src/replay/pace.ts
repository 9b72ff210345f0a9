import { tickMs } from "../portable/tick-record.ts";

export const [slowest, fastest] = [0.25, 8];
/** So that a frame stays short enough for the game to answer the player. */
const longestStepMs = 320;

/** The clock that the game's scheduler sees in a replay, in whole milliseconds. */
export class Pace {
  speed = 1;
  paused = false;
  /** The tick to run to, as fast as frames come. */
  target: number | undefined;
  /** The game may change it. */
  now = 0;
  #real: number | undefined;
  #thousandths = 0;

  /** The next frame starts from the real clock. */
  rewind(): void {
    this.#real = undefined;
    this.#thousandths = 0;
  }

  release(): void {
    this.speed = 1;
    this.paused = false;
    this.target = undefined;
  }

  /** Once a frame. `timeBase` is what this clock shows at logic time 0. */
  advance(real: number, gameIsPaused: boolean, timeBase: number): void {
    if (this.#real === undefined) this.now = this.#real = real;
    const elapsed = (real - this.#real) | 0;
    this.#real = real;
    this.now = (this.now + (elapsed <= 0 || gameIsPaused ? elapsed : this.#step(elapsed, timeBase))) | 0;
  }

  /** The game has moved the clock that it was given, and would have moved the real one as far. */
  shift(milliseconds: number): void {
    this.now = (this.now + milliseconds) | 0;
    if (this.#real !== undefined) this.#real = (this.#real + milliseconds) | 0;
  }

  #step(elapsed: number, timeBase: number): number {
    if (this.paused) return 0;
    if (this.target !== undefined) {
      // A tick ends with the first task of the next.
      const left = (timeBase + tickMs * (this.target + 1) - this.now) | 0;
      return Math.max(0, Math.min(longestStepMs, left));
    }
    this.#thousandths += elapsed * Math.round(this.speed * 1000);
    const step = Math.floor(this.#thousandths / 1000);
    this.#thousandths %= 1000;
    return Math.min(step, Math.max(elapsed, longestStepMs));
  }
}
