import { detailRecord } from "../portable/detail.ts";
import { tickRecord } from "../portable/tick-record.ts";

/** As far back as a peer may ask. */
export const keptRecords = 4096;
export const keptDetails = 512;

/** The latest ticks' bytes. They are built in `next`, which stays in the processor's cache. */
class Ring {
  readonly bytes: Uint8Array;
  readonly next: Uint8Array;
  readonly #ticks: Int32Array;
  readonly #lengths: Uint16Array;

  /** `slots` is a power of two. */
  constructor(slots: number, size: number) {
    this.bytes = new Uint8Array((slots + 1) * size);
    this.next = this.bytes.subarray(slots * size);
    this.#ticks = new Int32Array(slots).fill(-1);
    this.#lengths = new Uint16Array(slots);
  }

  keep(tick: number, length: number): void {
    const slot = tick & (this.#ticks.length - 1);
    const from = this.next.byteOffset;
    this.bytes.copyWithin(slot * this.next.length, from, from + length);
    this.#ticks[slot] = tick;
    this.#lengths[slot] = length;
  }

  offsetOf(tick: number): number {
    const slot = tick & (this.#ticks.length - 1);
    return tick >= 0 && this.#ticks[slot] === tick ? slot * this.next.length : -1;
  }

  copyOf(tick: number): Uint8Array | undefined {
    const offset = this.offsetOf(tick);
    if (offset < 0) return undefined;
    return this.bytes.slice(offset, offset + (this.#lengths[tick & (this.#ticks.length - 1)] as number));
  }

  clear(): void {
    this.#ticks.fill(-1);
  }
}

/** What is kept in memory of a match's ticks: 2.2 MB, however long it lasts. */
export class TickHistory {
  /** Both are 0 until a tick has ended. */
  firstTick = 0;
  lastTick = 0;
  count = 0;
  readonly #records = new Ring(keptRecords, tickRecord.size);
  readonly #details = new Ring(keptDetails, detailRecord.maxSize);
  #values = new Ring(keptDetails, 0);
  /** The tick record and the detail record of `lastTick`, and the places in which the next are built. */
  readonly latestRecord: Uint8Array = this.#records.next;
  readonly latestDetail: Uint8Array = this.#details.next;
  /** For reading a record in place, at `offsetOf`. */
  readonly records: Uint8Array = this.#records.bytes;

  /** -1 for a tick that is not among the last 4,096. */
  offsetOf(tick: number): number {
    return this.#records.offsetOf(tick);
  }

  /** A copy, as the next two give. */
  record(tick: number): Uint8Array | undefined {
    return this.#records.copyOf(tick);
  }

  /** The packed record, for the last 512 ticks. */
  detail(tick: number): Uint8Array | undefined {
    return this.#details.copyOf(tick);
  }

  /** `Contributors.values` as it was, for the last 512 ticks since the number of contributors changed. */
  contributorValues(tick: number): Uint8Array | undefined {
    return this.#values.copyOf(tick);
  }

  keep(tick: number, detailLength: number, values: Uint8Array): void {
    if (this.count++ === 0) this.firstTick = tick;
    this.lastTick = tick;
    this.#records.keep(tick, tickRecord.size);
    this.#details.keep(tick, detailLength);
    if (values.length !== this.#values.next.length) this.#values = new Ring(keptDetails, values.length);
    this.#values.next.set(values);
    this.#values.keep(tick, values.length);
  }

  clear(): void {
    this.firstTick = this.lastTick = this.count = 0;
    for (const ring of [this.#records, this.#details, this.#values]) ring.clear();
  }
}
