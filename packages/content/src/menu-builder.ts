import { describeError } from "@melange/core";
import type { Frames } from "@melange/engine";

export const settleFrames = 30;

export interface Recipe<Built> {
  /** Asked in each frame. */
  inMenus(): boolean;
  build(signal: AbortSignal): Promise<Built>;
  /** These run within a frame, and in the menus. */
  use(built: Built): void;
  fail(reason: string): void;
  /** Every `settleFrames` frames, while no build is wanted or running. */
  watch?(): void;
}

/** Builds something, one build at a time, once the player has settled in the menus. It costs nothing until asked to. */
export class MenuBuilder<Built> implements Disposable {
  readonly #frames: Pick<Frames, "onUpdate">;
  readonly #recipe: Recipe<Built>;
  readonly #closing = new AbortController();
  #listening: Disposable | undefined;
  #framesInMenus = 0;
  #wanted = false;
  #building = false;
  #finish: (() => void) | undefined;

  constructor(frames: Pick<Frames, "onUpdate">, recipe: Recipe<Built>) {
    this.#frames = frames;
    this.#recipe = recipe;
  }

  /** Whether what is in use is about to be replaced. */
  get busy(): boolean {
    return this.#wanted || this.#building || this.#finish !== undefined;
  }

  /** The result of a build that has already begun is dropped. */
  request(): void {
    this.#wanted = true;
    this.#listening ??= this.#frames.onUpdate.on(() => this.#onFrame());
  }

  [Symbol.dispose](): void {
    this.#listening?.[Symbol.dispose]();
    this.#closing.abort();
  }

  #onFrame(): void {
    this.#framesInMenus = this.#recipe.inMenus() ? this.#framesInMenus + 1 : 0;
    if (this.#framesInMenus < settleFrames || this.#building) return;
    const finish = this.#finish;
    this.#finish = undefined;
    if (this.#wanted) void this.#build();
    else if (finish) finish();
    else if (this.#framesInMenus % settleFrames === 0) this.#recipe.watch?.();
  }

  async #build(): Promise<void> {
    this.#wanted = false;
    this.#building = true;
    try {
      const built = await this.#recipe.build(this.#closing.signal);
      this.#finish = () => this.#recipe.use(built);
    } catch (error) {
      this.#finish = () => this.#recipe.fail(describeError(error).replace(/\.$/, ""));
    }
    this.#building = false;
  }
}
