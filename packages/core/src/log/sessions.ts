import { type Dirent, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { errorCode } from "../errors.ts";
import { removeIfPossible, trueKindOf } from "../files.ts";
import { wallTime } from "./record.ts";

export const sessionName = /^\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d_pid(\d+)$/;
export const eventsName = /^events(\.\d+)?\.jsonl$/;
/** Process ids repeat, so only a recent log is taken to belong to the process that has its id. */
const recentMilliseconds = 10 * 60_000;

export interface Retention {
  readonly maxSessions: number;
  readonly maxBytes: number;
}

/** The folders that can hold sessions, best first. `chosen` is `[Logging] Dir`. */
export function logRoots(chosen: string, gameFolder: string, documents: string | undefined): string[] {
  const roots = [chosen && resolve(gameFolder, chosen), documents && join(documents, "Melange", "logs")];
  return [...roots.flatMap((root) => root || []), join(gameFolder, "Melange", "logs")];
}

export function sessionFolderName(time: number, pid: number): string {
  return `${wallTime(time).slice(0, 19).replace("T", "_").replaceAll(":", "-")}_pid${pid}`;
}

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

/** Undefined for anything but a folder that is named as a session and holds nothing but its logs. */
function inspect(root: string, folder: Dirent): { name: string; bytes: number; inUse(): boolean } | undefined {
  const { name } = folder;
  const pid = sessionName.exec(name)?.[1];
  if (pid === undefined || !trueKindOf(folder).isDirectory()) return undefined;
  try {
    const files = readdirSync(join(root, name), { withFileTypes: true });
    if (!files.every((file) => trueKindOf(file).isFile() && eventsName.test(file.name))) return undefined;
    const stats = files.map((file) => statSync(join(root, name, file.name)));
    return {
      name,
      bytes: stats.reduce((sum, { size }) => sum + size, 0),
      inUse: () => stats.some(({ mtimeMs }) => Date.now() - mtimeMs < recentMilliseconds) && isRunning(Number(pid)),
    };
  } catch {
    return undefined;
  }
}

/** Deletes the oldest sessions until the rest fit, sparing the current one and those of games still running. */
export function pruneSessions(root: string, current: string, { maxSessions, maxBytes }: Retention): void {
  const sessions = readdirSync(root, { withFileTypes: true })
    .flatMap((folder) => inspect(root, folder) ?? [])
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  let count = sessions.length;
  let bytes = sessions.reduce((sum, session) => sum + session.bytes, 0);
  for (const session of sessions) {
    if (count <= maxSessions && bytes <= maxBytes) return;
    if (session.name === current || session.inUse()) continue;
    // One that cannot be deleted still counts as gone, or a newer one would go in its place.
    removeIfPossible(join(root, session.name));
    count--;
    bytes -= session.bytes;
  }
}
