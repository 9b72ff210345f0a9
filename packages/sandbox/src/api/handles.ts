import { ApiError } from "./data.ts";
import type { Mod } from "./mod.ts";

// One counter for all kinds, so that a handle given to the wrong function matches nothing.
let lastHandle = 0;

/** Things of one kind that mods own, each known to its mod by an integer. They are disposed with their mod. */
export class Handles<Item extends Disposable> {
  readonly #byMod = new Map<Mod, Map<number, Item>>();
  readonly #plural: string;
  readonly #limit: number;
  #all: readonly Item[] | undefined;

  /** `plural` names the kind in the error for a mod that already holds `limit` of them. */
  constructor(plural: string, limit: number) {
    this.#plural = plural;
    this.#limit = limit;
  }

  /** In mod load order, then oldest first. A snapshot: it is safe to add and remove while going through it. */
  get all(): readonly Item[] {
    this.#all ??= [...this.#byMod].sort(([a], [b]) => a.order - b.order).flatMap(([, items]) => [...items.values()]);
    return this.#all;
  }

  add(mod: Mod, item: Item): number {
    const items = this.#byMod.get(mod) ?? this.#adopt(mod);
    if (items.size >= this.#limit) {
      item[Symbol.dispose]();
      throw new ApiError(`a mod can have at most ${this.#limit} ${this.#plural} at a time`);
    }
    items.set(++lastHandle, item);
    this.#all = undefined;
    return lastHandle;
  }

  get(mod: Mod, handle: number): Item | undefined {
    return this.#byMod.get(mod)?.get(handle);
  }

  /** Disposes the item. False if the handle is not this mod's. */
  remove(mod: Mod, handle: number): boolean {
    const item = this.get(mod, handle);
    if (!item) return false;
    this.#byMod.get(mod)?.delete(handle);
    this.#all = undefined;
    item[Symbol.dispose]();
    return true;
  }

  #adopt(mod: Mod): Map<number, Item> {
    const items = new Map<number, Item>();
    this.#byMod.set(mod, items);
    mod.onDispose(() => {
      this.#byMod.delete(mod);
      this.#all = undefined;
      for (const item of items.values()) item[Symbol.dispose]();
    });
    return items;
  }
}
