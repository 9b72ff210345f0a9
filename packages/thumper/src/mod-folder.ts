import { readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { apiLevel, describeError, errorCode } from "@melange/core";
import { type Checked, readJsonFile } from "./json-file.ts";
import { type Gist, parseManifest, placeholderManifest } from "./manifest/parse.ts";
import type { Manifest } from "./manifest/schema.ts";
import { inspectMaps, type MapFindings } from "./maps.ts";
import { findFile, isPlainlyAt, safeSegments, staysInside } from "./paths.ts";
import type { FolderProblem } from "./problems.ts";
import { meets } from "./versions.ts";

/** What one folder holds. Without a `problem`, the mod can run. */
export interface ModFolder {
  /** The folder's name in lower case; for an implicit mod, with only the characters that an id may have. */
  readonly id: string;
  readonly dir: string;
  /** With every default filled in. A folder with none that can be used gets one that adds nothing. */
  readonly manifest: Manifest;
  /** It has no `spice.json`. */
  readonly implicit?: boolean;
  /** `entry.client` as the file is found: from `dir`, with `/`. */
  readonly entry?: string | undefined;
  readonly unknownKeys?: readonly string[];
  readonly maps?: MapFindings | undefined;
  readonly problem?: FolderProblem;
}

type Findings = Omit<ModFolder, "id" | "dir"> & { readonly id?: string };

const manifestPath = ["spice.json"];

function unusable(name: string, problem: FolderProblem, gist: Gist = {}): Findings {
  return { manifest: placeholderManifest(name, gist.name ?? name, gist.version), problem };
}

function withoutManifest(dir: string, name: string): Findings {
  // Unpacking a zip often gives `Mods\x\x\spice.json`.
  const entries = readdirSync(dir);
  const inner = entries.find((entry) => findFile(join(dir, entry), manifestPath));
  if (inner !== undefined) return unusable(name, { kind: "nested-folder", inner });
  // Windows hides the ending that Notepad adds.
  const file = entries.find((entry) => /^spice(\.json\.(txt|json)|\.txt)$/i.test(entry));
  if (file !== undefined) return unusable(name, { kind: "misnamed-manifest", file });
  const plain = name.replace(/[^a-z\d_-]/g, "-").replace(/^[-_]+|[-_]+$/g, "");
  const id = plain.slice(0, 64) || "mod";
  return { id, manifest: placeholderManifest(id, name), implicit: true };
}

/** A manifest for a later Melange may well use keys that we refuse, so its range is the better reason. */
function whyRefused(mistake: string, { range, laterFormat }: Gist): FolderProblem {
  if (range !== undefined && !meets(apiLevel, range)) return { kind: "wrong-api-level", range };
  return laterFormat ? { kind: "later-format" } : { kind: "bad-manifest", detail: mistake };
}

function findScript(dir: string, key: string, entry: string | undefined): string | FolderProblem | undefined {
  if (entry === undefined) return undefined;
  const segments = safeSegments(entry) ?? [];
  if (isPlainlyAt(join(dir, ...segments))) return segments.join("/");
  const found = findFile(dir, segments);
  if (!found) return { kind: "missing-entry", key, entry };
  return staysInside(dir, found) ? found : { kind: "entry-outside", key, entry };
}

/** The usual name is tried first, since a scan's time is that of its calls to the file system. */
function readManifest(dir: string): Checked<unknown> | undefined {
  try {
    return readJsonFile(join(dir, ...manifestPath));
  } catch {
    const file = findFile(dir, manifestPath);
    return file === undefined ? undefined : readJsonFile(join(dir, file));
  }
}

function inspect(dir: string, name: string): Findings | undefined {
  const json = readManifest(dir);
  if (!json) return statSync(dir).isDirectory() ? withoutManifest(dir, name) : undefined;
  const parsed = "mistake" in json ? { ...json, gist: {} } : parseManifest(json.value);
  if ("mistake" in parsed) return unusable(name, whyRefused(parsed.mistake, parsed.gist), parsed.gist);

  const { id, melange, entry } = parsed.manifest;
  if (!meets(apiLevel, melange.range)) return { ...parsed, problem: { kind: "wrong-api-level", range: melange.range } };
  if (id !== name) return { ...parsed, problem: { kind: "wrong-folder", id } };
  const client = findScript(dir, "entry.client", entry.client);
  if (typeof client === "object") return { ...parsed, problem: client };
  const sim = findScript(dir, "entry.sim", entry.sim);
  return typeof sim === "object"
    ? { ...parsed, problem: sim }
    : { ...parsed, entry: client, maps: inspectMaps(dir, parsed.manifest) };
}

/**
 * Reads `dir` as if it were called `folderName`. Undefined for a plain file. Never throws, so that one bad folder
 * cannot affect another.
 */
export function readModFolder(dir: string, folderName: string = basename(dir)): ModFolder | undefined {
  const name = folderName.toLowerCase();
  try {
    const findings = inspect(dir, name);
    return findings && { id: name, dir, ...findings };
  } catch (error) {
    const detail = errorCode(error) ?? describeError(error);
    return { id: name, dir, ...unusable(name, { kind: "unreadable", detail }) };
  }
}
