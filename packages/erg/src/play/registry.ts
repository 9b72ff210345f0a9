import type { Logger } from "@melange/core";
import { levelPools } from "@melange/engine/bindings";
import type { DeclaredPack } from "./check-pack.ts";
import type { GameLevels } from "./game-levels.ts";
import { cacheRoot, type Shelf, type ShelvedLevel, titleKey } from "./shelf.ts";

/** A pack's shelf or, without one, a Test level's. */
export interface Source extends Shelf {
  readonly pack?: DeclaredPack;
}

export interface ModLevel extends ShelvedLevel {
  readonly source: Source;
}

export const currentLevelName = "WXD.Level.Current";
const fallback = { key: "Multi.DinerMight", title: "FETXT.Con.Diner.MissionName" };

/** The levels that Melange has put into the game. Change it only at the frontend. */
export class Registry {
  readonly #game: GameLevels;
  readonly #log: Logger;
  readonly #roots = new Set<string>();
  /** By a pack's id, or a Test level's key. */
  #sources: ReadonlyMap<string, Source> = new Map();
  readonly #levels = new Map<string, ModLevel>();

  constructor(game: GameLevels, log: Logger) {
    this.#game = game;
    this.#log = log;
  }

  get sources(): ReadonlyMap<string, Source> {
    return this.#sources;
  }

  /** Undefined for the game's own. */
  find(key: string): ModLevel | undefined {
    return this.#levels.get(key);
  }

  /** Makes these the ones that are registered, within one frame. Gives the reason for each that could not be. */
  set(wanted: ReadonlyMap<string, Source>): Map<string, string> {
    const game = this.#game;
    const [failures, sources] = [new Map<string, string>(), new Map(wanted)];
    const wasOurs = this.#levels.has(game.text(currentLevelName));
    this.#addRoots([...sources.values()]);
    // The game can only add levels, or forget all that were added.
    let mustClear = [...this.#sources].some(([name, source]) => sources.get(name) !== source);
    do {
      if (mustClear) {
        game.clear();
        this.#levels.clear();
        this.#sources = new Map();
      }
      mustClear = false;
      for (const [name, source] of sources) {
        const failure = this.#sources.has(name) ? undefined : this.#load(source);
        if (failure === undefined) continue;
        failures.set(name, failure);
        sources.delete(name);
        mustClear = true;
      }
    } while (mustClear);
    this.#sources = sources;
    game.rebuildPools();
    if (wasOurs && !game.has(game.text(currentLevelName))) game.saveText(currentLevelName, fallback.key);
    return failures;
  }

  /** A lobby that starts on a level which is gone crashes the game, for every player. */
  resetLastPlayed(): void {
    const game = this.#game;
    for (const [index, [name, pool]] of Object.entries(levelPools).entries()) {
      const key = game.text(name);
      if (key === "" || game.has(key)) continue;
      const instead = index === 0 ? fallback.key : game.pool(pool).find((other) => !this.#levels.has(other));
      if (instead === undefined) continue;
      game.saveText(name, instead);
      if (index === 0) game.saveText("WXD.Level.PrettyName", fallback.title);
      this.#log.info(`The last-played level ${key} is gone, so ${name} is now ${instead}.`);
    }
  }

  #addRoots(sources: readonly Source[]): void {
    const fresh = new Set(sources.map(({ root }) => root).filter((root) => !this.#roots.has(root)));
    if (fresh.size === 0) return;
    for (const root of [...fresh, cacheRoot]) {
      this.#game.addRoot(root);
      this.#roots.add(root);
    }
  }

  #load(source: Source): string | undefined {
    const game = this.#game;
    const keys = source.levels.flatMap((level) => level.keys);
    const taken = keys.find((key) => game.has(key));
    if (taken) return `the game already has a level called ${taken}. Give the map another name`;
    if (!game.loadBank(source.bank) || !keys.every((key) => game.has(key)))
      return `the game did not take ${source.bank}. Export the logs, and report this`;
    for (const level of source.levels) {
      game.addTitle(titleKey(level.stem), level.title);
      for (const key of level.keys) this.#levels.set(key, Object.assign(level, { source }));
    }
    return undefined;
  }
}
