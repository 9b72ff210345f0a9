// Reading the library's folder and trimming it. In the game this runs in the worker.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { removeIfPossible } from "@melange/core";
import { filesIn, pinOf, recordingName } from "./folder.ts";
import { Recording } from "./recording.ts";
import { type Replay, summarise } from "./summary.ts";

export interface Retention {
  readonly keepMatches: number;
  readonly maxMB: number;
}

export interface Scanned {
  readonly replay: Replay;
  readonly time: number;
}

export interface ScanRequest {
  readonly folder: string;
  /** The last scan. A file that has not changed since is not read again. */
  readonly known: readonly Scanned[];
  /** Without it nothing is deleted. */
  readonly retention?: Retention;
}

export interface ScanResult {
  /** Newest first. */
  readonly found: Scanned[];
  readonly deleted: string[];
}

const defaultMaxMB = 200;

/** What is past the limits, oldest first. The newest always stays, and pinned and flagged files do not count. */
export function pastLimits(newestFirst: readonly Replay[], { keepMatches, maxMB }: Retention): Replay[] {
  const counted = newestFirst.filter(({ pinned, flagged }) => !pinned && !flagged);
  let room = (maxMB > 0 ? maxMB : defaultMaxMB) * 2 ** 20;
  return counted
    .filter(({ bytes }, newer) => {
      room -= bytes;
      return newer > 0 && (newer >= keepMatches || room < 0);
    })
    .reverse();
}

export async function scan({ folder, known, retention }: ScanRequest): Promise<ScanResult> {
  const before = new Map(known.map((entry) => [entry.replay.name, entry]));
  const found: Scanned[] = [];
  for (const { name, bytes, time } of filesIn(folder, recordingName)) {
    const path = join(folder, name);
    const last = before.get(name);
    try {
      const unchanged = last?.time === time && last.replay.bytes === bytes;
      const replay = unchanged ? last.replay : summarise(name, await Recording.open(path));
      found.push({ replay: { ...replay, pinned: existsSync(pinOf(path)) }, time });
    } catch {
      // What cannot be read may be a newer Melange's, so it is neither listed nor deleted.
    }
  }
  const replays = found.map(({ replay }) => replay);
  const deleted = (retention ? pastLimits(replays, retention) : [])
    .map(({ name }) => name)
    // The player may have pinned one during the scan.
    .filter((name) => !existsSync(pinOf(join(folder, name))) && removeIfPossible(join(folder, name)));
  const gone = new Set(deleted);
  return { found: found.filter(({ replay }) => !gone.has(replay.name)), deleted };
}
