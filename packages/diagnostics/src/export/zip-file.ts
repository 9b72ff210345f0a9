import { randomBytes } from "node:crypto";
import { existsSync, renameSync } from "node:fs";
import { type FileHandle, mkdir, open, rm } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { errorCode } from "@melange/core";
import { filesIn } from "@melange/engine/install";
import { datedZipName, type ExportRequest } from "./request.ts";

/** Antivirus holds a new zip while it looks inside. */
const retryMilliseconds = [20, 100, 400, 1000];

const abandonedAfterMilliseconds = 10 * 60_000;

/** A zip that is written under another name, so that nobody sees half of one. */
export interface Draft {
  readonly file: FileHandle;
  /** Gives the closed file its name, and returns the path. */
  keep(): Promise<string>;
  discard(): Promise<void>;
}

async function draftIn(folder: string, choosePath: () => string): Promise<Draft> {
  await mkdir(folder, { recursive: true });
  // The worker ends with the game, and may leave a draft behind.
  for (const { path, written } of filesIn([folder], /^Melange-logs-[\da-f]{8}\.tmp$/)) {
    if (Date.now() - written > abandonedAfterMilliseconds) await rm(path, { force: true }).catch(() => {});
  }
  const temporary = join(folder, `Melange-logs-${randomBytes(4).toString("hex")}.tmp`);
  const file = await open(temporary, "wx");
  return {
    file,
    async keep(): Promise<string> {
      for (let attempt = 0; ; attempt++) {
        try {
          // With no `await` between them, so that two exports cannot choose one name.
          const path = choosePath();
          renameSync(temporary, path);
          return path;
        } catch (error) {
          const wait = retryMilliseconds[attempt];
          if (wait === undefined || !["EPERM", "EBUSY", "EACCES"].includes(errorCode(error) ?? "")) throw error;
          await sleep(wait);
        }
      }
    },
    async discard(): Promise<void> {
      await file.close().catch(() => {});
      await rm(temporary, { force: true }).catch(() => {});
    },
  };
}

function freePath(folder: string, now: Date): string {
  for (let attempt = 1; ; attempt++) {
    const path = resolve(folder, datedZipName(now, attempt));
    if (!existsSync(path)) return path;
  }
}

export async function openDraft(target: ExportRequest["target"]): Promise<Draft> {
  if ("file" in target) return draftIn(dirname(resolve(target.file)), () => resolve(target.file));
  const now = new Date();
  let failure: unknown = new Error("there is no folder to put it in");
  for (const folder of target.folders) {
    try {
      return await draftIn(folder, () => freePath(folder, now));
    } catch (error) {
      failure = error;
    }
  }
  throw failure;
}
