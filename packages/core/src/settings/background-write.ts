import { accessSync, constants, realpathSync, renameSync, statSync } from "node:fs";
import { removeIfPossible } from "../files.ts";

let started = 0;

/**
 * Replaces a file atomically, with the write and the flush, which can take many frames, off this thread. The rename is
 * made on it, so that nothing written here meanwhile can be overtaken.
 */
export class BackgroundWrite {
  readonly #target: string;
  readonly #temporary: string;
  readonly #savedAt: number | undefined;
  readonly #mode: number | undefined;
  #cancelled = false;

  /** Make it before reading the file. A link is written through, and a read-only file is refused. */
  constructor(path: string) {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing) accessSync(path, constants.W_OK);
    this.#target = existing ? realpathSync.native(path) : path;
    this.#temporary = `${this.#target}.${process.pid}.${++started}.tmp`;
    this.#savedAt = existing?.mtimeMs;
    this.#mode = existing?.mode;
  }

  /** Calls `done` straight after the rename. It does neither if cancelled, or if someone else has saved the file. */
  async run(data: Uint8Array, done: () => void): Promise<void> {
    try {
      const { writeFile } = process.getBuiltinModule("node:fs/promises");
      await writeFile(this.#temporary, data, { flush: true, mode: this.#mode });
      if (!this.#cancelled && statSync(this.#target, { throwIfNoEntry: false })?.mtimeMs === this.#savedAt) {
        renameSync(this.#temporary, this.#target);
        return done();
      }
    } catch (error) {
      removeIfPossible(this.#temporary);
      throw error;
    }
    removeIfPossible(this.#temporary);
  }

  cancel(): void {
    this.#cancelled = true;
    removeIfPossible(this.#temporary);
  }
}
