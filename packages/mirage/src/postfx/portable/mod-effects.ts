import { readdirSync } from "node:fs";
import { join } from "node:path";
import { errorCode, type Logger } from "@melange/core";
import { stampOf, Watcher } from "@melange/sandbox";
import { effectIni } from "./definition.ts";
import { EffectFiles } from "./effect-files.ts";

/** A mod's `postfx` folder, which tells when anything in it has been saved, added or removed. */
export class ModEffects implements Disposable {
  readonly #dir: string;
  readonly #log: Logger;
  readonly #watcher: Watcher;
  readonly #opened = new Map<string, EffectFiles>();

  constructor(modDir: string, log: Logger, onSaved: () => void) {
    this.#dir = join(modDir, "postfx");
    this.#log = log;
    this.#watcher = new Watcher({ dir: this.#dir, stamps: () => this.#stamps(), onSaved }, log);
  }

  /** The folders that hold an `effect.ini`. */
  names(): string[] {
    const folders = this.#folders();
    if (folders) this.#watcher.refresh();
    return (folders ?? []).filter((name) => stampOf(join(this.#dir, name, effectIni)) !== "");
  }

  open(name: string): EffectFiles {
    const files = new EffectFiles(join(this.#dir, name), () => this.#watcher.refresh());
    this.#opened.set(name, files);
    return files;
  }

  close(name: string): void {
    this.#opened.delete(name);
  }

  [Symbol.dispose](): void {
    this.#watcher[Symbol.dispose]();
  }

  #folders(): string[] | undefined {
    try {
      return readdirSync(this.#dir).filter((name) => !name.startsWith("."));
    } catch (error) {
      const code = errorCode(error);
      if (code !== "ENOENT" && code !== "ENOTDIR") this.#log.warn(`${this.#dir} cannot be read (${code}).`);
      return undefined;
    }
  }

  #stamps(): Map<string, string> {
    const awaited = (this.#folders() ?? []).map((name) => [join(this.#dir, name, effectIni), ""] as const);
    return new Map([...awaited, ...[...this.#opened.values()].flatMap(({ stamps }) => [...stamps])]);
  }
}
