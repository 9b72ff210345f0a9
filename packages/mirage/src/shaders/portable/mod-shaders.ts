import { type Dirent, readdirSync } from "node:fs";
import { join } from "node:path";
import { errorCode, trueKindOf } from "@melange/core";
import { ApiError, asPlainUtf8, readModFile, stampOf } from "@melange/sandbox";
import { fileKey } from "./names.ts";
import { ShaderError } from "./problems.ts";
import { type Source, sourceOf, withPlainBreaks } from "./source.ts";

const maxEntries = 1000;
const maxDepth = 4;
const maxMegabytes = 1;

export interface ShaderFolder {
  readonly id: string;
  readonly dir: string;
  /** Below `dir`. */
  readonly folder: string;
}

function entriesOf(dir: string): Dirent[] {
  try {
    return readdirSync(dir, { withFileTypes: true });
  } catch (error) {
    if (!errorCode(error)) throw error;
    return [];
  }
}

/** Paths from `root`, nearest first. Editors' hidden and backup files are left out. */
export function listFiles(root: string): { names: string[]; complete: boolean } {
  const names: string[] = [];
  const folders = [""];
  for (const folder of folders) {
    for (const entry of entriesOf(join(root, folder))) {
      if (/^\.|~$/.test(entry.name)) continue;
      if (names.length + folders.length > maxEntries) return { names, complete: false };
      if (!trueKindOf(entry).isDirectory()) names.push(folder + entry.name);
      else if (folder.split("/").length <= maxDepth) folders.push(`${folder}${entry.name}/`);
    }
  }
  return { names: names.sort(), complete: true };
}

/** A mod's shader folder at one moment. What it has once read it keeps, so it outlasts a bad save. */
export class ModShaders {
  readonly id: string;
  readonly names: readonly string[];
  /** By full path. */
  readonly stamps: ReadonlyMap<string, string>;
  /** Set if the folder holds too much to be used. */
  readonly refusal: ShaderError | undefined;
  readonly #where: ShaderFolder;
  readonly #namesByKey: ReadonlyMap<string, string>;
  readonly #read = new Map<string, Source>();

  constructor(where: ShaderFolder) {
    const root = join(where.dir, where.folder);
    const { names, complete } = listFiles(root);
    const place = { mod: where.id, file: where.folder, line: 0 };
    this.id = where.id;
    this.refusal = complete ? undefined : new ShaderError(place, `the folder has over ${maxEntries} entries`);
    this.names = complete ? names : [];
    this.stamps = new Map(this.names.map((name) => [join(root, name), stampOf(join(root, name))]));
    this.#where = where;
    this.#namesByKey = new Map(this.names.map((name) => [fileKey(name), name]));
  }

  has(name: string): boolean {
    return this.#namesByKey.has(fileKey(name));
  }

  /** Undefined if there is no such file. Throws a `ShaderError` if it cannot be read. */
  read(wanted: string): Source | undefined {
    const name = this.#namesByKey.get(fileKey(wanted));
    if (name === undefined) return undefined;
    const source = this.#read.get(name) ?? this.#load(`${this.#where.folder}/${name}`);
    this.#read.set(name, source);
    return source;
  }

  isSameAs(other: ModShaders): boolean {
    const sameStamps = [...this.stamps].every(([path, stamp]) => other.stamps.get(path) === stamp);
    return sameStamps && this.stamps.size === other.stamps.size && !this.refusal === !other.refusal;
  }

  #load(file: string): Source {
    const place = { mod: this.id, file, line: 0 };
    try {
      const bytes = readModFile(this.#where.dir, file);
      if (bytes.length > maxMegabytes << 20) throw new ShaderError(place, `the file is over ${maxMegabytes} MB`);
      return sourceOf(withPlainBreaks(asPlainUtf8(bytes).toString()), { ...place, line: 1 });
    } catch (error) {
      throw error instanceof ApiError ? new ShaderError(place, error.message) : error;
    }
  }
}
