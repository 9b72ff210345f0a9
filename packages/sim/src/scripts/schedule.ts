import type { Handler, SimScript } from "../api.ts";

interface Entry {
  readonly handle: number;
  readonly handler: Handler;
  /** Its script's place in the load order. */
  readonly order: number;
  readonly event?: string;
  readonly period?: number;
  due: number;
}

const none: readonly Entry[] = [];

/** A match's subscriptions and timers, in the one order that every machine follows. */
export class Schedule {
  readonly #entries = new Map<number, Entry>();
  readonly #handles = new Map<Handler, number>();
  /** Replaced rather than changed, so that handlers may come and go during an event. */
  readonly #subscribers = new Map<string, readonly Entry[]>();
  readonly #timers = new Map<number, Set<Entry>>();
  #lastHandle = 0;

  subscribe(event: string, handler: Handler, order: number): number {
    const entry = this.#add({ handler, order, event, due: 0 });
    const others = this.#subscribers.get(event) ?? none;
    this.#subscribers.set(event, others.toSpliced(others.findLastIndex((other) => other.order <= order) + 1, 0, entry));
    return entry.handle;
  }

  startTimer(due: number, period: number | undefined, handler: Handler): number {
    const entry = this.#add({ handler, order: 0, period, due });
    this.#queue(entry);
    return entry.handle;
  }

  /** A script can cancel only its own. */
  cancel(handle: number, script: SimScript): boolean {
    const handler = this.#entries.get(handle)?.handler;
    if (handler?.script !== script) return false;
    handler.release();
    return true;
  }

  /** To be told of every handler that is released. */
  forget(handler: Handler): void {
    const entry = this.#entries.get(this.#handles.get(handler) ?? 0);
    if (!entry) return;
    this.#handles.delete(handler);
    this.#entries.delete(entry.handle);
    if (entry.event !== undefined) {
      this.#subscribers.set(
        entry.event,
        this.#subscribers.get(entry.event)?.filter((other) => other !== entry) ?? none,
      );
      return;
    }
    const queued = this.#timers.get(entry.due);
    if (queued?.delete(entry) && queued.size === 0) this.#timers.delete(entry.due);
  }

  emit(event: string, ...args: (string | number)[]): void {
    for (const { handler } of this.#subscribers.get(event) ?? none) handler.call(...args);
  }

  runTimers(tick: number): void {
    const due = this.#timers.get(tick);
    if (!due) return;
    this.#timers.delete(tick);
    for (const entry of [...due].sort((a, b) => a.handle - b.handle)) {
      const { handler, period } = entry;
      handler.call(tick);
      if (period === undefined) handler.release();
      else if (handler.active) {
        entry.due += period;
        this.#queue(entry);
      }
    }
  }

  #add(fields: Omit<Entry, "handle">): Entry {
    // A handle is a 32-bit float in the script, so they start again where floats stop being exact.
    do this.#lastHandle = (this.#lastHandle % 2 ** 24) + 1;
    while (this.#entries.has(this.#lastHandle));
    const { handler, order, event, period, due } = fields;
    const entry = { handle: this.#lastHandle, handler, order, event, period, due };
    this.#entries.set(entry.handle, entry);
    this.#handles.set(handler, entry.handle);
    return entry;
  }

  #queue(entry: Entry): void {
    this.#timers.set(entry.due, (this.#timers.get(entry.due) ?? new Set<Entry>()).add(entry));
  }
}
