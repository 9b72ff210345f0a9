import type { LogMirror } from "@melange/core";
import { addressOf } from "@melange/native";
import { shared, word } from "./library.ts";

const capacity = 192 << 10;
const [LENGTH, RESCUED] = [1, 2] as const;
const maxBytesPerUnit = 3;

/** `WaitingLines` in shared.h. */
class Lines {
  readonly #at: number;
  readonly #bytes = Buffer.from(new ArrayBuffer(capacity));

  constructor(at: number) {
    this.#at = at;
    shared[at] = addressOf(this.#bytes);
  }

  fits(line: string): boolean {
    return (shared[this.#at + LENGTH] as number) + maxBytesPerUnit * line.length <= capacity;
  }

  add(line: string): void {
    const length = shared[this.#at + LENGTH] as number;
    if (line) shared[this.#at + LENGTH] = length + this.#bytes.write(line, length);
  }

  clear(): void {
    shared[this.#at + LENGTH] = shared[this.#at + RESCUED] = 0;
  }
}

/** Lets a crash or hang report write the last log lines. The log must keep it for good, as the DLL does. */
export class WaitingLines implements LogMirror {
  readonly #text = new Lines(word.textLines);
  readonly #events = new Lines(word.eventLines);

  add(text: string, json: string): boolean {
    if (!this.#text.fits(text) || !this.#events.fits(json)) return false;
    this.#text.add(text);
    this.#events.add(json);
    (shared[word.waitingRecords] as number)++;
    return true;
  }

  take(): number {
    shared[word.waitingRecords] = 0;
    this.#text.clear();
    this.#events.clear();
    return Atomics.exchange(shared, word.rescuedRecords, 0);
  }
}
