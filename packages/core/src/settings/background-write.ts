import { constants, readFileSync, renameSync, statSync } from "node:fs";
import { removeIfPossible } from "../files.ts";

let started = 0;

/**
 * Edits a file atomically, with the writing and flushing, which can take many frames, off this thread. The rename is
 * made on it, so that nothing written here meanwhile can be overtaken.
 */
export class BackgroundWrite {
  #temporary: string | undefined;
  #cancelled = false;

  /**
   * Calls `done` straight after the rename. Neither happens if cancelled, or if someone else has saved the file. A link
   * is written through. It rejects a file that is absent, read-only or over `maxBytes`.
   */
  async run(path: string, maxBytes: number, edit: (content: Buffer) => Uint8Array, done: () => void): Promise<void> {
    const files = process.getBuiltinModule("node:fs/promises");
    const [target, { mtimeMs, mode, size }] = await Promise.all([
      files.realpath(path),
      files.stat(path),
      files.access(path, constants.W_OK),
    ]);
    if (size > maxBytes) throw new RangeError(`${path} is too large.`);
    // Windows cannot replace an open file, so a read that spanned frames would fail a save made meanwhile.
    const content = readFileSync(target);
    const temporary = `${target}.${process.pid}.${++started}.tmp`;
    this.#temporary = temporary;
    try {
      await files.writeFile(temporary, edit(content), { flush: true, mode });
      if (this.#cancelled || statSync(target).mtimeMs !== mtimeMs) return;
      renameSync(temporary, target);
      this.#temporary = undefined;
      done();
    } finally {
      this.cancel();
    }
  }

  cancel(): void {
    this.#cancelled = true;
    if (this.#temporary) removeIfPossible(this.#temporary);
  }
}
