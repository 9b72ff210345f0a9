// Downloads wait in <folder>\<version>\, which gets that name only once it is whole.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { removeIfPossible, renameOnceScanned } from "@melange/core";
import { download, SafeZip, TransferError } from "@melange/core/transfer";
import { namesIn } from "@melange/engine/install";
import gt from "semver/functions/gt.js";
import valid from "semver/functions/valid.js";
import { shown } from "../files.ts";
import { asi, findDamage, launcherExe, readRelease } from "../layout.ts";
import type { UpdateManifest } from "../release.ts";
import { maxZipBytes } from "./feed.ts";

const zipLimits = { maxEntries: 10_000, maxEntryBytes: maxZipBytes, maxTotalBytes: 4 * maxZipBytes };

function verify(folder: string, version: string): void {
  const release = readRelease(folder);
  if (release?.version !== version) throw new TransferError("zip", `the zip is not Melange ${version}`);
  const unlisted = [asi, launcherExe].filter((name) => !release.files.some(({ path }) => path === name));
  const [bad] = [...unlisted, ...findDamage(folder, release, "content")];
  if (bad) throw new TransferError("zip", `its ${shown(bad)} is missing or damaged`);
}

export async function stageUpdate(
  folder: string,
  update: UpdateManifest,
  onProgress: (got: number) => void,
): Promise<void> {
  const work = join(folder, `download-${process.pid}`);
  const [zipFile, unpacked] = [join(work, "release.zip"), join(work, "release")];
  removeIfPossible(work);
  mkdirSync(work, { recursive: true });
  try {
    await download(update.zip, zipFile, update, { onProgress });
    using zip = await SafeZip.open(zipFile, zipLimits);
    await zip.extract(unpacked);
    verify(unpacked, update.version);
    removeIfPossible(join(folder, update.version));
    renameOnceScanned(unpacked, join(folder, update.version));
  } finally {
    removeIfPossible(work);
  }
}

/** The newest download that is newer than `current`. All others are deleted. */
export function keepNewest(folder: string, current: string): string | undefined {
  const names = namesIn(folder).filter((name) => valid(name) || name.startsWith("download-"));
  const newest = names.reduce((best, name) => (valid(name) && gt(name, best) ? name : best), current);
  for (const name of names) if (name !== newest || name === current) removeIfPossible(join(folder, name));
  return newest === current ? undefined : newest;
}
