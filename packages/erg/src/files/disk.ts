import { createHash } from "node:crypto";
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { removeIfPossible, renamePatiently } from "@melange/core/files";
import { SieveError } from "@melange/sieve";
import { locate } from "@melange/thumper/mod-files";
import { LevelError } from "../model/problem.ts";

/** Contents by path from some folder, with `/`. */
export type Files = Map<string, Uint8Array | string>;

export const sha256 = (data: Uint8Array | string): string => createHash("sha256").update(data).digest("hex");

/** Finds a path whatever its letter case, and only inside the folder. */
export const find = (dir: string, path: string): string | undefined => locate({ dir }, path);

export const namesIn = (folder: string | undefined): string[] =>
  folder && statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder).sort() : [];

export function readLimited(path: string, mostBytes: number): Buffer {
  if (statSync(path).size <= mostBytes) return readFileSync(path);
  throw new LevelError(`${path} is over the limit of ${mostBytes >> 10} KB`, "refused");
}

export function readUtf8(path: string, mostBytes: number): string {
  const bytes = readLimited(path, mostBytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new LevelError(`${path} is not UTF-8 text. Save it as UTF-8`, "refused");
  }
}

/** Puts a file's name before what is wrong with it. */
export function about<Result>(name: string, body: () => Result, kind?: LevelError["kind"]): Result {
  try {
    return body();
  } catch (error) {
    if (error instanceof LevelError) throw new LevelError(`${name}: ${error.message}`, kind ?? error.kind);
    throw error instanceof SieveError ? new LevelError(`${name}: ${error.message}`, "refused") : error;
  }
}

/** Where a file goes: over the one that differs only in letter case, as on Windows, and never through a link. */
function targetOf(root: string, path: string): string {
  let target = root;
  for (const wanted of path.split("/")) {
    const existing = existsSync(join(target, wanted))
      ? wanted
      : namesIn(target).find((name) => name.toLowerCase() === wanted.toLowerCase());
    target = join(target, existing ?? wanted);
    if (lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink()) {
      throw new LevelError(`${target} is a link, and Erg does not write through links`, "refused");
    }
  }
  if (statSync(target, { throwIfNoEntry: false })?.isDirectory())
    throw new LevelError(`${target} is a folder, not a file`, "refused");
  return target;
}

/** Writes all of the files and deletes the `stale` ones that are not among them or, after a failure, leaves all as it was. */
export function writeFiles(root: string, files: Files, stale: readonly string[] = []): void {
  const written = [...files].map(([path, data]) => ({ target: targetOf(root, path), data }));
  const deleted = stale.filter((path) => !files.has(path)).map((path) => targetOf(root, path));
  const [fresh, old] = [`.${process.pid}.new`, `.${process.pid}.old`];
  const undo: (() => void)[] = [];
  const setAside = (target: string): void => {
    if (!existsSync(target)) return;
    renamePatiently(target, target + old);
    undo.push(() => renamePatiently(target + old, target));
  };
  try {
    for (const { target, data } of written) {
      const made = mkdirSync(dirname(target), { recursive: true });
      undo.push(() => removeIfPossible(made ?? target + fresh));
      writeFileSync(target + fresh, data, { flush: true });
    }
    deleted.forEach(setAside);
    for (const [index, { target }] of written.entries()) {
      // The last file is replaced in one step, so that a manifest is never absent.
      if (index < written.length - 1) setAside(target);
      renamePatiently(target + fresh, target);
      undo.push(() => rmSync(target));
    }
  } catch (error) {
    for (const step of undo.reverse()) step();
    throw error;
  }
  for (const target of [...written.map(({ target }) => target), ...deleted]) removeIfPossible(target + old);
}
