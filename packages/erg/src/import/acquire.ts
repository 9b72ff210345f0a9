// Gets a zip that is exactly one which the recipe pins. Nothing in it is read before that is known.
import { createReadStream, createWriteStream, statfsSync, statSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { hashFile } from "@melange/core/jobs";
import { download, TransferError } from "@melange/core/transfer";
import { ImportFailure, tellAuthor } from "./failure.ts";
import type { Working } from "./packs.ts";
import type { Source } from "./recipe-schema.ts";
import { type Home, workPath } from "./records.ts";

const spareBytes = 256 * 2 ** 20;

export const keptPath = (home: Home, { fileName }: Source): string => workPath(home, "dl", fileName);

export function sizeOf(path: string): number | undefined {
  const found = statSync(path, { throwIfNoEntry: false });
  return found?.isFile() ? found.size : undefined;
}

async function sourceOf(path: string, sources: readonly Source[], working: Working): Promise<Source | undefined> {
  working.report({ phase: "verifying" });
  const { sha256 } = await hashFile.run({ path }, working.signal);
  return sources.find((source) => source.sha256 === sha256);
}

export async function isKept(home: Home, source: Source, working: Working): Promise<boolean> {
  const path = keptPath(home, source);
  return sizeOf(path) === source.size && (await sourceOf(path, [source], working)) !== undefined;
}

export function checkRoom({ mods }: Home, zipBytes: number): void {
  const { bavail, bsize } = statfsSync(mods);
  const needed = zipBytes + spareBytes;
  if (bavail * bsize >= needed) return;
  throw new ImportFailure("space", `The import needs ${Math.ceil(needed / 2 ** 20)} MB free on the game's disk.`);
}

/** Tries each of its addresses in turn. */
export async function downloadZip(source: Source, target: string, { signal, report }: Working): Promise<void> {
  const onProgress = (bytes: number): void => report({ phase: "downloading", bytes, total: source.size });
  let failure: TransferError | undefined;
  for (const url of source.urls) {
    try {
      onProgress(0);
      return await download(url, target, source, { signal, onProgress });
    } catch (error) {
      if (!(error instanceof TransferError)) throw error;
      failure = error;
    }
  }
  const start = `${source.fileName} was not downloaded: ${failure?.message}.`;
  if (failure?.code === "network")
    throw new ImportFailure("network", `${start} Try again, or use a zip that you have.`);
  throw new ImportFailure("hash", `${start} ${tellAuthor}`);
}

/** The copy is what is checked and read, since the player's own could change in between. Gives its source. */
export async function copyZip(
  path: string,
  sources: readonly Source[],
  target: string,
  working: Working,
): Promise<Source> {
  const wrong = (why: string): ImportFailure => {
    const names = [...new Set(sources.map(({ fileName }) => fileName))].join(" or ");
    return new ImportFailure("hash", `${path} ${why}. Give the whole path of ${names}, just as it was downloaded.`);
  };
  const total = sizeOf(path);
  if (total === undefined) throw wrong("is not a file");
  if (!sources.some(({ size }) => size === total))
    throw wrong("is not the zip that this importer needs: its size differs");
  const from = createReadStream(path, { highWaterMark: 2 ** 20, end: total });
  from.on("data", () => working.report({ phase: "copying", bytes: from.bytesRead, total }));
  await pipeline(from, createWriteStream(target), { signal: working.signal });
  const source = await sourceOf(target, sources, working);
  if (!source) throw wrong("is not the zip that this importer needs: its SHA-256 differs");
  return source;
}
