import * as fs from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { trueKindOf } from "@melange/core";

/** By path in the game folder, the stamp that a file had when we put it there. */
export type Copies = Record<string, string>;

/** The files under `source`, keyed by their path once copied to `target`. */
export function filesOf(source: string, target = ""): [string, string][] {
  if (!fs.existsSync(source)) return [];
  return fs
    .readdirSync(source, { recursive: true, withFileTypes: true })
    .filter((entry) => trueKindOf(entry).isFile() && !entry.name.endsWith(".tmp"))
    .map((entry) => join(entry.parentPath, entry.name))
    .map((file) => [join(target, relative(source, file)), file]);
}

function stamp(path: string): string | undefined {
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  return stats && `${stats.size}@${stats.mtime.getTime()}`;
}

/** A true copy, never a link: damage to the game folder must not reach the build. */
function copy(source: string, target: string): void {
  const { atime, mtime } = fs.statSync(source);
  fs.mkdirSync(dirname(target), { recursive: true });
  fs.rmSync(target, { force: true });
  fs.copyFileSync(source, target, fs.constants.COPYFILE_FICLONE);
  fs.utimesSync(target, atime, mtime);
}

function removeWithEmptyParents(folder: string, name: string): void {
  fs.rmSync(join(folder, name));
  for (let parent = dirname(name); parent !== "."; parent = dirname(parent)) {
    if (fs.readdirSync(join(folder, parent)).length > 0) return;
    fs.rmdirSync(join(folder, parent));
  }
}

/**
 * Brings our copies in `folder` up to date and removes those no longer wanted. A file that someone else made or
 * edited stays as it is, unless it is part of a program. Nothing is removed from the real paths `inUse`.
 */
export function syncCopies(
  folder: string,
  wanted: ReadonlyMap<string, string>,
  before: Copies,
  isProgram: (name: string) => boolean,
  inUse: readonly string[],
): Copies {
  const isOurs = (name: string): boolean => isProgram(name) || stamp(join(folder, name)) === before[name];
  const copies: Copies = {};
  for (const name of Object.keys(before)) {
    if (wanted.has(name) || !fs.existsSync(join(folder, name)) || !isOurs(name)) continue;
    const file = fs.realpathSync.native(join(folder, name));
    if (!inUse.some((used) => file.startsWith(used + sep))) removeWithEmptyParents(folder, name);
  }
  for (const [name, source] of wanted) {
    const target = join(folder, name);
    if (fs.existsSync(target) && !isOurs(name)) continue;
    if (stamp(target) !== stamp(source)) copy(source, target);
    copies[name] = stamp(target) ?? "";
  }
  return copies;
}
