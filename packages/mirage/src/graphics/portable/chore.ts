import { currentOwner, runAs, type Signal } from "@melange/core";

/** `busy` goes on in the next frame, `watch` looks again about once a second, and `done` waits to be woken. */
export type Progress = "busy" | "watch" | "done";

export const framesPerWatch = 60;
/** A minimised game presents no frames, and a verb must still answer. */
const longestWaitMilliseconds = 15_000;

/** Work at the end of a frame, which costs nothing while there is none. It runs as the owner that made it. */
export class Chore implements Disposable {
  readonly #onFrame: Signal<[frame: number]>;
  readonly #step: (frame: number) => Progress;
  readonly #owner = currentOwner();
  readonly #waiting = new Set<() => void>();
  #listening: Disposable | undefined;
  #framesToSkip = 0;

  constructor(onFrame: Signal<[frame: number]>, step: (frame: number) => Progress) {
    this.#onFrame = onFrame;
    this.#step = step;
  }

  wake(): void {
    this.#framesToSkip = 0;
    this.#listening ??= runAs(this.#owner, () => this.#onFrame.on((frame) => this.#run(frame)));
  }

  /** Wakes it, and resolves when it is no longer busy. */
  settled(): Promise<void> {
    this.wake();
    return new Promise((resolve) => {
      const end = (): void => {
        clearTimeout(timer);
        this.#waiting.delete(end);
        resolve();
      };
      const timer = setTimeout(end, longestWaitMilliseconds).unref();
      this.#waiting.add(end);
    });
  }

  [Symbol.dispose](): void {
    this.#listening?.[Symbol.dispose]();
    this.#listening = undefined;
    for (const end of this.#waiting) end();
  }

  #run(frame: number): void {
    if (this.#framesToSkip > 0 && --this.#framesToSkip > 0) return;
    const progress = this.#step(frame);
    if (progress === "done") this[Symbol.dispose]();
    if (progress !== "watch") return;
    this.#framesToSkip = framesPerWatch;
    for (const end of this.#waiting) end();
  }
}
