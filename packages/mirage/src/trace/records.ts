export const recordBytes = 56;
export const loggedWords = 8;

const noPayload = 0xffff_ffff;

/** A cursor over logged calls. Each is a `Record` of addons/gl-hub/call_log.c. */
export class Records {
  readonly count: number;
  readonly view: DataView;
  #at = 0;

  constructor(bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.count = Math.floor(bytes.length / recordBytes);
  }

  /** Moves to each call in turn. */
  *each(): Generator<this> {
    for (let index = 0; index < this.count; index++) {
      this.#at = index * recordBytes;
      yield this;
    }
  }

  get ticks(): bigint {
    return this.view.getBigUint64(this.#at, true);
  }

  /** The index of the hub's entry. */
  get entry(): number {
    return this.view.getUint16(this.#at + 8, true);
  }

  get pass(): number {
    return this.view.getUint16(this.#at + 10, true);
  }

  get caller(): number {
    return this.view.getUint32(this.#at + 12, true);
  }

  /** Where in `view` an argument's word is. */
  offsetOf(word: number): number {
    return this.#at + 16 + 4 * word;
  }

  word(word: number): number {
    return this.view.getUint32(this.offsetOf(word), true);
  }

  /** Where the kept data starts among the payloads, and how long the whole of it was. */
  get payload(): { at: number; bytes: number } | undefined {
    const at = this.view.getUint32(this.#at + 48, true);
    return at === noPayload ? undefined : { at, bytes: this.view.getUint32(this.#at + 52, true) };
  }
}
