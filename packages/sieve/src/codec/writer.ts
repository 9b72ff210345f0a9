import { ValueProblem } from "../errors.ts";
import type { Fields, XomObject } from "../model.ts";

const chunkSize = 64 * 1024;

export function checkText(text: string): void {
  for (const character of text) {
    const code = character.codePointAt(0) ?? 0;
    if (code === 0 || code > 255) {
      const name = `U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
      throw new ValueProblem(`${name} cannot be stored: a string holds U+0001 to U+00FF, one byte each`);
    }
  }
}

/** Collects a file's bytes. Long runs are kept by reference, and so are copied only once. */
export class Writer {
  readonly #chunks: Uint8Array[] = [];
  #buffer = new Uint8Array(chunkSize);
  #start = 0;
  #offset = 0;
  readonly #stringIds = new Map<string, number>();
  view = new DataView(this.#buffer.buffer);
  readonly strings: string[];
  readonly numbers: ReadonlyMap<XomObject, number>;
  /** The fields of the object being written. */
  owner: Fields = {};

  constructor(strings: readonly string[] = [], numbers: ReadonlyMap<XomObject, number> = new Map()) {
    this.strings = [...strings];
    this.numbers = numbers;
    for (let id = strings.length - 1; id >= 0; id--) this.#stringIds.set(strings[id] as string, id);
  }

  #flush(): void {
    this.#chunks.push(this.#buffer.subarray(this.#start, this.#offset));
    this.#start = this.#offset;
  }

  /** Makes room for a few bytes and gives their place in `view`, which it may replace. */
  reserve(size: number): number {
    if (this.#offset + size > chunkSize) {
      this.#flush();
      this.#buffer = new Uint8Array(chunkSize);
      this.view = new DataView(this.#buffer.buffer);
      this.#start = this.#offset = 0;
    }
    this.#offset += size;
    return this.#offset - size;
  }

  u8(value: number): void {
    const place = this.reserve(1);
    this.#buffer[place] = value;
  }

  u32(value: number): void {
    const place = this.reserve(4);
    this.view.setUint32(place, value, true);
  }

  varint(value: number): void {
    let rest = value;
    for (; rest >= 128; rest >>>= 7) this.u8(rest | 128);
    this.u8(rest);
  }

  bytes(bytes: Uint8Array): void {
    if (bytes.length > 1024) {
      this.#flush();
      this.#chunks.push(bytes);
    } else {
      const place = this.reserve(bytes.length);
      this.#buffer.set(bytes, place);
    }
  }

  string(text: string): void {
    let id = this.#stringIds.get(text);
    if (id === undefined) {
      // A letter and its accent may be typed apart. Latin-1 text is unchanged by this.
      const composed = text.normalize();
      checkText(composed);
      id = this.#stringIds.get(composed) ?? this.strings.push(composed) - 1;
      this.#stringIds.set(composed, id);
    }
    this.varint(id);
  }

  /** Everything written here, and then everything written to `rest`. */
  finish(rest?: Writer): Uint8Array<ArrayBuffer> {
    const chunks = (rest ? [this, rest] : [this]).flatMap((writer) => {
      writer.#flush();
      return writer.#chunks;
    });
    const bytes = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
    let offset = 0;
    for (const chunk of chunks) {
      bytes.set(chunk, offset);
      offset += chunk.length;
    }
    return bytes;
  }
}
