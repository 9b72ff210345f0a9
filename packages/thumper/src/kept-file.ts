import { mkdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { describeError, errorCode, type Logger, writeFileAtomic } from "@melange/core";
import { formatJson, readJsonFile } from "./json-file.ts";
import { findFile } from "./paths.ts";

export interface KeptFileOptions<Value> {
  /** The first that exists is used. A new file goes to the first that can be written. */
  readonly paths: readonly string[];
  readonly empty: () => Value;
  /** Undefined if the JSON is of another kind altogether. */
  readonly accept: (json: unknown) => Value | undefined;
  /** What trouble with the file means for the player, as a sentence. */
  readonly consequence: string;
  readonly log: Logger;
}

/**
 * A JSON file that the game and the launcher both change. Each change is made to the file as it then is, and waits in
 * memory for as long as that cannot be read or written, so a locked or damaged file is never replaced.
 */
export class KeptFile<Value> {
  value: Value;
  /** What is wrong with the file, worded for the player. */
  trouble: string | undefined;
  readonly #options: KeptFileOptions<Value>;
  #waiting: ((value: Value) => void)[] = [];

  constructor(options: KeptFileOptions<Value>) {
    this.#options = options;
    this.value = options.empty();
  }

  /** `change` may be applied more than once. */
  update(change: (value: Value) => void): void {
    this.#waiting.push(change);
    this.sync();
  }

  /** Reads the file, and saves the changes that are waiting. */
  sync(): void {
    const before = this.trouble;
    const [path, unreadable] = this.#read();
    const saved = formatJson(this.value);
    for (const change of this.#waiting) change(this.value);
    const text = formatJson(this.value);
    this.trouble = unreadable ?? (text === saved ? undefined : this.#write(path, text));
    if (!this.trouble) this.#waiting = [];
    else if (this.trouble !== before) this.#options.log.warn(this.trouble);
  }

  /** Where the file is, and why it cannot be used. The value then stays as it was last known. */
  #read(): [path: string | undefined, trouble?: string] {
    const { paths, empty, accept, consequence } = this.#options;
    for (const wanted of paths) {
      try {
        const name = findFile(dirname(wanted), [basename(wanted)]);
        if (!name) continue;
        const path = join(dirname(wanted), name);
        const json = readJsonFile(path);
        const value = "value" in json ? accept(json.value) : undefined;
        if (value === undefined) {
          const mistake = "mistake" in json ? json.mistake : "it holds something else";
          return [path, `${path} is damaged: ${mistake}. ${consequence} Correct the file, or delete it.`];
        }
        this.value = value;
        return [path];
      } catch (error) {
        const cause = errorCode(error) ?? describeError(error);
        return [wanted, `${wanted} cannot be read (${cause}). ${consequence} Close any program that holds it.`];
      }
    }
    this.value = empty();
    return [undefined];
  }

  #write(existing: string | undefined, text: string): string | undefined {
    let trouble: string | undefined;
    for (const path of existing ? [existing] : this.#options.paths) {
      try {
        mkdirSync(dirname(path), { recursive: true });
        writeFileAtomic(path, text);
        return undefined;
      } catch (error) {
        trouble ??=
          `${path} cannot be saved (${errorCode(error) ?? describeError(error)}). ${this.#options.consequence} ` +
          "Check that it is not read-only, and that no other program holds it.";
      }
    }
    return trouble;
  }
}
