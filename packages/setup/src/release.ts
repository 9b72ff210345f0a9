// A release is a folder laid out as the game's is, with a list of its files in Melange/release.json.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { trueKindOf } from "@melange/core";
import * as v from "valibot";

export const releaseList = "Melange/release.json";

/** A path below some folder, with forward slashes, that means the same on Windows and Linux. */
export const innerPath = v.pipe(
  v.string(),
  v.transform((path) => path.replaceAll("\\", "/")),
  v.check((path) => path.split("/").every((name) => /^[^\p{Cc}:]*[^\p{Cc}:. ]$/u.test(name))),
);
const sha256 = v.pipe(v.string(), v.toLowerCase(), v.regex(/^[0-9a-f]{64}$/));
const version = v.pipe(
  v.string(),
  v.maxLength(64),
  v.regex(/^(0|[1-9]\d{0,8})(\.(0|[1-9]\d{0,8})){2}(-[a-z\d]+(\.[a-z\d]+)*)?$/i),
);
const size = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const releaseSchema = v.object({
  format: v.literal(1),
  version,
  files: v.array(v.object({ path: innerPath, size, sha256 })),
});
export type ReleaseList = v.InferOutput<typeof releaseSchema>;

export const manifestSchema = v.object({ version, zip: v.string(), sha256, size, notes: v.optional(v.string()) });
/** What a feed serves. `zip` and `notes` are URLs, which may be relative to the feed's. */
export type UpdateManifest = v.InferOutput<typeof manifestSchema>;

export const sha256Of = (content: Uint8Array | string): string => createHash("sha256").update(content).digest("hex");

const toJson = (value: ReleaseList | UpdateManifest): string => `${JSON.stringify(value, null, 2)}\n`;

/** The content of `Melange/release.json` for a finished folder. Signing changes files, so it comes before this. */
export function describeRelease(folder: string, version: string): string {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !trueKindOf(entry).isDirectory())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
    .filter((path) => path !== releaseList)
    .sort()
    .map((path) => {
      const content = readFileSync(join(folder, path));
      return { path, size: content.length, sha256: sha256Of(content) };
    });
  return toJson({ format: 1, version, files });
}

/** The content of the update manifest that is published beside a release's zip. */
export function describeUpdate(version: string, zipName: string, zip: Uint8Array): string {
  return toJson({ version, zip: zipName, sha256: sha256Of(zip), size: zip.length });
}
