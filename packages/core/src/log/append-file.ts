import { closeSync, fdatasyncSync, openSync, writeSync } from "node:fs";

/** A log file. Opening it throws; after that, failures go to `onError` and the text is lost. */
export class AppendFile {
  readonly #descriptor: number;
  readonly #onError: (error: unknown) => void;
  #endsMidLine = false;

  constructor(path: string, onError: (error: unknown) => void) {
    this.#descriptor = openSync(path, "a");
    this.#onError = onError;
  }

  write(lines: string): void {
    if (!lines) return;
    this.#attempt(() => {
      // A full disk may have cut the last line short, which must not spoil the next one too.
      const bytes = Buffer.from(this.#endsMidLine ? `\n${lines}` : lines);
      for (let written = 0; written < bytes.length; ) {
        written += writeSync(this.#descriptor, bytes, written);
        this.#endsMidLine = bytes[written - 1] !== 0x0a;
      }
    });
  }

  sync(): void {
    this.#attempt(() => fdatasyncSync(this.#descriptor));
  }

  close(): void {
    this.#attempt(() => closeSync(this.#descriptor));
  }

  #attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.#onError(error);
    }
  }
}
