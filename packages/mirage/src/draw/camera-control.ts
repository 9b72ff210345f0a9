import { currentOwner, describeError, type Logger, runAs } from "@melange/core";
import { type Engine, renderFunctions } from "@melange/engine";
import { checkSite, HookError } from "@melange/native";
import type { Stages } from "../stages/index.ts";

/** Connects `stages.override` to the game. The renderer is hooked only while there is one. */
export class CameraControl implements Disposable {
  readonly #stages: Stages;
  readonly #scenes: Engine["scenes"];
  readonly #log: Logger;
  readonly #owner = currentOwner();
  readonly #owned = new DisposableStack();
  #hook: Disposable | undefined;
  #hookable: boolean | undefined;

  constructor(stages: Stages, scenes: Engine["scenes"], log: Logger) {
    this.#stages = stages;
    this.#scenes = scenes;
    this.#log = log;
    this.#owned.use(scenes.onMatchEnd.on(() => stages.override.end()));
    this.#owned.use(stages.override.onStart.on(() => void this.#attach().catch((error) => this.#giveUp(error))));
  }

  get available(): boolean {
    if (!this.#stages.available || !this.#scenes.inMatch) return false;
    try {
      if (this.#hookable === undefined) checkSite(renderFunctions.render);
      this.#hookable ??= true;
    } catch (error) {
      if (!(error instanceof HookError)) throw error;
      this.#giveUp(error);
    }
    return this.#hookable === true;
  }

  [Symbol.dispose](): void {
    this.#owned.dispose();
    this.#stages.override.end();
    // In the middle of a frame, the hook has yet to put the game's camera back. It then goes by itself.
    if (!this.#stages.override.drawing) this.#detach();
  }

  /** The wait also takes this out of the mod's call, and ends before the next frame is drawn. */
  async #attach(): Promise<void> {
    const { swapCamera } = await import("./camera-swap.ts");
    if (!this.#stages.override.shot) return;
    this.#hook ??= runAs(this.#owner, () => swapCamera(this.#stages, () => this.#detach()));
  }

  #detach(): void {
    this.#hook?.[Symbol.dispose]();
    this.#hook = undefined;
  }

  #giveUp(error: unknown): void {
    this.#hookable = false;
    this.#stages.override.end();
    this.#log.warn(`Mods cannot override the camera: ${describeError(error)}`);
  }
}
