// Finds meshes and images by name in the game's bundles, which are far too large to decode in turn.
import { closeSync, openSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import { limits, nameOf, readXom, SieveError, type XomFile, type XomObject } from "@melange/sieve";
import { namesIn, readLimited } from "./disk.ts";

const [headerBytes, typeBytes, recordBytes] = [64, 64, 32];

/** The string table alone, in lower case: a NUL stands before and after each string. */
function stringsOf(path: string, size: number): string {
  const file = openSync(path, "r");
  const read = (at: number, length: number): Buffer => {
    const bytes = Buffer.alloc(Math.min(length, Math.max(size, headerBytes)));
    readSync(file, bytes, 0, bytes.length, at);
    return bytes;
  };
  try {
    const at = headerBytes + read(0x18, 4).readUInt32LE() * typeBytes + recordBytes;
    const head = read(at, 12);
    if (head.toString("latin1", 0, 4) !== "STRS") return "";
    return read(at + 12 + head.readUInt32LE(4) * 4, head.readUInt32LE(8))
      .toString("latin1")
      .toLowerCase();
  } finally {
    closeSync(file);
  }
}

const plainName = (name: string): string => name.toLowerCase().replace(/\.(tga|dds|png|bmp)$/, "");

export class Bundles {
  /** Changes whenever a bundle does. */
  readonly stamp: string;
  readonly #files: readonly { readonly path: string; readonly size: number }[];

  constructor(folder: string | undefined) {
    const paths = namesIn(folder).flatMap((name) => (/\.xom$/i.test(name) ? join(folder ?? "", name) : []));
    const files = paths.map((path) => ({ path, stats: statSync(path) })).filter(({ stats }) => stats.isFile());
    this.#files = files.map(({ path, stats }) => ({ path, size: stats.size }));
    this.stamp = files.map(({ path, stats }) => `${path} ${stats.size} ${stats.mtimeMs}`).join("\n");
  }

  /** The first object of a class under each name, whatever its case. A bundle that cannot be read is passed over. */
  *find(type: string, names: Iterable<string>): Generator<[name: string, object: XomObject, file: XomFile]> {
    const wanted = new Set(names);
    for (const { path, size } of this.#files) {
      if (wanted.size === 0) return;
      const strings = stringsOf(path, size);
      const mentioned = [...wanted].filter((name) =>
        ["\0", "."].some((end) => strings.includes(`\0${plainName(name)}${end}`)),
      );
      const file = mentioned.length > 0 && unlessDamaged(() => readXom(readLimited(path, limits.fileBytes)));
      if (!file) continue;
      const byName = Map.groupBy(file.objects, (object) => object.type === type && plainName(nameOf(object) ?? ""));
      for (const name of mentioned) {
        const object = byName.get(plainName(name))?.[0];
        if (object && wanted.delete(name)) yield [name, object, file];
      }
    }
  }
}

/** A preview is a nicety, so what Sieve cannot read simply has none. */
export function unlessDamaged<Result>(body: () => Result): Result | undefined {
  try {
    return body();
  } catch (error) {
    if (error instanceof SieveError) return undefined;
    throw error;
  }
}
