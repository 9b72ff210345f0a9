import type { Logger } from "@melange/core";
import type { Banks } from "@melange/engine/state";
import type { BuiltList } from "./job.ts";

/** Our lists in the game. */
export class LoadedLists {
  readonly #banks: Banks;
  readonly #folderInGame: string;
  readonly #log: Logger;
  /** By resource, each with the object that it became. */
  readonly #loaded = new Map<string, { list: BuiltList; container: number }>();

  constructor(banks: Banks, folderInGame: string, log: Logger) {
    this.#banks = banks;
    this.#folderInGame = folderInGame;
    this.#log = log;
  }

  /** Says whether the game took the bank. */
  load(list: BuiltList): boolean {
    const { resource, bankFile, builtIn, added } = list;
    this.#loaded.delete(resource);
    if (!this.#banks.load(`${this.#folderInGame}/${bankFile}`)) return false;
    for (const { mod, key, title } of added) {
      if (!this.#banks.addText(key, title)) this.#log.warn(`The game refused the title of ${key}.`, { mod, key });
    }
    if (added.length > 0) this.#loaded.set(resource, { list, container: this.#banks.containerOf(resource) });
    const counts = { resource, builtIn, added: added.length };
    this.#log.info(`${resource} has the game's ${builtIn} entries and ${added.length} from mods.`, counts);
    return true;
  }

  /** The game loads its own lists again some time after its menu appears. This puts ours back. */
  restore(): void {
    for (const [resource, { list, container }] of [...this.#loaded]) {
      if (this.#banks.containerOf(resource) === container || this.load(list)) continue;
      this.#log.warn(`The game has put back its own ${resource}, and refuses ${list.bankFile}. Restart the game.`);
    }
  }
}
