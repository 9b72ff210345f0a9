import type { Logger } from "@melange/core";
import { gameControlWord } from "@melange/engine/bindings";

export interface FloatChange {
  readonly serial: number;
  readonly tick: number;
  readonly cw: string;
  readonly prevCw: string;
  readonly mxcsr: string;
}

export interface FloatReport {
  readonly expected: string;
  readonly cw: string;
  readonly mxcsr: string;
  readonly changes: number;
  /** The first 64. */
  readonly events: readonly FloatChange[];
}

const maxEvents = 64;
const maxWarnings = 4;
const mxcsrStatus = 0x3f;
const hex = (value: number): string => value.toString(16).padStart(4, "0");

/** Notices when something changes how the game rounds. It repairs nothing, since that too would change the match. */
export class FloatWatch {
  readonly #log: Logger;
  readonly #events: FloatChange[] = [];
  #controlWord: number = gameControlWord;
  /** The game's own value is not known, so the first one seen counts as right. */
  #mxcsr = -1;
  #changes = 0;

  constructor(log: Logger) {
    this.#log = log;
  }

  get report(): FloatReport {
    return {
      expected: hex(gameControlWord),
      cw: hex(this.#controlWord),
      mxcsr: hex(Math.max(this.#mxcsr, 0)),
      changes: this.#changes,
      events: [...this.#events],
    };
  }

  see(serial: number, tick: number, controlWord: number, mxcsrWithStatus: number): void {
    const mxcsr = mxcsrWithStatus & ~mxcsrStatus;
    if (this.#mxcsr < 0) this.#mxcsr = mxcsr;
    if (controlWord === this.#controlWord && mxcsr === this.#mxcsr) return;
    const change = { serial, tick, cw: hex(controlWord), prevCw: hex(this.#controlWord), mxcsr: hex(mxcsr) };
    if (this.#changes++ < maxEvents) this.#events.push(change);
    if (this.#changes <= maxWarnings) {
      this.#log.warn(
        `The game's floating-point state changed in tick ${tick}: control word ${change.prevCw} to ${change.cw}, ` +
          `MXCSR ${hex(this.#mxcsr)} to ${change.mxcsr}. That can desync a match. Look for another plugin, an ` +
          "overlay or a driver that is loaded into the game.",
        change,
      );
    }
    this.#controlWord = controlWord;
    this.#mxcsr = mxcsr;
  }
}
