const startLow = 0x739d0383;
const startHigh = 0x14650fb0;

const scratch = new Uint8Array(8);
const scratchWords = new Int32Array(scratch.buffer);
const scratchFloats = new Float32Array(scratch.buffer);

/**
 * Wormsign's hash: 64-bit FNV-1a with a start value of its own. Numbers are fed little-endian. Nothing allocates but
 * `text` and `hex`: 32-bit V8 boxes integers over 30 bits, so the state and the results stay in typed arrays.
 */
export class Hash64 {
  /** The low word, then the high word. */
  readonly words: Int32Array = Int32Array.of(startLow, startHigh);
  readonly #result = new Uint8Array(this.words.buffer);

  reset(): this {
    this.words[0] = startLow;
    this.words[1] = startHigh;
    return this;
  }

  bytes(source: Uint8Array, start = 0, end: number = source.length): this {
    const { words } = this;
    // The FNV prime is 2^40 plus this. Here it is a constant to the optimiser, which a bundled top-level one is not.
    const primeLow = 0x1b3;
    let low = words[0] as number;
    let high = words[1] as number;
    for (let at = start; at < end; at++) {
      low ^= source[at] as number;
      // The carry comes from the halves of `low`, whose products fit 32 bits. Two words of state stay in registers.
      const carry = (Math.imul(low >>> 16, primeLow) + (Math.imul(low & 0xffff, primeLow) >>> 16)) >>> 16;
      high = (Math.imul(high, primeLow) + (low << 8) + carry) | 0;
      low = Math.imul(low, primeLow);
    }
    words[0] = low;
    words[1] = high;
    return this;
  }

  u8(value: number): this {
    scratch[0] = value;
    return this.bytes(scratch, 0, 1);
  }

  u16(value: number): this {
    scratchWords[0] = value;
    return this.bytes(scratch, 0, 2);
  }

  /** Signed values too. */
  u32(value: number): this {
    scratchWords[0] = value;
    return this.bytes(scratch, 0, 4);
  }

  f32(value: number): this {
    scratchFloats[0] = value;
    return this.bytes(scratch, 0, 4);
  }

  /** Feeds another hash's value as a u64. */
  hash(other: Hash64): this {
    return this.bytes(other.#result, 0, 8);
  }

  /** UTF-8, with no length or terminator. */
  text(value: string): this {
    return this.bytes(Buffer.from(value));
  }

  /** Stores the value as a u64. */
  writeTo(target: Uint8Array, offset = 0): void {
    for (let index = 0; index < 8; index++) target[offset + index] = this.#result[index] as number;
  }

  get hex(): string {
    return hex64(this.#result);
  }
}

/** A stored u64 as 16 hex digits. */
export function hex64(bytes: Uint8Array, offset = 0): string {
  return Buffer.from(bytes.subarray(offset, offset + 8))
    .reverse()
    .toString("hex");
}

/** Whether two stored u64 are equal. */
export function same64(one: Uint8Array, oneOffset: number, other: Uint8Array, otherOffset: number): boolean {
  for (let index = 0; index < 8; index++) if (one[oneOffset + index] !== other[otherOffset + index]) return false;
  return true;
}
