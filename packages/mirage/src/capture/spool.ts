import { closeSync, mkdirSync, openSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { type Extent, spoolSuffix } from "./raw.ts";

/** A file of raw data for the worker, so that none of it stays in the game's memory. Deleted unless handed over. */
export class Spool implements Disposable {
  readonly #path: string;
  #file: number | undefined;
  #length = 0;

  /** It lies beside the file that will be made from it. */
  constructor(destination: string) {
    this.#path = destination + spoolSuffix;
    mkdirSync(dirname(destination), { recursive: true });
    this.#file = openSync(this.#path, "w");
  }

  append(pieces: readonly Uint8Array[]): Extent {
    const at = this.#length;
    for (const piece of pieces) {
      writeFileSync(this.#file as number, piece);
      this.#length += piece.length;
    }
    return { at, length: this.#length - at };
  }

  /** Closes it, and gives its path. */
  handOver(): string {
    closeSync(this.#file as number);
    this.#file = undefined;
    return this.#path;
  }

  [Symbol.dispose](): void {
    if (this.#file !== undefined) rmSync(this.handOver(), { force: true });
  }
}
