import { Unavailable } from "@melange/core";
import { findInDriver, wgl } from "@melange/gl";
import { i32, nativeFunction } from "@melange/native";

interface SwapControl {
  readonly context: number;
  /** The game's own choice. */
  readonly original: number;
  get(): number;
  set(interval: number): unknown;
}

function swapControlOf(context: number): SwapControl {
  const stdcall = { convention: "stdcall", returns: i32 } as const;
  const get = nativeFunction({ ...stdcall, address: findInDriver("wglGetSwapIntervalEXT"), params: [] });
  const set = nativeFunction({ ...stdcall, address: findInDriver("wglSwapIntervalEXT"), params: [i32] });
  return { context, original: get(), get, set };
}

/** Keeps vsync on, through whatever the game does to its display, until disposed. */
export class Vsync implements Disposable {
  #control: SwapControl | undefined;

  /** Throws `Unavailable` if the driver has no vsync to give. */
  constructor() {
    if (!this.hold()) throw new Unavailable("the graphics driver refuses vsync. Allow it in the driver's settings");
  }

  /** Once a frame. Says whether vsync is on. */
  hold(): boolean {
    const context = wgl("wglGetCurrentContext");
    if (context === 0) return false;
    if (context !== this.#control?.context) this.#control = swapControlOf(context);
    return this.#control.get() === 1 || this.#control.set(1) !== 0;
  }

  [Symbol.dispose](): void {
    if (this.#control?.context === wgl("wglGetCurrentContext")) this.#control.set(this.#control.original);
  }
}
