import { same64 } from "@melange/core/hash64";
import { ByteWriter } from "./bytes.ts";
import { ChunkFile } from "./chunk-file.ts";
import type { JsonType } from "./container.ts";
import { DetailEncoder } from "./detail-delta.ts";
import { type Draw, type Head, type ListRecords, type Seed, writeRecord } from "./records.ts";
import { tickRecord } from "./tick-record.ts";

/** Five seconds, so that a killed game loses under ten even when the disk is slow. */
const ticksPerChunk = 250;
const listChunkBytes = 64 * 1024;
const inputTypes = ["INPT", "RMTI", "DISP"] as const;
type InputType = (typeof inputTypes)[number];

export interface RecordingStart {
  readonly head: Head;
  readonly seeds?: readonly Seed[];
  readonly draws?: readonly Draw[];
  /** The recording has ended early, as on a full disk. Later calls do nothing. */
  onFailure(reason: string): void;
}

/** `wsr-<date>-<time>-p<pid>-m<serial>`, or the same for a bundle, in local time. */
export function stampedName(prefix: "wsr" | "desync", date: Date, pid: number, serial: number): string {
  const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString();
  return `${prefix}-${local.slice(0, 19).replace(/[-:]/g, "").replace("T", "-")}-p${pid}-m${serial}`;
}

/** Writes one match. For each tick call `detail` and `contributors`, if wanted, and then `tick`; none allocates. */
export class RecordingWriter {
  readonly counts = { ticks: 0, inputs: 0, remoteInputs: 0 };
  readonly #file: ChunkFile;
  readonly #ticks = new ByteWriter();
  readonly #details = new DetailEncoder();
  readonly #contributors = new ByteWriter();
  readonly #inputs = { INPT: new ByteWriter(), RMTI: new ByteWriter(), DISP: new ByteWriter() };
  #values = new Uint8Array(0);
  #firstTick = 0;
  #lastTick = 0;
  #firstDetail = 0;
  #lastDetail = 0;

  /** Throws if the file cannot be made. */
  constructor(path: string, { head, seeds = [], draws = [], onFailure }: RecordingStart) {
    this.#file = new ChunkFile(path, onFailure);
    this.json("HEAD", head);
    const list = new ByteWriter();
    for (const seed of seeds) writeRecord(list, "SEED", seed);
    this.#file.add("SEED", list.take());
    for (const draw of draws) writeRecord(list, "PDRW", draw);
    this.#file.add("PDRW", list.take());
  }

  get path(): string {
    return this.#file.path;
  }

  get ended(): boolean {
    return this.#file.ended;
  }

  /** `tick` is for a DVRG chunk. */
  json(type: JsonType, value: object, tick = 0): void {
    this.#file.add(type, Buffer.from(JSON.stringify(value)), tick, tick);
  }

  input<Type extends InputType>(type: Type, record: ListRecords[Type]): void {
    const list = this.#inputs[type];
    writeRecord(list, type, record);
    if (type === "INPT") this.counts.inputs++;
    if (type === "RMTI") this.counts.remoteInputs++;
    if (list.length >= listChunkBytes) this.#file.add(type, list.take());
  }

  detail(tick: number, record: Uint8Array, length: number = record.length): void {
    if (this.#details.payload.length === 0) this.#firstDetail = tick;
    this.#lastDetail = tick;
    this.#details.add(record, length);
  }

  /** `values` is `Contributors.values`. */
  contributors(tick: number, values: Uint8Array): void {
    const listAll = values.length !== this.#values.length;
    if (listAll) this.#values = new Uint8Array(values.length);
    const out = this.#contributors;
    const start = out.length;
    let count = 0;
    for (let at = 0; at < values.length; at += 8) {
      if (!listAll && same64(values, at, this.#values, at)) continue;
      if (count++ === 0) out.u32(tick).u8(0);
      out.u8(at >> 3).bytes(values, at, at + 8);
    }
    if (count === 0) return;
    out.buffer[start + 4] = count;
    this.#values.set(values);
  }

  /** The tick record starts at `offset`. Ticks must rise; they may have gaps. */
  tick(tick: number, record: Uint8Array, offset = 0): void {
    const out = this.#ticks;
    if (this.counts.ticks > 0 && tick <= this.#lastTick) return;
    if (out.length === 0) {
      this.#firstTick = tick;
      out.u32(tick);
    } else if (tick > this.#lastTick + 1) out.u8(1).u32(tick - this.#lastTick - 1);
    out.u8(0).bytes(record, offset, offset + tickRecord.size);
    this.#lastTick = tick;
    this.counts.ticks++;
    if (tick - this.#firstTick + 1 >= ticksPerChunk) this.#handOver();
  }

  /** Settles once everything so far is in the file. */
  flush(): Promise<void> {
    this.#handOver();
    return this.#file.written();
  }

  /** Ends the file with a NOTE of the counts and of `note`, and its index. */
  async close(note: { reason: string } & Record<string, unknown>): Promise<void> {
    await this.flush();
    this.closeNow(note);
  }

  /** The same without the event loop. After a "crash" there is no index, so the file reads as incomplete. */
  closeNow(note: { reason: string } & Record<string, unknown>): void {
    this.#handOver();
    this.json("NOTE", { ...note, ...this.counts });
    this.#file.closeNow({ indexed: note.reason !== "crash" });
  }

  #handOver(): void {
    const add = (type: string, list: ByteWriter, firstTick = 0, lastTick = 0): void => {
      if (list.length > 0) this.#file.add(type, list.take(), firstTick, lastTick);
    };
    // The ticks go last: a file that is cut between two chunks then has the inputs and values of every tick it holds.
    for (const type of inputTypes) add(type, this.#inputs[type]);
    add("CTRB", this.#contributors);
    add("DETL", this.#details.payload, this.#firstDetail, this.#lastDetail);
    add("TICK", this.#ticks, this.#firstTick, this.#lastTick);
  }
}
