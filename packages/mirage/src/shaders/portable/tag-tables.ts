import { join } from "node:path";
import type { Logger } from "@melange/core";
import { ApiError, asPlainUtf8, readModFile, stampOf, Watcher } from "@melange/sandbox";
import { attempt, type Problem, type Problems, quote, ShaderError } from "./problems.ts";
import { digestScheme } from "./tag-digest.ts";

export const tagLength = 8;
const mostTags = 65_536;
const largestValue = 1e30;

/** A mod's `graphics.textureTags`. */
export interface TagFile {
  readonly id: string;
  readonly dir: string;
  readonly file: string;
}

/** By digest, in lower case. */
export type TagTable = ReadonlyMap<string, readonly number[]>;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isValue = (value: unknown): boolean => typeof value === "number" && Math.abs(value) <= largestValue;

/** Throws a `ShaderError`. */
export function readTagTable({ id, dir, file }: TagFile): TagTable {
  const mistake = (text: string, line = 0): ShaderError => new ShaderError({ mod: id, file, line }, text);
  let json: unknown;
  try {
    json = JSON.parse(asPlainUtf8(readModFile(dir, file)).toString());
  } catch (error) {
    if (error instanceof ApiError) throw mistake(error.message);
    const message = (error as SyntaxError).message.replace(/\s+/g, " ");
    throw mistake(`it is not JSON: ${message}`, Number(/\(line (\d+) /.exec(message)?.[1] ?? 0));
  }
  const { version, digest, tags } = isRecord(json) ? json : ({} as Record<string, unknown>);
  if (version !== 1) throw mistake('it needs "version": 1');
  if (digest !== digestScheme) throw mistake(`it needs "digest": "${digestScheme}"`);
  if (!isRecord(tags)) throw mistake('it needs "tags", an object with a list of numbers for each digest');
  const rows = Object.entries(tags);
  if (rows.length > mostTags) throw mistake(`it has more than ${mostTags} tags`);
  const table = new Map<string, readonly number[]>();
  for (const [key, row] of rows) {
    if (!/^[\da-f]{16}$/i.test(key)) throw mistake(`${quote(key)} is not a digest, which is 16 hexadecimal digits`);
    if (!Array.isArray(row) || row.length < 1 || row.length > tagLength || !row.every(isValue)) {
      throw mistake(`the tag of ${key} must be a list of 1 to ${tagLength} numbers`);
    }
    if (table.has(key.toLowerCase())) throw mistake(`${key} has two tags`);
    table.set(key.toLowerCase(), row);
  }
  return table;
}

interface Loaded {
  readonly source: TagFile;
  readonly watcher: Watcher;
  stamp: string;
  /** As it last could be read. */
  table: TagTable;
}

const pathOf = ({ dir, file }: TagFile): string => join(dir, file.replaceAll("\\", "/"));

/** The tables of the mods in use, kept up to date. */
export class TagTables implements Disposable {
  readonly #problems: Problems;
  readonly #log: Logger;
  readonly #onChange: () => void;
  #loaded: readonly Loaded[] = [];

  constructor(problems: Problems, log: Logger, onChange: () => void) {
    this.#problems = problems;
    this.#log = log;
    this.#onChange = onChange;
  }

  /** How many tags each mod has. */
  get sizes(): Record<string, number> {
    return Object.fromEntries(this.#loaded.map(({ source, table }) => [source.id, table.size]));
  }

  /** The first mod's that has one. */
  find(digest: string): readonly number[] | undefined {
    return this.#loaded.find(({ table }) => table.has(digest))?.table.get(digest);
  }

  /** In load order. */
  use(files: readonly TagFile[]): void {
    const before = this.#loaded;
    this.#loaded = files.map(
      (file) => before.find(({ source }) => pathOf(source) === pathOf(file)) ?? this.#open(file),
    );
    for (const { source, watcher } of before.filter((loaded) => !this.#loaded.includes(loaded))) {
      watcher[Symbol.dispose]();
      this.#problems.report(`tags ${pathOf(source)}`, []);
    }
    this.#onChange();
  }

  [Symbol.dispose](): void {
    for (const { watcher } of this.#loaded) watcher[Symbol.dispose]();
  }

  #open(source: TagFile): Loaded {
    const stamps = (): Map<string, string> => new Map([[pathOf(source), loaded.stamp]]);
    const onSaved = (): void => {
      this.#read(loaded);
      this.#onChange();
    };
    const watcher = new Watcher({ dir: source.dir, stamps, onSaved }, this.#log);
    const loaded: Loaded = { source, watcher, stamp: "", table: new Map() };
    this.#read(loaded);
    watcher.refresh();
    return loaded;
  }

  #read(loaded: Loaded): void {
    const problems: Problem[] = [];
    loaded.stamp = stampOf(pathOf(loaded.source));
    loaded.table = attempt(problems, () => readTagTable(loaded.source)) ?? loaded.table;
    this.#problems.report(`tags ${pathOf(loaded.source)}`, problems);
  }
}
