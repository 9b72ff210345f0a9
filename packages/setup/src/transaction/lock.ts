import { closeSync, mkdirSync, openSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { CommandError, disposable, errorCode, removeIfPossible } from "@melange/core";
import { statOf } from "@melange/engine/install";
import * as v from "valibot";
import { readJson } from "../files.ts";

const beatMilliseconds = 2000;
/** A process id may be reused, or be one of Wine's, so a lock also lapses when its holder stops touching it. */
const lapseMilliseconds = 60_000;

const holderSchema = v.object({ platform: v.string(), pid: v.pipe(v.number(), v.minValue(1)) });
const held = new Set<string>();

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

function isTaken(file: string): boolean {
  const holder = readJson(holderSchema, file);
  if (!holder || Math.abs(Date.now() - (statOf(file)?.mtimeMs ?? 0)) > lapseMilliseconds) return false;
  return holder.platform !== process.platform || (holder.pid !== process.pid && isAlive(holder.pid));
}

/** Keeps Melange.exe and the command line from changing one folder at once. */
export function takeLock(file: string): Disposable {
  const busy = new CommandError("Another Melange is changing this game folder. Try again in a minute.", "busy");
  if (held.has(file) || isTaken(file)) throw busy;
  mkdirSync(dirname(file), { recursive: true });
  if (statOf(file)) rmSync(file, { force: true });
  try {
    const descriptor = openSync(file, "wx");
    using _ = disposable(() => closeSync(descriptor));
    writeFileSync(descriptor, JSON.stringify({ platform: process.platform, pid: process.pid }));
  } catch (error) {
    if (errorCode(error) === "EEXIST") throw busy;
    removeIfPossible(file);
    throw error;
  }
  held.add(file);
  const beat = setInterval(() => {
    try {
      utimesSync(file, new Date(), new Date());
    } catch {
      // The change itself will meet the same trouble, and report it.
    }
  }, beatMilliseconds).unref();
  return disposable(() => {
    clearInterval(beat);
    held.delete(file);
    removeIfPossible(file);
  });
}
