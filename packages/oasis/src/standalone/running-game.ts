import { closeSync, openSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { errorCode } from "@melange/core";

/** Windows refuses to open a running program for writing. Opening it changes nothing. */
function isLocked(exe: string): boolean {
  try {
    closeSync(openSync(exe, "r+"));
    return false;
  } catch (error) {
    return errorCode(error) === "EBUSY";
  }
}

/** Wine names the process after the exe, and keeps the file mapped. */
function isMapped(exe: string): boolean {
  const path = realpathSync(exe);
  return readdirSync("/proc").some((pid) => {
    try {
      const isGame = /^\d+$/.test(pid) && /^wormsmayhem/i.test(readFileSync(`/proc/${pid}/comm`, "utf8"));
      return isGame && readFileSync(`/proc/${pid}/maps`, "utf8").includes(` ${path}\n`);
    } catch {
      return false;
    }
  });
}

export function isGameRunning(exe: string): boolean {
  return process.platform === "win32" ? isLocked(exe) : process.platform === "linux" && isMapped(exe);
}
