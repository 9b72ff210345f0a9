import { recordHeaderWords, runRecords } from "./calls.ts";
import { addressOf } from "./process-memory.ts";

/**
 * Many cdecl or stdcall calls for the price of one switch to the game's fiber, as GL needs.
 * Record with `batch.call(address).int(1).float(0.5)`, then `run`, as often as you like. A call has no other checks.
 */
export class CallBatch {
  #words = new Uint32Array(256);
  #floats = new Float32Array(this.#words.buffer);
  #address = addressOf(this.#words);
  #length = 0;
  #count = 0;
  #last = 0;

  /** Names the call recorded last, for `resultOf`. */
  get lastCall(): number {
    return this.#last;
  }

  call(address: number): this {
    this.#last = this.#take(recordHeaderWords);
    this.#words[this.#last] = address;
    this.#words[this.#last + 1] = 0;
    this.#count++;
    return this;
  }

  /** An integer or a pointer. */
  int(value: number): this {
    const at = this.#takeArgument();
    this.#words[at] = value;
    return this;
  }

  float(value: number): this {
    const at = this.#takeArgument();
    this.#floats[at] = value;
    return this;
  }

  /** Throws `NativeFault` at the first call that faults. */
  run(): void {
    if (this.#count > 0) runRecords(this.#address, this.#count, false);
  }

  /** What a call left in eax. */
  resultOf(call: number): number {
    return this.#words[call + 2] as number;
  }

  clear(): this {
    this.#length = 0;
    this.#count = 0;
    return this;
  }

  #takeArgument(): number {
    (this.#words[this.#last + 1] as number)++;
    return this.#take(1);
  }

  #take(words: number): number {
    if (this.#length + words > this.#words.length) {
      const grown = new Uint32Array(2 * this.#words.length);
      grown.set(this.#words);
      this.#words = grown;
      this.#floats = new Float32Array(grown.buffer);
      this.#address = addressOf(grown);
    }
    this.#length += words;
    return this.#length - words;
  }
}
