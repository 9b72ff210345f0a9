import { readFile, stat } from "node:fs/promises";
import { hex64 } from "@melange/core/hash64";
import * as v from "valibot";
import { ByteReader, FormatError } from "./bytes.ts";
import { type Chunk, containerFormat, type IndexEntry, maxFileBytes, payloadOf, readChunks } from "./container.ts";
import { type Detail, readDetail } from "./detail.ts";
import { decodeDetails } from "./detail-delta.ts";
import { type Divergence, type Head, type ListRecords, type ListType, readRecord } from "./records.ts";
import { runsOf, TickTable } from "./tick-table.ts";

// A member that is missing or of another type reads as nothing, so that the rest of the file stays usable.
const text = v.fallback(v.string(), "");
const number = v.fallback(v.number(), 0);
const flag = v.fallback(v.boolean(), false);

const headSchema = v.object({
  format: v.pipe(v.number(), v.integer(), v.minValue(1)),
  engineHash: number,
  exeBuild: text,
  melange: text,
  startUnix: number,
  online: flag,
  localNet: flag,
  contentHash: text,
  tickMs: number,
  record: flag,
  recordDetail: flag,
  contributors: v.fallback(v.array(v.object({ name: text, version: v.fallback(v.number(), 1), replay: flag })), []),
});

export const divergenceSchema = v.object({
  source: v.fallback(v.picklist(["peer", "replay"]), "peer"),
  serial: number,
  tick: number,
  oursEngine: text,
  theirsEngine: text,
  oursMods: text,
  theirsMods: text,
  compMask: number,
  contrib: text,
  peer: text,
});

function jsonOf(chunk: Chunk): unknown {
  const payload = payloadOf(chunk);
  try {
    return JSON.parse(payload.toString());
  } catch {
    throw new FormatError(`a ${chunk.type} chunk is not JSON`);
  }
}

/** A .wsr, read as far as it goes. Chunks are unpacked when asked for, and a malformed one throws a `FormatError`. */
export class Recording {
  readonly bytes: number;
  readonly chunks: readonly Chunk[];
  readonly index: readonly IndexEntry[] | undefined;
  readonly head: Head;
  #ticks: TickTable | undefined;

  static async open(path: string): Promise<Recording> {
    if ((await stat(path)).size > maxFileBytes) throw new FormatError("it is over 1 GB");
    return new Recording(await readFile(path));
  }

  constructor(file: Buffer) {
    const { chunks, index } = readChunks(file);
    this.bytes = file.length;
    this.chunks = chunks;
    this.index = index;
    const head = v.safeParse(headSchema, chunks[0]?.type === "HEAD" ? jsonOf(chunks[0]) : undefined);
    if (!head.success) throw new FormatError("its header is missing or damaged");
    this.head = head.output;
    if (this.head.format > containerFormat) {
      throw new FormatError(`it has format ${this.head.format}, from a newer Melange. Update Melange to read it`);
    }
  }

  get complete(): boolean {
    return this.index !== undefined;
  }

  get ticks(): TickTable {
    this.#ticks ??= new TickTable(this.#all("TICK").flatMap((chunk) => runsOf(payloadOf(chunk))));
    return this.#ticks;
  }

  get setup(): Record<string, unknown> | undefined {
    return this.#object("SETP");
  }

  get note(): Record<string, unknown> | undefined {
    return this.#object("NOTE");
  }

  get divergences(): Divergence[] {
    return this.#all("DVRG").map((chunk) => v.parse(divergenceSchema, { ...(jsonOf(chunk) as object) }));
  }

  get engineChecks(): unknown[] {
    return this.#all("ENGV").flatMap(jsonOf);
  }

  /** The seeds, the draws before the match, or one kind of input. */
  list<Type extends ListType>(type: Type): ListRecords[Type][] {
    return [...this.each(type)];
  }

  *each<Type extends ListType>(type: Type): Generator<ListRecords[Type]> {
    for (const chunk of this.#all(type)) {
      const reader = new ByteReader(payloadOf(chunk), `a ${type} chunk`);
      while (reader.left > 0) yield readRecord(reader, type);
    }
  }

  /** The value of each of `head.contributors` at the end of a tick, where it was recorded. */
  contributorValues(tick: number): (string | undefined)[] {
    const places: [Buffer, number][] = [];
    const values = (): (string | undefined)[] =>
      this.head.contributors.map((_, index) => places[index] && hex64(...places[index]));
    for (const chunk of this.#all("CTRB")) {
      const reader = new ByteReader(payloadOf(chunk), "a CTRB chunk");
      while (reader.left > 0) {
        if (reader.u32() > tick) return values();
        for (let count = reader.u8(); count > 0; count--) places[reader.u8()] = [reader.buffer, reader.skip(8)];
      }
    }
    return values();
  }

  /** Each packed detail record, valid only until the next is asked for. */
  *details(): Generator<Buffer> {
    for (const chunk of this.#all("DETL")) yield* decodeDetails(payloadOf(chunk));
  }

  detail(tick: number): Detail | undefined {
    // Ticks rise through the file, and a chunk starts with a whole record.
    const chunks = this.#all("DETL").filter(({ encoded }) => encoded.readUInt32LE(8) > 0);
    const recordsOf = (position: number): Generator<Buffer> => decodeDetails(payloadOf(chunks[position] as Chunk));
    let [low, high] = [0, chunks.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (recordsOf(middle).next().value.readUInt32LE() <= tick) low = middle;
      else high = middle;
    }
    if (high > 0) for (const record of recordsOf(low)) if (record.readUInt32LE() === tick) return readDetail(record);
    return undefined;
  }

  #all(type: string): Chunk[] {
    return this.chunks.filter((chunk) => chunk.type === type);
  }

  #object(type: string): Record<string, unknown> | undefined {
    const chunk = this.chunks.findLast((candidate) => candidate.type === type);
    return chunk && { ...(jsonOf(chunk) as object) };
  }
}
