export const allowanceMs = 0.5;
/** What one long task can take from the turns after it. Beyond this, a slow call would make the next ones slow. */
const maxDebtMs = 2;

/**
 * Runs the server's work in turn, within an allowance for each turn of the event loop. In the game that is one turn a
 * frame, or one every 50 ms while no frames come. A task that is added twice runs once.
 */
export class Scheduler implements Disposable {
  readonly #tasks = new Set<() => void>();
  readonly #onFault: (error: unknown) => void;
  #later: (() => void)[] = [];
  #immediate: NodeJS.Immediate | undefined;
  #debt = 0;
  #heavyRan = false;
  #disposed = false;

  constructor(onFault: (error: unknown) => void) {
    this.#onFault = onFault;
  }

  add(task: () => void): void {
    if (this.#disposed) return;
    this.#tasks.add(task);
    this.#immediate ??= setImmediate(() => this.#turn());
  }

  /** Says whether a task may do this turn's one heavy piece of work. If not, it runs again in the next turn. */
  admitsHeavy(task: () => void): boolean {
    if (this.#heavyRan) this.#later.push(task);
    const admitted = !this.#heavyRan;
    this.#heavyRan = true;
    return admitted;
  }

  [Symbol.dispose](): void {
    this.#disposed = true;
    this.#tasks.clear();
    clearImmediate(this.#immediate);
  }

  #turn(): void {
    const deadline = performance.now() + allowanceMs - this.#debt;
    this.#heavyRan = false;
    for (const task of this.#tasks) {
      if (performance.now() >= deadline) break;
      this.#tasks.delete(task);
      try {
        task();
      } catch (error) {
        this.#onFault(error);
      }
    }
    for (const task of this.#later.splice(0)) this.#tasks.add(task);
    const isBehind = this.#tasks.size > 0 && !this.#disposed;
    this.#debt = isBehind ? Math.min(Math.max(performance.now() - deadline, 0), maxDebtMs) : 0;
    this.#immediate = isBehind ? setImmediate(() => this.#turn()) : undefined;
  }
}
