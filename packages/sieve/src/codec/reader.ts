import { ValueProblem } from "../errors.ts";
import { type Fields, XomObject } from "../model.ts";

const noFields: Fields = Object.freeze({});

/** A cursor over a file's bytes that never passes their end. */
export class Reader {
  readonly bytes: Uint8Array;
  readonly view: DataView;
  offset = 0;
  strings: readonly string[] = [];
  /** Ids whose text an earlier id has too. Writing would choose the earlier. */
  repeatedStrings: ReadonlySet<number> = new Set();
  /** By number less one. Each is made when it is first met, which may be in a reference to it. */
  objects: (XomObject | undefined)[] = [];
  /** The fields read so far of the object being read. */
  owner: Fields = noFields;

  constructor(bytes: Uint8Array) {
    // A plain view, since the `slice` of a Node buffer does not copy.
    this.bytes = new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  get remaining(): number {
    return this.bytes.length - this.offset;
  }

  /** Steps over `size` bytes and gives where they start. */
  take(size: number): number {
    const start = this.offset;
    if (start + size > this.bytes.length) {
      throw new ValueProblem(`the file ends early: ${size} byte(s) needed, ${this.remaining} left`, start, "overrun");
    }
    this.offset = start + size;
    return start;
  }

  copy(size: number): Uint8Array<ArrayBuffer> {
    return this.bytes.slice(this.take(size), this.offset);
  }

  u8(): number {
    return this.bytes[this.take(1)] as number;
  }

  u32(): number {
    return this.view.getUint32(this.take(4), true);
  }

  varint(): number {
    const start = this.offset;
    let byte = this.u8();
    if (byte < 128) return byte;
    let value = byte & 127;
    for (let scale = 128; byte >= 128; scale *= 128) {
      if (scale > 2 ** 28) throw new ValueProblem("a count or number is longer than five bytes", start);
      byte = this.u8();
      value += (byte & 127) * scale;
    }
    if (byte === 0) throw new ValueProblem("a count or number is stored with padding", start, "inexact");
    return value;
  }

  /** Refuses `count` elements of at least `size` bytes that cannot fit, before anything is allocated for them. */
  fitting(count: number, size: number, start: number): number {
    if (count * size <= this.remaining) return count;
    const problem = `a count of ${count} needs ${count * size} bytes or more, but the file has only ${this.remaining} left`;
    throw new ValueProblem(problem, start, "overrun");
  }

  object(index: number): XomObject {
    const object = this.objects[index] ?? new XomObject("", noFields);
    this.objects[index] = object;
    return object;
  }
}
