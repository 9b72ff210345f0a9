import { Signal } from "@melange/core";
import type { Mod } from "@melange/sandbox";

export type Invert = "game" | "standard" | "inverted";

export interface LookOptions {
  readonly cameraInvertY: Invert;
  readonly aimInvertY: Invert;
  readonly blimpInvert: boolean;
  readonly cameraSensitivity: number;
  readonly aimSensitivity: number;
}

export const gameOptions: LookOptions = {
  cameraInvertY: "game",
  aimInvertY: "game",
  blimpInvert: false,
  cameraSensitivity: 1,
  aimSensitivity: 1,
};

/** What mods have asked for. The latest request holds, and when its mod goes the one before it holds again. */
export class RequestedOptions {
  current: LookOptions = gameOptions;
  readonly onChange: Signal = new Signal();
  readonly #byMod = new Map<Mod, LookOptions>();
  readonly #watched = new WeakSet<Mod>();

  set(mod: Mod, options: LookOptions): void {
    if (!this.#watched.has(mod)) {
      this.#watched.add(mod);
      mod.onDispose(() => {
        this.#byMod.delete(mod);
        this.#settle();
      });
    }
    this.#byMod.delete(mod);
    this.#byMod.set(mod, options);
    this.#settle();
  }

  clear(): void {
    this.#byMod.clear();
    this.#settle();
  }

  #settle(): void {
    const latest = [...this.#byMod.values()].at(-1) ?? gameOptions;
    // Mods that poll their settings send the same ones again and again.
    const keys = Object.keys(latest) as (keyof LookOptions)[];
    if (keys.every((key) => latest[key] === this.current[key])) return;
    this.current = latest;
    this.onChange.emit();
  }
}
