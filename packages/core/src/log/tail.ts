import type { LogRecord } from "./record.ts";

/** Keeps a tail of long records from taking the game's address space. */
const maxCharacters = 4 * 2 ** 20;

/** The newest records, in memory. */
export class Tail {
  readonly #maxRecords: number;
  /** A queue, whose slots before `#oldest` are spent. */
  #slots: ({ record: LogRecord; size: number } | undefined)[] = [];
  #oldest = 0;
  #characters = 0;

  constructor(maxRecords: number) {
    this.#maxRecords = maxRecords;
  }

  add(record: LogRecord, size: number): void {
    this.#slots.push({ record, size });
    this.#characters += size;
    while (this.#count > this.#maxRecords || (this.#count > 0 && this.#characters > maxCharacters)) {
      this.#characters -= this.#slots[this.#oldest]?.size ?? 0;
      this.#slots[this.#oldest++] = undefined;
    }
    if (this.#oldest > this.#count) {
      const live = this.#slots.slice(this.#oldest);
      this.#oldest = 0;
      this.#slots = live;
    }
  }

  /** Oldest first. */
  after(seq: number): LogRecord[] {
    const last = this.#slots.findLastIndex((slot) => !slot || slot.record.seq <= seq);
    return this.#slots.slice(last + 1).flatMap((slot) => slot?.record ?? []);
  }

  get #count(): number {
    return this.#slots.length - this.#oldest;
  }
}
