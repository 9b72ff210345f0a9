import { appendFileSync, mkdirSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { formatText, type Logger, loggerFrom } from "@melange/core";

const maxBytes = 1 << 20;

/** `launcher.log`, which becomes `launcher.1.log` when it is full. The log export takes both. */
export function openLauncherLog(folder: string): Logger {
  const path = join(folder, "launcher.log");
  return loggerFrom("info", (lvl, msg, data) => {
    const now = new Date();
    const wall = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
    try {
      mkdirSync(folder, { recursive: true });
      if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > maxBytes)
        renameSync(path, join(folder, "launcher.1.log"));
      appendFileSync(path, formatText({ wall, lvl, cat: "launcher", msg, data }));
    } catch {
      // There is nowhere left to say so.
    }
  });
}
