import { closeSync, openSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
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

/** Wine names the process after the exe, and keeps the file mapped. Flatpak shows it under another path. */
function isMapped(exe: string): boolean {
  const [path, inode] = [
    realpathSync(exe),
    new RegExp(` ${statSync(exe, { bigint: true }).ino} +/.*mayhem\\.exe$`, "im"),
  ];
  return readdirSync("/proc").some((pid) => {
    try {
      const isGame = /^\d+$/.test(pid) && /^wormsmayhem/i.test(readFileSync(`/proc/${pid}/comm`, "utf8"));
      const maps = isGame ? readFileSync(`/proc/${pid}/maps`, "utf8") : "";
      return maps.includes(` ${path}\n`) || inode.test(maps);
    } catch {
      return false;
    }
  });
}

export function isGameRunning(exe: string): boolean {
  return process.platform === "win32" ? isLocked(exe) : process.platform === "linux" && isMapped(exe);
}
