import { mkdirSync, rmSync } from "node:fs";
import { access, constants, mkdir, realpath, rename, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { errorCode, writeFileAtomic } from "@melange/core";

/** A file that is replaced whole and atomically: in the background while the game runs, and at once as it exits. */
export class SavedFile {
  readonly path: string;
  #temporary: string | undefined;
  #closed = false;

  constructor(path: string) {
    this.path = path;
  }

  /** One at a time. A link is written through, and a read-only file is refused. */
  async save(text: string): Promise<void> {
    await mkdir(dirname(this.path), { recursive: true });
    const target = await access(this.path, constants.W_OK).then(
      () => realpath(this.path),
      (error) => (errorCode(error) === "ENOENT" ? this.path : Promise.reject(error)),
    );
    if (this.#closed) return;
    const temporary = `${target}.${process.pid}.saving`;
    this.#temporary = temporary;
    try {
      await writeFile(temporary, text, { flush: true });
      if (!this.#closed) await rename(temporary, target);
    } finally {
      await rm(temporary, { force: true });
      this.#temporary = undefined;
    }
  }

  saveLast(text: string): void {
    this.#closed = true;
    try {
      // Or a rename that is already queued would put older content over this.
      if (this.#temporary) rmSync(this.#temporary, { force: true });
    } catch {
      // It is still being written, so no rename is queued.
    }
    mkdirSync(dirname(this.path), { recursive: true });
    writeFileAtomic(this.path, text);
  }
}
