import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { asPlainUtf8, stampOf } from "@melange/sandbox";
import { type Source, sourceOf, withPlainBreaks } from "./source.ts";

/** The game's own Cg files in one folder. Each is read again only once it has changed. */
export class GameShaders {
  readonly #dir: string;
  readonly #read = new Map<string, { stamp: string; source: Source }>();

  constructor(dir: string) {
    this.#dir = dir;
  }

  read(name: string): Source | undefined {
    const path = join(this.#dir, name);
    const stamp = stampOf(path);
    const known = this.#read.get(path);
    if (known?.stamp === stamp) return known.source;
    if (stamp === "") return undefined;
    const place = { mod: undefined, file: `${basename(this.#dir)}/${name}`, line: 1 };
    const source = sourceOf(withPlainBreaks(asPlainUtf8(readFileSync(path)).toString()), place);
    this.#read.set(path, { stamp, source });
    return source;
  }
}
