import { accessSync, constants, mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { errorCode } from "./errors.ts";

/** Antivirus holds a new file for a moment. The caller may be the game's thread, so the waits are short. */
const retryMilliseconds = [1, 4, 15, 40, 90];

export function renamePatiently(from: string, to: string): void {
  for (let attempt = 0; ; attempt++) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      const wait = retryMilliseconds[attempt];
      if (wait === undefined || !["EPERM", "EBUSY", "EACCES"].includes(errorCode(error) ?? "")) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
    }
  }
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

/** Deletes a file or folder that does no harm if it stays, and says whether it is gone. */
export function removeIfPossible(path: string): boolean {
  try {
    rmSync(path, { force: true, recursive: true });
    return true;
  } catch {
    return false;
  }
}
