import { CommandError, disposable } from "@melange/core";
import { type Engine, findRenderManager, RenderManager } from "@melange/engine";
import { memory } from "@melange/native";
import type { GlHub } from "../hub/index.ts";
import { NoRoom } from "./block.ts";
import { CallLog } from "./call-log.ts";
import type { Mode } from "./settings.ts";

const [smallestRing, largestRing] = [10, 22] as const;

export const restartAdvice = "GL calls are not hooked. Set Mode=count under [MirageTrace] in Melange.ini, and restart.";

/** The trace's mode, and the call log for as long as the mode or a capture needs it. */
export class Tracer implements Disposable {
  readonly hub: GlHub;
  /** Whether the hub went in before the game fetched its functions, so that it sees them all. */
  readonly hooked: boolean;
  readonly #engine: Pick<Engine, "build" | "frames">;
  readonly #ringLog2: number;
  #mode: Mode = "off";
  #log: CallLog | undefined;
  #borrowed = false;

  constructor(hub: GlHub, engine: Pick<Engine, "build" | "frames">, hooked: boolean, ringLog2: number) {
    this.hub = hub;
    this.hooked = hooked;
    this.#engine = engine;
    this.#ringLog2 = Math.min(Math.max(ringLog2, smallestRing), largestRing);
    if (hooked) hub.install();
  }

  get mode(): Mode {
    return this.#mode;
  }

  /** Throws `CommandError`. */
  set mode(mode: Mode) {
    if (mode !== "off" && !this.hooked) throw new CommandError(restartAdvice);
    try {
      if (mode === "log") this.#openLog();
    } catch (error) {
      throw error instanceof NoRoom ? new CommandError(`Calls cannot be logged: ${error.message}.`) : error;
    }
    this.#mode = mode;
    this.#closeUnusedLog();
  }

  get log(): CallLog | undefined {
    return this.#log;
  }

  /** Logs whatever the mode, until disposed. Throws `NoRoom`. */
  borrowLog(): { log: CallLog } & Disposable {
    const log = this.#openLog();
    this.#borrowed = true;
    return {
      log,
      ...disposable(() => {
        this.#borrowed = false;
        this.#closeUnusedLog();
      }),
    };
  }

  [Symbol.dispose](): void {
    this.mode = "off";
  }

  #openLog(): CallLog {
    this.#log ??= new CallLog(this.hub, this.#ringLog2);
    // At boot the render manager is yet to be made.
    if (this.#engine.frames.count === 0) this.#engine.frames.onNextUpdate(() => this.#findPass());
    else this.#findPass();
    return this.#log;
  }

  #findPass(): void {
    const manager = this.#engine.build.known ? findRenderManager(memory) : undefined;
    if (manager && this.#log) this.#log.passAddress = manager.address + (RenderManager.fields.pass?.offset as number);
  }

  #closeUnusedLog(): void {
    if (this.#mode === "log" || this.#borrowed) return;
    this.#log?.[Symbol.dispose]();
    this.#log = undefined;
  }
}
