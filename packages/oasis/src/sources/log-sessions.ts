import { existsSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { eventsName, sessionName } from "@melange/core";
import type { LogSession } from "../api/methods.ts";
import type { Route } from "../site.ts";

const maxSessions = 20;

/** A folder that is missing, or that retention has just deleted, holds nothing. */
const namesIn = (folder: string): Promise<string[]> => readdir(folder).catch(() => []);

/** The file without a number is the one written last. */
const partOf = (file: string): number => Number(/\d+/.exec(file)?.[0] ?? Number.MAX_SAFE_INTEGER);

async function describe(root: string, id: string, current: string | undefined): Promise<LogSession> {
  const folder = join(root, id);
  const files = (await namesIn(folder)).filter((name) => eventsName.test(name)).sort((a, b) => partOf(a) - partOf(b));
  const sizes = await Promise.all(files.map((file) => stat(join(folder, file)).catch(() => ({ size: 0 }))));
  return { id, files, bytes: sizes.reduce((sum, { size }) => sum + size, 0), current: folder === current };
}

/** Newest first. `roots` are the folders that can hold sessions, and `current` is the folder being written. */
export async function listSessions(roots: readonly string[], current?: string): Promise<LogSession[]> {
  const listings = await Promise.all(roots.map(async (root) => (await namesIn(root)).map((id) => [id, root] as const)));
  const found = new Map(listings.reverse().flatMap((listing) => listing.filter(([id]) => sessionName.test(id))));
  const newest = [...found].sort(([a], [b]) => (a < b ? 1 : -1)).slice(0, maxSessions);
  const sessions = await Promise.all(newest.map(([id, root]) => describe(root, id, current)));
  return sessions.filter(({ files }) => files.length > 0);
}

export function logsRoute(roots: () => readonly string[]): Route {
  return {
    prefix: "/logs/",
    accepts: /^[^/]+\/[^/]+$/,
    find(path): ReturnType<Route["find"]> {
      const [id = "", file = ""] = path.split("/");
      const isLog = sessionName.test(id) && eventsName.test(file);
      const folder = isLog ? roots().find((root) => existsSync(join(root, id))) : undefined;
      return folder === undefined ? undefined : { folder, file: path };
    },
  };
}
