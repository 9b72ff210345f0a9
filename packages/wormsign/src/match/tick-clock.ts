import { tickMs } from "../portable/tick-record.ts";

/** The game has no tick function. A tick has ended when the scheduler comes to a task that is due in a later one. */
export class TickClock {
  #current = -1;
  #running = false;

  /** Gives the tick that a task with this due time ends, or -1. */
  reach(dueTime: number): number {
    const tick = Math.ceil(dueTime / tickMs);
    const previous = this.#current;
    // Until a tick has ended, the clock may still be reset. After that an earlier time is only a task that is overdue.
    if (tick > previous || !this.#running) this.#current = tick;
    if (tick <= previous || previous < 0) return -1;
    this.#running = true;
    return previous;
  }
}
