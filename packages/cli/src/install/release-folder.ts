import { existsSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { removeIfPossible } from "@melange/core";
import { releaseList } from "@melange/setup/release";

/** The download that this program came in, if it did. */
export function findOwnRelease(): string | undefined {
  for (let folder = import.meta.dirname; folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, releaseList))) return folder;
  }
  return undefined;
}

/** What to install from. In a checkout that is the build, laid out as a release for as long as `owned` lasts. */
export async function openRelease(given: string | undefined, owned: DisposableStack): Promise<string> {
  const release = given === undefined ? findOwnRelease() : resolve(given);
  if (release) return release;
  const folder = mkdtempSync(join(tmpdir(), "melange-release-"));
  owned.defer(() => void removeIfPossible(folder));
  (await import("../package/stage.ts")).stageRelease(folder);
  return folder;
}
