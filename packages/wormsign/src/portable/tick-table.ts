import { ByteReader } from "./bytes.ts";
import { tickRecord } from "./tick-record.ts";

/** Consecutive ticks, each a kind byte and a record. */
export interface TickRun {
  readonly first: number;
  readonly count: number;
  readonly payload: Buffer;
  /** Of the first record. */
  readonly offset: number;
}

export const tickStride = tickRecord.size + 1;

export function runsOf(payload: Buffer): TickRun[] {
  const reader = new ByteReader(payload, "a TICK chunk");
  const runs: TickRun[] = [];
  let tick = payload.length > 0 ? reader.u32() : 0;
  while (reader.left > 0) {
    const offset = reader.at + 1;
    let count = 0;
    for (; payload[reader.at] === 0; count++) reader.skip(tickStride);
    if (count > 0) runs.push({ first: tick, count, payload, offset });
    tick += count;
    if (reader.left === 0) break;
    if (reader.u8() !== 1) throw reader.malformed();
    tick += reader.u32();
  }
  return runs;
}

/** A recording's tick records, by tick. */
export class TickTable {
  readonly runs: readonly TickRun[];
  readonly count: number;
  /** Both are 0 when there are no ticks. */
  readonly first: number;
  readonly last: number;

  constructor(runs: readonly TickRun[]) {
    this.runs = runs.toSorted((a, b) => a.first - b.first);
    this.count = runs.reduce((sum, run) => sum + run.count, 0);
    this.first = this.runs[0]?.first ?? 0;
    this.last = runs.reduce((last, run) => Math.max(last, run.first + run.count - 1), 0);
  }

  runAt(tick: number): TickRun | undefined {
    let [low, high] = [0, this.runs.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((this.runs[middle] as TickRun).first <= tick) low = middle;
      else high = middle;
    }
    const run = this.runs[low];
    return run && tick >= run.first && tick < run.first + run.count ? run : undefined;
  }

  /** A view of the 76 bytes. */
  at(tick: number): Buffer | undefined {
    const run = this.runAt(tick);
    if (!run) return undefined;
    const offset = run.offset + (tick - run.first) * tickStride;
    return run.payload.subarray(offset, offset + tickRecord.size);
  }
}
