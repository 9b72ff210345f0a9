import type { Memory } from "@melange/native/layout";

const maxEntries = 4096;
const comma = 0x2c;

/** One of the script service's lists of what a script may not do. Breaking it would halt the level's script. */
export class DenyList {
  readonly #memory: Memory;
  #checked = [0, 0];

  constructor(memory: Memory) {
    this.#memory = memory;
  }

  /** `valueText` is asked only for an entry that names a value. A list that cannot be read denies everything. */
  denies(begin: number, end: number, name: string, valueText: () => string | undefined): boolean {
    if (begin === end) return false;
    if (!this.#isReadable(begin, end)) return true;
    const memory = this.#memory;
    // The game tests only every other entry.
    for (let entry = begin; entry < end; entry += 8) {
      const text = memory.u32(entry);
      let at = 0;
      while (at < name.length && memory.u8(text + at) === name.charCodeAt(at)) at++;
      if (at < name.length) continue;
      const next = memory.u8(text + at);
      if (next === 0) return true;
      if (next !== comma) continue;
      if (Buffer.from(memory.terminatedBytes(text + at + 1, 1024)).toString("latin1") === valueText()) return true;
    }
    return false;
  }

  #isReadable(begin: number, end: number): boolean {
    const memory = this.#memory;
    if (this.#checked[0] === begin && this.#checked[1] === end) return true;
    if (end < begin || end - begin > 4 * maxEntries || !memory.isReadable(begin, end - begin)) return false;
    for (let entry = begin; entry < end; entry += 8) if (!memory.isReadable(memory.u32(entry), 1)) return false;
    this.#checked = [begin, end];
    return true;
  }
}
