/** One `DataView` cannot span a 32-bit process, so each covers 1 GB. */
export const windowBits = 30;
/** So that anything up to this size lies whole in the window in which it starts. */
export const windowOverlap = 256 * 1024;
const offsetMask = 2 ** windowBits - 1;
const pageBytes = 4096;

/**
 * Little-endian access by unsigned address. Reads and writes are unchecked, and so take nanoseconds: ask `isReadable`
 * first about an address that comes from a mod or from an unverified fact. A null pointer throws a `RangeError`.
 */
export class Memory {
  readonly isReadable: (address: number, length: number) => boolean;
  readonly #base: number;
  readonly #windows: readonly DataView[];

  /** Window n starts n GB above `base`, and overlaps the next. */
  constructor(base: number, windows: readonly DataView[], isReadable: (address: number, length: number) => boolean) {
    this.#base = base;
    this.#windows = windows;
    this.isReadable = isReadable;
  }

  #window(address: number): DataView {
    return this.#windows[(address - this.#base) >>> windowBits] as DataView;
  }

  #offset(address: number): number {
    return (address - this.#base) & offsetMask;
  }

  /** For a hot loop over one object or array: the view in which that lies, at `offsetIn(address)`. */
  viewOf(address: number): DataView {
    return this.#window(address);
  }

  offsetIn(address: number): number {
    return this.#offset(address);
  }

  u8(address: number): number {
    return this.#window(address).getUint8(this.#offset(address));
  }

  i8(address: number): number {
    return this.#window(address).getInt8(this.#offset(address));
  }

  u16(address: number): number {
    return this.#window(address).getUint16(this.#offset(address), true);
  }

  i16(address: number): number {
    return this.#window(address).getInt16(this.#offset(address), true);
  }

  u32(address: number): number {
    return this.#window(address).getUint32(this.#offset(address), true);
  }

  i32(address: number): number {
    return this.#window(address).getInt32(this.#offset(address), true);
  }

  u64(address: number): bigint {
    return this.#window(address).getBigUint64(this.#offset(address), true);
  }

  f32(address: number): number {
    return this.#window(address).getFloat32(this.#offset(address), true);
  }

  f64(address: number): number {
    return this.#window(address).getFloat64(this.#offset(address), true);
  }

  setU8(address: number, value: number): void {
    this.#window(address).setUint8(this.#offset(address), value);
  }

  setU16(address: number, value: number): void {
    this.#window(address).setUint16(this.#offset(address), value, true);
  }

  setU32(address: number, value: number): void {
    this.#window(address).setUint32(this.#offset(address), value, true);
  }

  setU64(address: number, value: bigint): void {
    this.#window(address).setBigUint64(this.#offset(address), value, true);
  }

  setF32(address: number, value: number): void {
    this.#window(address).setFloat32(this.#offset(address), value, true);
  }

  setF64(address: number, value: number): void {
    this.#window(address).setFloat64(this.#offset(address), value, true);
  }

  /** A copy. */
  bytes(address: number, length: number): Uint8Array {
    const copy = new Uint8Array(length);
    for (let index = 0; index < length; index++) copy[index] = this.u8(address + index);
    return copy;
  }

  /** The bytes themselves, for copying many at once. They must not cross from one window into the next. */
  live(address: number, length: number): Uint8Array {
    const { buffer, byteOffset } = this.#window(address);
    return new Uint8Array(buffer, byteOffset + this.#offset(address), length);
  }

  setBytes(address: number, bytes: ArrayLike<number>): void {
    for (let index = 0; index < bytes.length; index++) this.setU8(address + index, bytes[index] as number);
  }

  /** The pointer stored at `address`, or 0 if that cannot be read. Checked. */
  pointerAt(address: number): number {
    return this.isReadable(address, 4) ? this.u32(address) : 0;
  }

  /** The bytes before a terminator, the limit or an unreadable page. Checked. */
  terminatedBytes(address: number, limit: number): Uint8Array {
    let length = 0;
    for (; length < limit; length++) {
      const at = address + length;
      if ((length === 0 || at % pageBytes === 0) && !this.isReadable(at, 1)) break;
      if (this.u8(at) === 0) break;
    }
    return this.bytes(address, length);
  }
}

/** Memory that holds just `buffer`, at `base`: a file's image, or a test's fake. */
export function memoryOfBuffer(base: number, buffer: ArrayBufferLike): Memory {
  const isReadable = (address: number, length: number): boolean =>
    address >= base && address + length <= base + buffer.byteLength;
  return new Memory(base, [new DataView(buffer)], isReadable);
}
