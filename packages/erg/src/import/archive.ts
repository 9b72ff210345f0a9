import { posix } from "node:path";
import { isProgram, quoted, SafeZip, TransferError, type ZipEntry } from "@melange/core/transfer";
import { SieveError } from "@melange/sieve";
import { LevelError } from "../model/problem.ts";
import { folded, matches } from "./names.ts";
import type { Recipe } from "./recipe-schema.ts";

/** The most that each kind of file may unpack to. */
export const mostKilobytes = { bank: 4096, xom: 64, xan: 4096, hmp: 256, txt: 64, preview: 2048 } as const;
export type MemberKind = keyof typeof mostKilobytes;

const limits = { maxEntries: 20_000, maxEntryBytes: 4 * 2 ** 20, maxTotalBytes: 2 ** 30 };

/** A bank is known by its path from the root, a preview by its file's name, and a map's file by the map's name. */
function keyOf(reader: Recipe["reader"], whole: string): string | undefined {
  const root = `${folded(reader.root)}/`;
  if (!folded(whole).startsWith(root)) return undefined;
  const path = folded(whole).slice(root.length);
  const { name, base, ext } = posix.parse(path);
  if ([reader.registry, ...reader.titles].map(folded).includes(path)) return `bank ${path}`;
  if (matches(reader.descriptors, path)) return `xom ${name}`;
  if (reader.maps.some((glob) => matches(glob, path))) return `${ext.slice(1)} ${name}`;
  return reader.previews && matches(reader.previews, path) ? `preview ${base}` : undefined;
}

/** The files of a zip that a recipe names. No other is checked or unpacked. What is wrong throws a `TransferError`. */
export class Archive implements Disposable {
  readonly #zip: SafeZip;
  readonly #members: ReadonlyMap<string | undefined, ZipEntry>;

  private constructor(zip: SafeZip, reader: Recipe["reader"]) {
    this.#zip = zip;
    const files = zip.entries.filter(({ isFolder }) => !isFolder);
    this.#members = new Map(files.map((entry) => [keyOf(reader, entry.path), entry]));
  }

  static async open(path: string, reader: Recipe["reader"]): Promise<Archive> {
    return new Archive(await SafeZip.open(path, { ...limits, wanted: (name) => !!keyOf(reader, name) }), reader);
  }

  has(kind: MemberKind, name: string): boolean {
    return this.#members.has(`${kind} ${folded(name)}`);
  }

  /** Undefined if the zip has no such file. */
  async read<Value>(kind: MemberKind, name: string, decode: (bytes: Buffer) => Value): Promise<Value | undefined> {
    const entry = this.#members.get(`${kind} ${folded(name)}`);
    if (!entry) return undefined;
    const refusal = (why: string): TransferError => new TransferError("zip", `${quoted(entry.path)} ${why}`);
    if (entry.size > mostKilobytes[kind] * 1024) throw refusal(`is larger than ${mostKilobytes[kind]} KB`);
    const bytes = await this.#zip.read(entry);
    if (isProgram(bytes)) throw refusal("is a program");
    try {
      return decode(bytes);
    } catch (error) {
      const isTheirs = error instanceof SieveError || error instanceof LevelError;
      throw isTheirs ? refusal(`cannot be read (${error.message})`) : error;
    }
  }

  [Symbol.dispose](): void {
    this.#zip[Symbol.dispose]();
  }
}
