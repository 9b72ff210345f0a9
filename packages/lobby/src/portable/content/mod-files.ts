import { closeSync, openSync, readdirSync, readFileSync, readSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { trueKindOf } from "@melange/core";
import { defineJob } from "@melange/core/jobs";

export interface ModPlaces {
  readonly dir: string;
  /** The files and folders in it that a match can depend on, as full paths. */
  readonly places: readonly string[];
}

/** Text that an editor or git may have saved with a BOM or CRLF, and that is read without them. */
const textFile = /\.(lua|json|m?[tj]s)$/;
/** The game writes these beside a level, and the others come from the system. */
const leftOut = /(\.csh|\/(thumbs\.db|desktop\.ini|\.ds_store))$/;
const maxFiles = 20_000;

export const newSha256 = (): import("node:crypto").Hash => process.getBuiltinModule("node:crypto").createHash("sha256");

function filesAt(place: string): string[] {
  if (!statSync(place).isDirectory()) return [place];
  return readdirSync(place, { recursive: true, withFileTypes: true })
    .filter((entry) => !trueKindOf(entry).isDirectory())
    .map((entry) => join(entry.parentPath, entry.name));
}

function hashText(path: string): string {
  const text = readFileSync(path, "latin1")
    .replace(/^\xef\xbb\xbf/, "")
    .replaceAll("\r\n", "\n");
  return newSha256().update(text, "latin1").digest("hex");
}

function hashBytes(path: string, buffer: Buffer): string {
  const hash = newSha256();
  const file = openSync(path, "r");
  try {
    for (let size = readSync(file, buffer); size > 0; size = readSync(file, buffer)) {
      hash.update(buffer.subarray(0, size));
    }
  } finally {
    closeSync(file);
  }
  return hash.digest("hex");
}

/** One SHA-256 for the names and contents of a mod's files. */
export function digestMod({ dir, places }: ModPlaces): string {
  const nameOf = (path: string): string => relative(dir, path).replaceAll("\\", "/").normalize().toLowerCase();
  const files = new Map(places.flatMap(filesAt).map((path) => [nameOf(path), path]));
  if (files.size > maxFiles) throw new Error(`${dir} has more than ${maxFiles} content files.`);
  const buffer = Buffer.allocUnsafe(2 ** 18);
  const digest = newSha256();
  for (const name of [...files.keys()].filter((each) => !leftOut.test(each)).sort()) {
    const path = files.get(name) as string;
    digest.update(`file=${name} ${textFile.test(name) ? hashText(path) : hashBytes(path, buffer)}\n`);
  }
  return digest.digest("hex");
}

export const digestMods = defineJob({
  name: "digestMods",
  run: (mods: readonly ModPlaces[]): string[] => mods.map(digestMod),
});
