import { readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { apiLevel, describeError, errorCode } from "@melange/core";
import satisfies from "semver/functions/satisfies.js";
import { readJsonFile } from "./json-file.ts";
import { type Manifest, parseManifest } from "./manifest.ts";
import { findFile, safeSegments, staysInside } from "./paths.ts";
import type { LoadProblem } from "./problems.ts";

/** What one folder holds. Without a `problem`, the mod can run; without a `manifest` either, it is implicit. */
export interface ModFolder {
  readonly manifest?: Manifest;
  /** `entry.client`, as the file is found. */
  readonly entry?: string;
  readonly problem?: LoadProblem;
}

const manifestPath = ["spice.json"];

/** Unpacking a zip often gives `Mods\x\x\spice.json`. */
function withoutManifest(dir: string, mod: string): ModFolder {
  const inner = readdirSync(dir).find((name) => findFile(join(dir, name), manifestPath));
  return inner === undefined ? {} : { problem: { kind: "nested-folder", mod, inner } };
}

function inspect(dir: string, mod: string): ModFolder {
  const file = findFile(dir, manifestPath);
  if (!file) return withoutManifest(dir, mod);
  const json = readJsonFile(join(dir, file));
  const parsed = "mistake" in json ? json : parseManifest(json.value);
  if ("mistake" in parsed) return { problem: { kind: "bad-manifest", mod, detail: parsed.mistake } };

  const manifest = parsed.value;
  const { id, melange } = manifest;
  if (id !== mod.toLowerCase()) return { manifest, problem: { kind: "wrong-folder", mod, id } };
  if (!satisfies(apiLevel, melange.range)) {
    return { manifest, problem: { kind: "wrong-api-level", mod: id, range: melange.range } };
  }

  const { client } = manifest.entry;
  if (client === undefined) return { manifest };
  const entry = findFile(dir, safeSegments(client) ?? []);
  if (!entry) return { manifest, problem: { kind: "missing-entry", mod: id, entry: client } };
  if (!staysInside(dir, entry)) return { manifest, problem: { kind: "entry-outside", mod: id, entry: client } };
  return { manifest, entry };
}

/** Undefined for a plain file. Never throws, so that one bad folder cannot affect another. */
export function readModFolder(dir: string): ModFolder | undefined {
  const mod = basename(dir);
  try {
    return statSync(dir).isDirectory() ? inspect(dir, mod) : undefined;
  } catch (error) {
    return { problem: { kind: "unreadable", mod, detail: errorCode(error) ?? describeError(error) } };
  }
}
