import type { Logger } from "@melange/core";
import type { Canvas } from "@melange/gl/portable";
import { Handles, type Mod, type Namespace } from "@melange/sandbox";
import { DisplayList, limits } from "./display-list.ts";
import { type DrawCallback, drawNamespace } from "./draw-namespace.ts";

/** One version of one mod. What it drew goes when it does. */
interface Layer {
  readonly mod: Mod;
  readonly list: DisplayList;
  warned: boolean;
}

const excesses = {
  shapes: `has more than ${limits.shapes} shapes on the screen`,
  characters: `has more than ${limits.characters} characters on the screen`,
  overdraw: `paints the whole window more than ${limits.overdraw} times in a frame`,
};

const shows = ({ mod, list }: Layer): boolean => mod.state === "running" && !list.empty;

/** `wum.draw`: collects what mods draw, and paints it in their load order. */
export class Hud {
  readonly #callbacks = new Handles<DrawCallback>("draw callbacks", 1000);
  readonly namespace: Namespace = drawNamespace((mod) => this.#listOf(mod), this.#callbacks);
  readonly #log: Logger;
  // Replaced rather than changed, so that a mod stopped in the middle of a call cannot leave it half sorted.
  #layers: readonly Layer[] = [];
  #latest: Layer | undefined;

  constructor(log: Logger) {
    this.#log = log;
  }

  /** Runs the draw callbacks. Then, only if there is something to show, asks `present` for a canvas. */
  frame(present: (paint: (canvas: Canvas) => void) => void): void {
    for (const callback of this.#callbacks.all) callback.call("hud");
    if (this.#layers.some(shows)) present(this.#paint);
    for (const layer of this.#layers) {
      if (shows(layer)) layer.list.age();
      this.#warnOfExcess(layer);
    }
  }

  readonly #paint = (canvas: Canvas): void => {
    for (const layer of this.#layers) if (shows(layer)) layer.list.paint(canvas);
  };

  #listOf(mod: Mod): DisplayList {
    const latest = this.#latest;
    return latest?.mod === mod ? latest.list : this.#switchTo(mod).list;
  }

  #switchTo(mod: Mod): Layer {
    this.#latest = this.#layers.find((layer) => layer.mod === mod) ?? this.#adopt(mod);
    return this.#latest;
  }

  #adopt(mod: Mod): Layer {
    const layer = { mod, list: new DisplayList(), warned: false };
    mod.onDispose(() => {
      this.#layers = this.#layers.filter((other) => other !== layer);
      this.#latest = undefined;
    });
    this.#layers = [...this.#layers, layer].sort((a, b) => a.mod.order - b.mod.order);
    return layer;
  }

  #warnOfExcess(layer: Layer): void {
    const { mod, list } = layer;
    if (layer.warned || !list.exceeded) return;
    layer.warned = true;
    this.#log.warn(
      `${mod.id} ${excesses[list.exceeded]}, so the rest is left out. It must draw less, or for fewer frames.`,
      { mod: mod.id },
    );
  }
}
