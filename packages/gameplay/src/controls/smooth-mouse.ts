import type { Logger } from "@melange/core";
import { Carry } from "./carry.ts";

interface Motion {
  motionX: number;
  motionY: number;
  readonly sensitivity: number;
}

export interface RawMouse {
  /** Asks for raw input. False if the system refuses. */
  register(): boolean;
  /** Whether raw input should be arriving: the game is in front, and the overlay is not using the mouse. */
  isExpected(): boolean;
  /** In milliseconds. */
  now(): number;
}

const silentFlushes = 6;
const silentMilliseconds = 750;
const registerEveryMilliseconds = 5000;

/** Puts the mouse's raw counts in the place of the motion that the game works out from a cursor it keeps moving. */
export class SmoothMouse {
  /** All counts so far. */
  readonly total = { x: 0, y: 0 };
  readonly #raw: RawMouse;
  readonly #log: Logger;
  readonly #carry = new Carry();
  #state: "waiting" | "smoothing" | "fallen-back" = "waiting";
  #x = 0;
  #y = 0;
  #heard = false;
  #silentFlushes = 0;
  #lastEvent = 0;
  #lastRegistered = 0;

  constructor(raw: RawMouse, log: Logger) {
    this.#raw = raw;
    this.#log = log;
  }

  get hasCounts(): boolean {
    return this.#x !== 0 || this.#y !== 0;
  }

  /** For each new window. */
  register(): void {
    if (!this.#raw.register()) this.#log.warn("Windows refused raw mouse input, so the game's own is used.");
  }

  /** A relative raw event. */
  add(x: number, y: number): void {
    if ((x === 0 && y === 0) || !this.#raw.isExpected()) return;
    if (this.#state === "fallen-back") this.#log.info("Raw mouse input is back, and so is SmoothMouse.");
    if (this.#state !== "smoothing") this.#carry.clear();
    this.#state = "smoothing";
    this.#heard = true;
    this.#x += x;
    this.#y += y;
    this.total.x += x;
    this.total.y += y;
  }

  /** Drops the counts that are waiting, which would otherwise arrive as one jump. */
  discard(): void {
    this.#x = this.#y = 0;
  }

  /** Before a flush that has motion to post. */
  replace(motion: Motion): void {
    if (this.#state === "smoothing") this.#watchForSilence(motion);
    if (this.#state === "fallen-back") this.#registerAgain();
    if (this.#state !== "smoothing") return;
    this.#carry.scale(this.#x, this.#y, motion.sensitivity);
    motion.motionX = this.#carry.x;
    motion.motionY = this.#carry.y;
    this.discard();
  }

  #watchForSilence({ motionX, motionY }: Motion): void {
    if (this.#heard) {
      this.#heard = false;
      this.#silentFlushes = 0;
      this.#lastEvent = this.#raw.now();
      return;
    }
    if ((motionX === 0 && motionY === 0) || !this.#raw.isExpected()) return;
    const now = this.#raw.now();
    if (++this.#silentFlushes < silentFlushes || now - this.#lastEvent < silentMilliseconds) return;
    this.#state = "fallen-back";
    this.#lastRegistered = now;
    this.#log.warn(
      "Raw mouse input has stopped, perhaps because another plugin took it over. The game's own is used until it is back.",
    );
  }

  #registerAgain(): void {
    const now = this.#raw.now();
    if (now - this.#lastRegistered < registerEveryMilliseconds) return;
    this.#lastRegistered = now;
    this.#raw.register();
  }
}
