// Paths here are below some folder, with forward slashes, and name the same file in any letter case.
import { lstatSync, readFileSync, readlinkSync, rmdirSync } from "node:fs";
import { relative, sep } from "node:path";
import { locate, namesIn } from "@melange/engine/install";
import * as v from "valibot";
import { sha256Of } from "./release.ts";

export const at = (folder: string, path: string): string => locate(folder, ...path.split("/"));

export const below = (folder: string, file: string): string => relative(folder, file).replaceAll(sep, "/");

export const shown = (path: string): string => path.replaceAll("/", "\\");

export const samePath = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

export function kindOf(file: string): "file" | "folder" | "link" | undefined {
  try {
    const stats = lstatSync(file);
    return stats.isSymbolicLink() ? "link" : stats.isDirectory() ? "folder" : "file";
  } catch {
    return undefined;
  }
}

/** Throws if it holds something. A junction stays, though Windows would delete it whatever is behind it. */
export function removeEmptyFolder(folder: string): void {
  if (kindOf(folder) !== "link") rmdirSync(folder);
}

export const has = (folder: string, path: string): boolean => kindOf(at(folder, path)) !== undefined;

export const childrenOf = (folder: string, path: string): string[] =>
  namesIn(at(folder, path)).map((name) => `${path}/${name}`);

/** The file itself, or those in the folder. A link counts as a file, and is never followed. */
export function filesAt(folder: string, path: string): string[] {
  const kind = kindOf(at(folder, path));
  if (kind === "folder") return childrenOf(folder, path).flatMap((child) => filesAt(folder, child));
  return kind ? [path] : [];
}

export function hashOf(file: string): string | undefined {
  try {
    return sha256Of(readFileSync(file));
  } catch {
    return undefined;
  }
}

/** One hash for files that are named from the folder that holds them. */
export const digestOfFiles = (files: readonly { path: string; sha256: string | undefined }[]): string =>
  sha256Of(JSON.stringify(files.map(({ path, sha256 }) => `${sha256} ${path}`).sort()));

/** Tells whether a file or a folder is still as it was. */
export function digestOf(folder: string, path: string): string | undefined {
  const kind = kindOf(at(folder, path));
  if (kind === "link") return sha256Of(readlinkSync(at(folder, path)));
  if (kind !== "folder") return hashOf(at(folder, path));
  const files = filesAt(folder, path);
  return digestOfFiles(files.map((file) => ({ path: file.slice(path.length + 1), sha256: digestOf(folder, file) })));
}

export function parseJson<Schema extends v.GenericSchema>(schema: Schema, bytes: Uint8Array): v.InferOutput<Schema> {
  return v.parse(schema, JSON.parse(new TextDecoder().decode(bytes)));
}

/** Nothing if it is absent or not what it should be. */
export function readJson<Schema extends v.GenericSchema>(
  schema: Schema,
  file: string,
): v.InferOutput<Schema> | undefined {
  try {
    return parseJson(schema, readFileSync(file));
  } catch {
    return undefined;
  }
}
