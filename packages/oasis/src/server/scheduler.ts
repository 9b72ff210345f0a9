import { disposable } from "@melange/core";

const allowanceMs = 0.5;
/** What one long task can take from the turns after it. Beyond this, a slow call would make the next ones slow. */
const maxDebtMs = 2;

/**
 * Runs the server's work in turn, within an allowance for each turn of the event loop. In the game that is one turn a
 * frame, or one every 50 ms while no frames come. A task that is added twice runs once.
 */
export class Scheduler {
  readonly #tasks = new Set<() => void>();
  readonly #finishers = new Set<() => void>();
  readonly #beats = new Map<number, { readonly timer: NodeJS.Timeout; readonly tasks: Set<() => void> }>();
  readonly #onFault: (error: unknown) => void;
  #later: (() => void)[] = [];
  #immediate: NodeJS.Immediate | undefined;
  #debt = 0;
  #heavyRan = false;

  constructor(onFault: (error: unknown) => void) {
    this.#onFault = onFault;
  }

  add(task: () => void): void {
    this.#tasks.add(task);
    this.#wake();
  }

  /** Tasks of one interval come due together, so that clients can share what they read. */
  every(milliseconds: number, task: () => void): Disposable {
    const addAll = (): void => {
      for (const due of beat.tasks) this.add(due);
    };
    const beat = this.#beats.get(milliseconds) ?? {
      timer: setInterval(addAll, milliseconds).unref(),
      tasks: new Set(),
    };
    this.#beats.set(milliseconds, beat);
    beat.tasks.add(task);
    return disposable(() => {
      beat.tasks.delete(task);
      if (beat.tasks.size > 0) return;
      clearInterval(beat.timer);
      this.#beats.delete(milliseconds);
    });
  }

  /** For writing out what a turn has produced, which should not wait for the next allowance. */
  atEndOfTurn(task: () => void): void {
    this.#finishers.add(task);
    this.#wake();
  }

  /** Says whether a task may do this turn's one heavy piece of work. If not, it runs again in the next turn. */
  admitsHeavy(task: () => void): boolean {
    const admitted = !this.#heavyRan;
    if (!admitted) this.#later.push(task);
    this.#heavyRan = true;
    return admitted;
  }

  #wake(): void {
    this.#immediate ??= setImmediate(() => this.#turn());
  }

  #turn(): void {
    const deadline = performance.now() + allowanceMs - this.#debt;
    this.#heavyRan = false;
    this.#runUntil(this.#tasks, deadline);
    this.#runUntil(this.#finishers, Number.POSITIVE_INFINITY);
    for (const task of this.#later.splice(0)) this.#tasks.add(task);
    this.#debt = Math.min(Math.max(performance.now() - deadline, 0), maxDebtMs);
    this.#immediate = undefined;
    if (this.#tasks.size > 0 || this.#debt > 0) this.#wake();
  }

  #runUntil(tasks: Set<() => void>, deadline: number): void {
    for (const task of tasks) {
      if (performance.now() >= deadline) return;
      tasks.delete(task);
      try {
        task();
      } catch (error) {
        this.#onFault(error);
      }
    }
  }
}
