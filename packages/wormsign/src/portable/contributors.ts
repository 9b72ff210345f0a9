import { disposable, Signal } from "@melange/core";
import { Hash64 } from "@melange/core/hash64";

/** State outside the engine that has to be the same on every machine. */
export interface Contributor {
  /** Unique: 1 to 63 letters, digits, dots, dashes and underscores. */
  readonly name: string;
  /** Raise it when the bytes that are fed change their meaning. 1 if absent. */
  readonly version?: number;
  /** Runs at the end of every tick. */
  feed(hash: Hash64, tick: number): void;
  /** What changed in that tick, for a desync report, such as `{"mod.x.env global counter": "5 -> 6"}`. */
  changes?(tick: number): Record<string, string> | undefined;
}

export interface ContributorName {
  readonly name: string;
  readonly version: number;
}

interface Entry {
  readonly contributor: Contributor;
  readonly nameHash: Hash64;
  faulted: boolean;
}

/** What a record's count and a peer's packet can hold. */
export const maxContributors = 255;

export function hashOfList(list: readonly ContributorName[]): string {
  const hash = new Hash64();
  for (const { name, version } of list) hash.text(name).u8(0).u32(version);
  return hash.hex;
}

/** Folds every contributor's value into a tick's mods hash. */
export class Contributors {
  readonly onChange: Signal = new Signal();
  /** The contributor is left out for the rest of the match. */
  readonly onFault: Signal<[name: string, error: unknown]> = new Signal();
  /** In the order in which they run. Replaced on each change. */
  list: readonly ContributorName[] = [];
  /** A u64 for each of `list`, from the last `run`; 0 for one that has faulted. */
  values: Uint8Array = new Uint8Array(0);
  #entries: readonly Entry[] = [];
  readonly #value = new Hash64();
  readonly #fold = new Hash64();

  add(contributor: Contributor): Disposable {
    const { name } = contributor;
    if (!/^[\w.-]{1,63}$/.test(name)) throw new Error(`${JSON.stringify(name)} is no name for a hash contributor.`);
    if (this.list.some((other) => other.name === name)) throw new Error(`Two hash contributors are named ${name}.`);
    if (this.list.length >= maxContributors) throw new Error(`There are over ${maxContributors} hash contributors.`);
    const entry = { contributor, nameHash: new Hash64().text(name), faulted: false };
    this.#replace([...this.#entries, entry].sort((a, b) => (a.contributor.name < b.contributor.name ? -1 : 1)));
    return disposable(() => this.#replace(this.#entries.filter((other) => other !== entry)));
  }

  get faulted(): string[] {
    return this.#entries.filter((entry) => entry.faulted).map((entry) => entry.contributor.name);
  }

  /** Gives those that faulted in the last match another chance, as a peer who has just joined does. */
  beginMatch(): void {
    for (const entry of this.#entries) entry.faulted = false;
  }

  /** Fills `values`, and stores the mods hash in `target`. */
  run(tick: number, target: Uint8Array, offset: number): void {
    const entries = this.#entries;
    const { values } = this;
    const fold = this.#fold.reset();
    for (let index = 0; index < entries.length; index++) {
      const entry = entries[index] as Entry;
      if (this.#compute(entry, tick)) {
        this.#value.writeTo(values, index * 8);
        fold.hash(entry.nameHash).hash(this.#value);
      } else values.fill(0, index * 8, index * 8 + 8);
    }
    if (entries.length > 0) fold.writeTo(target, offset);
    else for (let index = 0; index < 8; index++) target[offset + index] = 0;
  }

  changes(tick: number): Record<string, string> {
    return Object.assign({}, ...this.#entries.map(({ contributor }) => contributor.changes?.(tick)));
  }

  #compute(entry: Entry, tick: number): boolean {
    if (entry.faulted) return false;
    try {
      entry.contributor.feed(this.#value.reset(), tick);
      return true;
    } catch (error) {
      entry.faulted = true;
      this.onFault.emit(entry.contributor.name, error);
      return false;
    }
  }

  #replace(entries: readonly Entry[]): void {
    this.#entries = entries;
    this.list = entries.map(({ contributor: { name, version = 1 } }) => ({ name, version }));
    this.values = new Uint8Array(entries.length * 8);
    this.onChange.emit();
  }
}
