import { ApiError } from "../api/data.ts";
import { defineFunction, defineNamespace, type Namespace } from "../api/declare.ts";
import { Handles } from "../api/handles.ts";
import type { Callback, Mod } from "../api/mod.ts";
import { type Input, t } from "../api/types.ts";

interface Timer extends Disposable {
  readonly callback: Callback;
  /** Milliseconds between calls; none for a single call. */
  readonly period: number | undefined;
  due: number;
  handle: number;
}

const secondsAsMilliseconds: Input<number> = {
  ...t.number,
  number(seconds): number {
    if (Number.isNaN(seconds)) throw new ApiError("a number of seconds expected, got NaN");
    return Math.max(0, seconds) * 1000;
  },
};

export class Timers {
  readonly #timers = new Handles<Timer>("timers", 10_000);
  readonly #now: () => number;

  readonly namespace: Namespace = defineNamespace("timers", "Calls a function later, by the wall clock.", {
    after: defineFunction({
      doc: "Calls `fn` once, in the first frame after `seconds` have passed. Returns a handle.",
      params: [
        ["seconds", secondsAsMilliseconds],
        ["fn", t.callback([])],
      ],
      returns: t.handle,
      run: (mod, delay, callback) => this.#start(mod, callback, delay, undefined),
    }),
    every: defineFunction({
      doc: "Calls `fn` every `seconds`, at most once a frame; 0 means each frame. Returns a handle.",
      params: [
        ["seconds", secondsAsMilliseconds],
        ["fn", t.callback([])],
      ],
      returns: t.handle,
      run: (mod, period, callback) => this.#start(mod, callback, period, period),
    }),
    sleep: defineFunction({
      doc: "Resolves in the first frame after `seconds` have passed; 0 means the next frame.",
      params: [
        ["seconds", secondsAsMilliseconds],
        ["resolve", t.callback([])],
      ],
      awaited: true,
      typescript: "(seconds: number): Promise<void>",
      run: (mod, delay, resolve) => void this.#start(mod, resolve, delay, undefined),
    }),
    cancel: defineFunction({
      doc: "Stops a timer. False if the handle is not a running timer of this mod.",
      params: [["handle", t.handle]],
      returns: t.boolean,
      run: (mod, handle) => this.#timers.remove(mod, handle),
    }),
  });

  constructor(now: () => number) {
    this.#now = now;
  }

  runDue(): void {
    const timers = this.#timers.all;
    if (timers.length === 0) return;
    const now = this.#now();
    for (const timer of timers) {
      if (timer.due > now) continue;
      timer.callback.call();
      if (timer.period === undefined) this.#timers.remove(timer.callback.mod, timer.handle);
      // Keeps the beat, but does not make up for calls that a long frame missed.
      else timer.due = timer.due + timer.period > now ? timer.due + timer.period : now + timer.period;
    }
  }

  #start(mod: Mod, callback: Callback, delay: number, period: number | undefined): number {
    const due = this.#now() + delay;
    const timer: Timer = { callback, period, due, handle: 0, [Symbol.dispose]: () => callback[Symbol.dispose]() };
    timer.handle = this.#timers.add(mod, timer);
    return timer.handle;
  }
}
