import type { LogData, Logger } from "@melange/core";

export interface Ration {
  /** How many lines of one kind may come in a row. */
  readonly burst: number;
  /** After those, one more is allowed in this time. */
  readonly seconds: number;
}

interface Allowance {
  lines: number;
  at: number;
  leftOut: number;
}

/** Logs what can happen on every packet or frame without flooding the log. It says how much it left out. */
export class RationedLog implements Disposable {
  readonly #log: Logger;
  readonly #ration: Ration;
  readonly #now: () => number;
  readonly #byKind = new Map<string, Allowance>();

  constructor(log: Logger, ration: Ration, now: () => number = () => performance.now()) {
    this.#log = log;
    this.#ration = ration;
    this.#now = now;
  }

  /** `kind` is one of a fixed few. `describe` is called only if the line is written. */
  info(kind: string, describe: () => string, data?: LogData): void {
    const { burst, seconds } = this.#ration;
    const now = this.#now();
    let allowance = this.#byKind.get(kind);
    if (!allowance) {
      allowance = { lines: burst, at: now, leftOut: 0 };
      this.#byKind.set(kind, allowance);
    }
    allowance.lines = Math.min(burst, allowance.lines + (now - allowance.at) / (1000 * seconds));
    allowance.at = now;
    if (allowance.lines < 1) {
      allowance.leftOut++;
      return;
    }
    allowance.lines--;
    this.#log.info(describe() + (allowance.leftOut > 0 ? ` (${allowance.leftOut} more were not logged.)` : ""), data);
    allowance.leftOut = 0;
  }

  [Symbol.dispose](): void {
    for (const [kind, { leftOut }] of this.#byKind) {
      if (leftOut > 0) this.#log.info(`${kind}: ${leftOut} more were not logged.`);
    }
    this.#byKind.clear();
  }
}
