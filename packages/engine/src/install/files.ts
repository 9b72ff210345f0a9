import { readdirSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";

export interface FoundFile {
  readonly name: string;
  readonly path: string;
  readonly size: number;
  /** Its last write, in milliseconds since 1970. */
  readonly written: number;
}

/** Sorted. A folder that is absent or closed to us holds nothing. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}

export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** Like `join`, but finds each name in any letter case, as Windows does. */
export function locate(folder: string, ...names: string[]): string {
  return names.reduce((parent, name) => {
    if (statOf(join(parent, name))) return join(parent, name);
    return join(parent, namesIn(parent).find((found) => found.toLowerCase() === name.toLowerCase()) ?? name);
  }, folder);
}

/** The files in these folders whose names match, the last written first. */
export function filesIn(folders: readonly string[], pattern: RegExp): FoundFile[] {
  const files = [...new Set(folders)].flatMap((folder) =>
    namesIn(folder).flatMap((name) => {
      const path = join(folder, name);
      const stats = pattern.test(name) ? statOf(path) : undefined;
      return stats?.isFile() ? { name, path, size: stats.size, written: stats.mtimeMs } : [];
    }),
  );
  return files.sort((a, b) => b.written - a.written);
}
