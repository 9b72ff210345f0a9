import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { describeError, errorCode, type Logger, writeFileAtomic } from "@melange/core";
import { themes } from "@melange/web/launcher-methods";
import * as v from "valibot";

/** The original Melange's launcher writes the same file. Members that are not used here are kept. */
const schema = v.looseObject({
  gameDir: v.fallback(v.string(), ""),
  firstRunDone: v.fallback(v.boolean(), false),
  theme: v.fallback(v.picklist(themes), "system"),
});
type Values = v.InferOutput<typeof schema>;

/** `launcher.json`. Trouble with it never keeps the launcher from working. */
export class Preferences {
  readonly #path: string;
  readonly #log: Logger;
  #values: Values;

  constructor(path: string, log: Logger) {
    this.#path = path;
    this.#log = log;
    this.#values = this.#read() ?? v.parse(schema, { version: 1 });
  }

  get values(): Values {
    return this.#values;
  }

  set(changes: Partial<Values>): void {
    // Another Melange.exe may have written since.
    const stored = this.#read();
    this.#values = { ...this.#values, ...stored, ...changes };
    try {
      mkdirSync(dirname(this.#path), { recursive: true });
      if (!stored) this.#keepDamaged();
      writeFileAtomic(this.#path, `${JSON.stringify(this.#values, null, 2)}\n`);
    } catch (error) {
      this.#log.warn(`launcher.json cannot be saved (${describeError(error)}).`);
    }
  }

  #keepDamaged(): void {
    try {
      copyFileSync(this.#path, `${this.#path}.damaged`);
    } catch (error) {
      if (errorCode(error) !== "ENOENT") throw error;
    }
  }

  #read(): Values | undefined {
    try {
      return v.parse(schema, JSON.parse(new TextDecoder().decode(readFileSync(this.#path))));
    } catch (error) {
      if (errorCode(error) !== "ENOENT") this.#log.warn(`launcher.json cannot be read (${describeError(error)}).`);
      return undefined;
    }
  }
}
