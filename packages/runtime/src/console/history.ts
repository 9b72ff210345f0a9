import { mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { describeError, errorCode, type Logger, writeFileAtomic } from "@melange/core";

/** The lines typed at the console, oldest first, kept in a text file. It is read on first use. */
export class History {
  readonly #path: string;
  readonly #size: number;
  readonly #log: Logger;
  #lines: readonly string[] | undefined;
  #usable = true;

  constructor(path: string, size: number, log: Logger) {
    this.#path = path;
    this.#size = size;
    this.#log = log;
  }

  get lines(): readonly string[] {
    this.#lines ??= this.#newest(this.#read());
    return this.#lines;
  }

  add(line: string): void {
    if (this.lines.at(-1) === line) return;
    this.#lines = this.#newest([...this.lines, line]);
    if (!this.#usable || this.#size === 0) return;
    try {
      mkdirSync(dirname(this.#path), { recursive: true });
      writeFileAtomic(this.#path, `${this.#lines.join("\n")}\n`);
    } catch (error) {
      this.#giveUp(error);
    }
  }

  #newest(lines: string[]): string[] {
    return lines.slice(Math.max(0, lines.length - this.#size));
  }

  #read(): string[] {
    try {
      return new TextDecoder().decode(readFileSync(this.#path)).split(/\r?\n/).filter(Boolean);
    } catch (error) {
      if (errorCode(error) !== "ENOENT") this.#giveUp(error);
      return [];
    }
  }

  #giveUp(error: unknown): void {
    this.#usable = false;
    this.#log.warn(`${this.#path} cannot be used (${describeError(error)}), so this run's history is not saved.`);
  }
}
