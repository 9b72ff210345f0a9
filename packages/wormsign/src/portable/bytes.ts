/** A recording or a packet does not follow its format. The message is for the user. */
export class FormatError extends Error {}

/** Little-endian bytes that grow at the end. */
export class ByteWriter {
  buffer: Buffer = Buffer.allocUnsafeSlow(256);
  length = 0;

  /** Makes room for `count` more bytes. */
  reserve(count: number): Buffer {
    if (this.length + count > this.buffer.length) {
      const larger = Buffer.allocUnsafeSlow(Math.max(this.buffer.length * 2, this.length + count));
      this.buffer.copy(larger, 0, 0, this.length);
      this.buffer = larger;
    }
    return this.buffer;
  }

  u8(value: number): this {
    this.reserve(1)[this.length++] = value;
    return this;
  }

  u16(value: number): this {
    return this.u8(value).u8(value >>> 8);
  }

  /** Signed values too. */
  u32(value: number): this {
    return this.u16(value & 0xffff).u16(value >>> 16);
  }

  u64(value: bigint): this {
    this.length = this.reserve(8).writeBigUInt64LE(value, this.length);
    return this;
  }

  hex64(digits: string): this {
    return this.u64(BigInt(`0x${digits}`));
  }

  /** A loop, since the pieces are small and `subarray` allocates. */
  bytes(source: Uint8Array, start = 0, end: number = source.length): this {
    const buffer = this.reserve(end - start);
    let to = this.length;
    for (let from = start; from < end; from++) buffer[to++] = source[from] as number;
    this.length = to;
    return this;
  }

  /** A length byte and at most 255 characters, a byte each. */
  str8(text: string): this {
    const bytes = Buffer.from(text.slice(0, 255), "latin1");
    return this.u8(bytes.length).bytes(bytes);
  }

  /** A copy of what was written. The writer starts again. */
  take(): Buffer {
    const bytes = Buffer.copyBytesFrom(this.buffer, 0, this.length);
    this.length = 0;
    return bytes;
  }
}

/** Reads little-endian values in order, and throws a `FormatError` past the end. */
export class ByteReader {
  readonly buffer: Buffer;
  at = 0;
  readonly #what: string;

  constructor(bytes: Uint8Array, what: string) {
    this.buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    this.#what = what;
  }

  get left(): number {
    return this.buffer.length - this.at;
  }

  malformed(): FormatError {
    return new FormatError(`${this.#what} is malformed`);
  }

  /** Passes `count` bytes, and gives the offset of the first. */
  skip(count: number): number {
    if (count > this.left) throw this.malformed();
    this.at += count;
    return this.at - count;
  }

  u8(): number {
    return this.buffer[this.skip(1)] as number;
  }

  u16(): number {
    return this.buffer.readUInt16LE(this.skip(2));
  }

  u32(): number {
    return this.buffer.readUInt32LE(this.skip(4));
  }

  i32(): number {
    return this.buffer.readInt32LE(this.skip(4));
  }

  f32(): number {
    return this.buffer.readFloatLE(this.skip(4));
  }

  hex64(): string {
    return this.buffer.readBigUInt64LE(this.skip(8)).toString(16).padStart(16, "0");
  }

  /** A view, not a copy. */
  bytes(count: number): Buffer {
    return this.buffer.subarray(this.skip(count), this.at);
  }

  str8(): string {
    return this.bytes(this.u8()).toString("latin1");
  }

  /** A count that the format limits. */
  atMost(count: number, limit: number): number {
    if (count > limit) throw this.malformed();
    return count;
  }
}
