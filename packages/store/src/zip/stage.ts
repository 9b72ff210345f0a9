import { existsSync, statfsSync, statSync } from "node:fs";
import { cp } from "node:fs/promises";
import { basename, join } from "node:path";
import { removeIfPossible } from "@melange/core";
import { hashFile } from "@melange/core/jobs";
import { download, TransferError } from "@melange/core/transfer";
import { findAside } from "@melange/thumper/mod-files";
import type { Kind, StoreJob } from "../api/shapes.ts";
import { sizeText } from "../api/words.ts";
import { findIn, keptOf } from "../disk/moves.ts";
import { makeStoreFolder, type Places, uniqueName } from "../disk/places.ts";
import { effectiveKind, type Release } from "../list/listing.ts";
import { Refusal } from "../refusal.ts";
import { openPluginZip } from "./plugin-zip.ts";

export interface StageRequest {
  readonly places: Places;
  readonly maxBytes: number;
  /** A listed version, or the path of a zip. */
  readonly source: (Release & { readonly id: string }) | string;
}

/** A checked and unpacked plugin, which is not yet among the mods. */
export interface Staged {
  readonly id: string;
  readonly name: string;
  readonly version: string;
  readonly kind: Kind;
  readonly sha256: string;
  /** As `pending.json` has it. */
  readonly stage: string;
}

export type StageProgress = Pick<StoreJob, "phase" | "bytes" | "total">;
type Report = (progress: StageProgress) => void;

const spareBytes = 512 * 2 ** 20;
const reportMilliseconds = 100;

function needRoom(places: Places, bytes: number): void {
  const { bavail, bsize } = statfsSync(makeStoreFolder(places));
  if (bavail * bsize >= bytes + spareBytes) return;
  const [free, needed] = [bavail * bsize, bytes + spareBytes].map(sizeText);
  throw new Refusal(`the disk has ${free} free, and the Store wants ${needed}. Make room, and try again.`);
}

function checkSize(size: number, maxBytes: number): void {
  if (size <= maxBytes) return;
  throw new Refusal(
    `its zip has ${sizeText(size)}, and the limit is ${sizeText(maxBytes)}. Raise MaxDownloadMB under [Store] in Melange.ini.`,
  );
}

function meter(phase: StageProgress["phase"], total: number, report: Report): (bytes: number) => void {
  let last = performance.now();
  report({ phase, bytes: 0, total });
  return (bytes) => {
    if (performance.now() - last < reportMilliseconds) return;
    last = performance.now();
    report({ phase, bytes, total });
  };
}

/** A copy that the sweep set aside keeps its files, and the new one starts from the same `user` folder. */
async function copyUserFromAside(places: Places, id: string, staged: string): Promise<void> {
  const aside = findIn(places.mods, id) || existsSync(keptOf(places, id)) ? undefined : findAside(places.mods, id);
  const user = aside && findIn(aside, "user");
  if (user) await cp(user, join(staged, "user"), { recursive: true });
}

async function unpack(
  path: string,
  { places, source }: StageRequest,
  signal: AbortSignal,
  report: Report,
): Promise<Omit<Staged, "sha256">> {
  report({ phase: "verifying", bytes: 0, total: 0 });
  const { zip, manifest } = await openPluginZip(path, typeof source === "string" ? undefined : source, signal);
  using _ = zip;
  const { id, name, version } = manifest;
  const total = zip.entries.reduce((sum, { size }) => sum + size, 0);
  needRoom(places, total);
  const folder = makeStoreFolder(places, "stage", uniqueName(id));
  try {
    await zip.extract(folder, { signal, onProgress: meter("installing", total, report) });
    await copyUserFromAside(places, id, join(folder, id));
    signal.throwIfAborted();
  } catch (error) {
    removeIfPossible(folder);
    throw error;
  }
  return { id, name, version, kind: effectiveKind(manifest), stage: `stage\\${basename(folder)}` };
}

async function fetchAndUnpack(request: StageRequest, signal: AbortSignal, report: Report): Promise<Staged> {
  const { places, source, maxBytes } = request;
  if (typeof source === "string") {
    const file = statSync(source, { throwIfNoEntry: false });
    if (!file?.isFile()) throw new Refusal(`there is no file ${source}.`);
    checkSize(file.size, maxBytes);
    const { sha256 } = await hashFile.run({ path: source }, signal);
    return { ...(await unpack(source, request, signal, report)), sha256 };
  }
  const { id, url, size, unpackedSize, sha256 } = source;
  checkSize(size, maxBytes);
  needRoom(places, size + unpackedSize);
  const part = join(makeStoreFolder(places, "dl"), `${uniqueName(id)}.zip.part`);
  try {
    await download(url, part, source, { signal, onProgress: meter("downloading", size, report) });
    return { ...(await unpack(part, request, signal, report)), sha256 };
  } finally {
    removeIfPossible(part);
  }
}

/** Downloads, checks and unpacks. A failure leaves no file behind. */
export async function stage(request: StageRequest, signal: AbortSignal, report: Report): Promise<Staged> {
  try {
    return await fetchAndUnpack(request, signal, report);
  } catch (error) {
    if (!(error instanceof TransferError)) throw error;
    if (error.code === "zip") throw new Refusal(`its zip is refused, because ${error.message}. Tell its author.`);
    const advice = error.code === "network" ? "Check your connection" : "Refresh the list";
    throw new Refusal(`its download failed, because ${error.message}. ${advice}, and try again.`);
  }
}
