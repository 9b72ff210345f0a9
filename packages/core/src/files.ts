import {
  accessSync,
  constants,
  type Dirent,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { errorCode } from "./errors.ts";

/** Antivirus holds a new file for a moment. The caller may be the game's thread, so the waits are short. */
const retryMilliseconds = [1, 4, 15, 40, 90];
/** A scan of new programs takes seconds, and Windows renames no folder while a file in it is open. */
const scanMilliseconds = [...retryMilliseconds, ...Array<number>(40).fill(250)];

function renameWithRetries(from: string, to: string, waits: readonly number[]): void {
  for (let attempt = 0; ; attempt++) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      const wait = waits[attempt];
      if (wait === undefined || !["EPERM", "EBUSY", "EACCES"].includes(errorCode(error) ?? "")) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
    }
  }
}

export function renamePatiently(from: string, to: string): void {
  renameWithRetries(from, to, retryMilliseconds);
}

/** For a program or a folder that has just been written. It can wait for ten seconds, so keep it out of frames. */
export function renameOnceScanned(from: string, to: string): void {
  renameWithRetries(from, to, process.platform === "win32" ? scanMilliseconds : retryMilliseconds);
}

/** On Windows a listing calls every reparse point a link, and each file and folder in OneDrive is one. */
export function trueKindOf(entry: Dirent): Dirent | Stats {
  if (!entry.isSymbolicLink()) return entry;
  return lstatSync(join(entry.parentPath, entry.name), { throwIfNoEntry: false }) ?? entry;
}

/** Leaves the old content or the new, never a part. A link is written through, and a read-only file is refused. */
export function writeFileAtomic(path: string, data: string | Uint8Array, options: { mode?: number } = {}): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing) accessSync(path, constants.W_OK);
  const target = existing ? realpathSync(path) : path;
  const temporary = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(temporary, data, { flush: true, mode: options.mode ?? existing?.mode });
    renamePatiently(temporary, target);
  } catch (error) {
    removeIfPossible(temporary);
    throw error;
  }
}

/** Makes a folder, if it is not there, that Explorer does not show. */
export function makeHiddenFolder(path: string): void {
  if (!mkdirSync(path, { recursive: true }) || process.platform !== "win32") return;
  // Node cannot set the attribute, and nothing depends on it.
  const attrib = join(process.env.SystemRoot ?? "C:\\Windows", "System32", "attrib.exe");
  const { spawn } = process.getBuiltinModule("node:child_process");
  spawn(attrib, ["+h", path], { stdio: "ignore", windowsHide: true }).on("error", () => {});
}

function removeLinksIn(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) removeLinksIn(join(folder, entry.name));
    else if (trueKindOf(entry).isSymbolicLink()) unlinkSync(join(folder, entry.name));
  }
}

/** Links go first: where Windows refuses to delete a junction, `rmSync` empties the folder that it leads to. */
export function removeTree(path: string, maxRetries = 0): void {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (stats?.isSymbolicLink()) unlinkSync(path);
  else if (stats?.isDirectory()) removeLinksIn(path);
  rmSync(path, { force: true, recursive: true, maxRetries });
}

/** Deletes a file or folder that does no harm if it stays, and says whether it is gone. */
export function removeIfPossible(path: string): boolean {
  try {
    removeTree(path);
    return true;
  } catch {
    return false;
  }
}
