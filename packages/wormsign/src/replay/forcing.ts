import type { Draw, Seed } from "../portable/records.ts";

const keyOf = (generator: number, caller: number): number => 2 * caller + generator;

/** What a recording's generators gave in the menus, by the place in the game that asked. */
export class Forcing {
  seedsForced = 0;
  readonly #seeds: ReadonlyMap<number, number>;
  /** Latest first. */
  readonly #draws: ReadonlyMap<number, Draw[]>;

  constructor(seeds: readonly Seed[], draws: readonly Draw[]) {
    this.#seeds = new Map(seeds.map(({ generator, caller, value }) => [keyOf(generator, caller), value]));
    this.#draws = Map.groupBy(draws.toReversed(), ({ generator, caller }) => keyOf(generator, caller));
  }

  /** The last one recorded there. */
  seed(generator: number, caller: number): number | undefined {
    const value = this.#seeds.get(keyOf(generator, caller));
    if (value !== undefined) this.seedsForced++;
    return value;
  }

  /** The next one recorded there, until they run out. */
  draw(generator: number, caller: number): Draw | undefined {
    return this.#draws.get(keyOf(generator, caller))?.pop();
  }
}
