import { mkdirSync, renameSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { removeIfPossible } from "../files.ts";
import { AppendFile } from "./append-file.ts";
import { jsonLineFormatter } from "./json-lines.ts";
import type { LogRecord } from "./record.ts";
import { pruneSessions, type Retention } from "./sessions.ts";

export interface SessionLimits extends Retention {
  readonly maxFileBytes: number;
}

/** A session's `events.jsonl` and its older parts. Opening it throws; later failures go to `onError`. */
export class SessionLog {
  readonly folder: string;
  /** The number that the live file will get when it is rolled over. */
  part = 1;
  readonly #limits: SessionLimits;
  readonly #onError: (error: unknown) => void;
  #file: AppendFile | undefined;
  #format: ((record: LogRecord) => string) | undefined;
  #batch = "";
  #bytes = 0;

  constructor(folder: string, limits: SessionLimits, onError: (error: unknown) => void) {
    this.folder = folder;
    this.#limits = limits;
    this.#onError = onError;
    mkdirSync(folder, { recursive: true });
    this.#file = new AppendFile(this.#path(), onError);
  }

  add(record: LogRecord): void {
    this.#attempt(() => {
      this.#format ??= jsonLineFormatter();
      const line = this.#format(record);
      this.#bytes += Buffer.byteLength(line);
      this.#batch += line;
    });
  }

  /** Writes all that was added, in one call. */
  write(): void {
    const batch = this.#batch;
    this.#batch = "";
    this.#file?.write(batch);
  }

  /** Says whether a new file was begun. A file that another program holds goes on growing until the next try. */
  rollOverIfFull(): boolean {
    const { maxFileBytes, maxBytes } = this.#limits;
    if (this.#bytes < maxFileBytes) return false;
    this.close();
    this.#bytes = 0;
    const renamed = this.#attempt(() => renameSync(this.#path(), this.#path(this.part)));
    this.#attempt(() => {
      this.#file = new AppendFile(this.#path(), this.#onError);
    });
    if (!renamed) return false;
    // A session that floods its log must not fill the disk either.
    const expired = this.part - Math.max(1, Math.floor(maxBytes / maxFileBytes) - 1);
    if (expired >= 1) removeIfPossible(this.#path(expired));
    this.part++;
    return true;
  }

  prune(): void {
    this.#attempt(() => pruneSessions(dirname(this.folder), basename(this.folder), this.#limits));
  }

  sync(): void {
    this.#file?.sync();
  }

  close(): void {
    this.write();
    const file = this.#file;
    this.#file = undefined;
    file?.close();
  }

  #path(part?: number): string {
    return join(this.folder, part === undefined ? "events.jsonl" : `events.${part}.jsonl`);
  }

  #attempt(action: () => void): boolean {
    try {
      action();
      return true;
    } catch (error) {
      this.#onError(error);
      return false;
    }
  }
}
