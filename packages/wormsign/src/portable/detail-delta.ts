// The payload of a DETL chunk: each detail record as its difference from the one before.
import { ByteReader, ByteWriter } from "./bytes.ts";
import { detailRecord } from "./detail.ts";

const key = 0;
const delta = 1;
/** A run's two counts take this much, so a shorter stretch of unchanged bytes stays inside the run. */
const runHeader = 4;

export class DetailEncoder {
  readonly payload: ByteWriter = new ByteWriter();
  // Two records, which swap roles. Words are compared first, since little of a record changes in a tick.
  #words = new Int32Array((detailRecord.maxSize >> 2) + 1);
  #previousWords = new Int32Array(this.#words.length);
  #bytes = new Uint8Array(this.#words.buffer);
  #previousBytes = new Uint8Array(this.#previousWords.buffer);
  #length = 0;

  /** `record` may be longer than `length`, up to `detailRecord.maxSize`. */
  add(record: Uint8Array, length: number): void {
    const words = this.#previousWords;
    const bytes = this.#previousBytes;
    this.#previousWords = this.#words;
    this.#previousBytes = this.#bytes;
    this.#words = words;
    this.#bytes = bytes;
    bytes.set(record.length > bytes.length ? record.subarray(0, length) : record);
    if (this.payload.length === 0 || length !== this.#length) this.payload.u8(key).u16(length).bytes(bytes, 0, length);
    else this.#addDelta(length);
    this.#length = length;
  }

  #addDelta(length: number): void {
    const { payload } = this;
    const words = this.#words;
    const previousWords = this.#previousWords;
    const now = this.#bytes;
    const before = this.#previousBytes;
    // Each run but the first and the last saves as much as its header takes.
    const out = payload
      .u8(delta)
      .u16(length)
      .reserve(length + 2 * runHeader);
    let to = payload.length;
    for (let at = 0; at < length; ) {
      let start = at;
      while (start < length && start & 3 && now[start] === before[start]) start++;
      if (!(start & 3)) while (start + 4 <= length && words[start >> 2] === previousWords[start >> 2]) start += 4;
      while (start < length && now[start] === before[start]) start++;
      let end = start;
      for (let next = start; next < length && next - end < runHeader; next++) {
        if (now[next] !== before[next]) end = next + 1;
      }
      out[to++] = start - at;
      out[to++] = (start - at) >> 8;
      out[to++] = end - start;
      out[to++] = (end - start) >> 8;
      for (let index = start; index < end; index++) out[to++] = (now[index] as number) ^ (before[index] as number);
      at = end;
    }
    payload.length = to;
  }
}

/** Each record of a payload. One is valid only until the next is asked for. */
export function* decodeDetails(payload: Uint8Array): Generator<Buffer> {
  const reader = new ByteReader(payload, "a DETL chunk");
  let record: Buffer | undefined;
  while (reader.left > 0) {
    const kind = reader.u8();
    const length = reader.u16();
    if (kind === key && length >= detailRecord.headSize) record = Buffer.from(reader.bytes(length));
    else if (kind === delta && record?.length === length) applyDelta(reader, record);
    else throw reader.malformed();
    yield record;
  }
}

function applyDelta(reader: ByteReader, record: Buffer): void {
  for (let at = 0; at < record.length; ) {
    const unchanged = reader.u16();
    const changed = reader.u16();
    if (unchanged + changed === 0 || at + unchanged + changed > record.length) throw reader.malformed();
    at += unchanged;
    for (let from = reader.skip(changed); from < reader.at; from++, at++) {
      record[at] = (record[at] as number) ^ (reader.buffer[from] as number);
    }
  }
}
