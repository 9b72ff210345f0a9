import { type Category, categories, categoryOf } from "./categories.ts";

interface Counted {
  readonly name: string;
  readonly source: string;
  /** The count wraps round at 2^32. */
  readonly record: { readonly calls: number };
}

export interface CallCounts extends Record<Category, number> {
  calls: number;
  /** How many of the calls cgGL.dll made. */
  cgCalls: number;
  /** The busiest first. */
  functions: { name: string; calls: number }[];
}

/** Turns the hub's running counters into the calls between two readings. */
export class Tally {
  readonly #before: number[] = [];
  readonly #categories: (Category | undefined)[] = [];

  /** The calls since the last reading, or at first since the game started. */
  read(entries: readonly Counted[]): CallCounts {
    const zeros = Object.fromEntries(Object.keys(categories).map((name) => [name, 0])) as Record<Category, number>;
    const counts = { calls: 0, cgCalls: 0, ...zeros };
    const byName = new Map<string, number>();
    for (const [index, { name, source, record }] of entries.entries()) {
      if (index === this.#categories.length) this.#categories.push(categoryOf(name));
      const total = record.calls;
      const calls = (total - (this.#before[index] ?? 0)) >>> 0;
      this.#before[index] = total;
      if (calls === 0) continue;
      counts.calls += calls;
      if (source.startsWith("cggl")) counts.cgCalls += calls;
      const category = this.#categories[index];
      if (category) counts[category] += calls;
      byName.set(name, (byName.get(name) ?? 0) + calls);
    }
    const functions = [...byName].map(([name, calls]) => ({ name, calls }));
    return { ...counts, functions: functions.sort((a, b) => b.calls - a.calls || (a.name < b.name ? -1 : 1)) };
  }
}
