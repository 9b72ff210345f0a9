import type { Memory } from "@melange/native/layout";

const pageBits = 12;
const places = 64;

/** Asks whether memory can be read once for each page, until `forget`. Asking costs as much as hashing 50 bytes. */
export class PageChecks {
  readonly #memory: Memory;
  readonly #readable = new Int32Array(places).fill(-1);

  constructor(memory: Memory) {
    this.#memory = memory;
  }

  /** For whenever the game has run. */
  forget(): void {
    this.#readable.fill(-1);
  }

  has(address: number, bytes: number): boolean {
    if (address === 0 || address + bytes > 2 ** 32) return false;
    const last = (address + bytes - 1) >>> pageBits;
    for (let page = address >>> pageBits; page <= last; page++) {
      if (this.#readable[page & (places - 1)] === page) continue;
      if (!this.#memory.isReadable(Math.max(address, page * 2 ** pageBits), 1)) return false;
      this.#readable[page & (places - 1)] = page;
    }
    return true;
  }

  /** A pointer in an object, or 0 if the object is null or cannot be read. */
  pointerIn(object: number, offset: number): number {
    return object !== 0 && this.has(object + offset, 4) ? this.#memory.u32(object + offset) : 0;
  }
}
