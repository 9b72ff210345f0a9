import { currentOwner, disposable, type Owner, runAs } from "@melange/core";
import type { Chord } from "./chord.ts";

interface Hotkey extends Chord {
  readonly run: () => unknown;
  readonly owner: Owner | undefined;
}

/** Key combinations that are kept from the game. Every action on a combination runs, each as the owner that added it. */
export class Hotkeys {
  readonly #all = new Set<Hotkey>();
  #pending: Hotkey[] = [];

  add(chord: Chord, run: () => unknown): Disposable {
    const hotkey = { ...chord, run, owner: currentOwner() };
    this.#all.add(hotkey);
    return disposable(() => this.#all.delete(hotkey));
  }

  list(): Chord[] {
    return [...this.#all];
  }

  has(key: number, modifiers: number): boolean {
    for (const hotkey of this.#all) if (hotkey.key === key && hotkey.modifiers === modifiers) return true;
    return false;
  }

  /** Queues the actions, since a press is seen in the middle of the game's own input code. */
  press(key: number, modifiers: number): void {
    for (const hotkey of this.#all)
      if (hotkey.key === key && hotkey.modifiers === modifiers) this.#pending.push(hotkey);
  }

  runPending(): void {
    if (this.#pending.length === 0) return;
    const due = this.#pending;
    this.#pending = [];
    for (const hotkey of due) if (this.#all.has(hotkey)) runAs(hotkey.owner, hotkey.run);
  }
}
