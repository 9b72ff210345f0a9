import { describeError } from "@melange/core";
import type { Mod } from "@melange/thumper";
import type { DeclaredPack } from "./check-pack.ts";
import type { Source } from "./registry.ts";
import type { Shelf } from "./shelf.ts";

export function packOf({ id, version, dir, manifest }: Mod): DeclaredPack {
  return { id, version, dir, levelsFolder: `${manifest.assets.root}/levels`, levels: manifest.levels };
}

/** Keeps a shelf, or a reason for having none, for each pack in use. A pack is checked again only when it changes. */
export class PackShelves {
  readonly #shelve: (packs: DeclaredPack[]) => Promise<(Shelf | string)[]>;
  readonly #known = new Map<string, { readonly signature: string; outcome: Source | string | undefined }>();
  #working: Promise<void> = Promise.resolve();
  #packs: readonly DeclaredPack[] = [];

  constructor(shelve: (packs: DeclaredPack[]) => Promise<(Shelf | string)[]>) {
    this.#shelve = shelve;
  }

  get ids(): string[] {
    return this.#packs.map(({ id }) => id);
  }

  /** When those that it has been told of are checked. */
  get finished(): Promise<void> {
    return this.#working;
  }

  /** By id, in load order. Undefined until every pack has been checked. */
  get outcomes(): Map<string, Source | string> | undefined {
    const entries = this.#packs.map(({ id }) => [id, this.#known.get(id)?.outcome] as const);
    return entries.every(([, outcome]) => outcome) ? new Map(entries as [string, Source | string][]) : undefined;
  }

  /** Says whether anything has changed. */
  follow(packs: readonly DeclaredPack[]): boolean {
    const signatures = new Map(packs.map((pack) => [pack.id, JSON.stringify(pack)]));
    const stale = [...this.#known].filter(([id, { signature }]) => signatures.get(id) !== signature);
    for (const [id] of stale) this.#known.delete(id);
    const hasChanged =
      stale.length > 0 || packs.length !== this.#packs.length || packs.some(({ id }) => !this.#known.has(id));
    this.#packs = packs;
    this.#working = this.#working.then(() => this.#work());
    return hasChanged;
  }

  /** Its files have changed. Call `follow` next. */
  forget(id: string): void {
    this.#known.delete(id);
  }

  refuse(id: string, reason: string): void {
    const known = this.#known.get(id);
    if (known) known.outcome = reason;
  }

  async #work(): Promise<void> {
    const packs = this.#packs.filter(({ id }) => !this.#known.has(id));
    if (packs.length === 0) return;
    const records = packs.map((pack) => ({
      signature: JSON.stringify(pack),
      outcome: undefined as Source | string | undefined,
    }));
    for (const [index, record] of records.entries()) this.#known.set((packs[index] as DeclaredPack).id, record);
    const shelves = await this.#shelve(packs).catch((error) =>
      packs.map(() => describeError(error).replace(/\.$/, "")),
    );
    for (const [index, record] of records.entries()) {
      const shelf = shelves[index] as Shelf | string;
      record.outcome = typeof shelf === "string" ? shelf : { ...shelf, pack: packs[index] };
    }
  }
}
