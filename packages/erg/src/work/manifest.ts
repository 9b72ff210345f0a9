// The spice.json of a pack that Erg writes.
import { lstatSync } from "node:fs";
import { readJsonFile } from "@melange/thumper/mod-files";
import * as v from "valibot";
import { about, find, namesIn } from "../files/disk.ts";
import { slugPattern } from "../model/names.ts";
import { LevelError } from "../model/problem.ts";
import { checked, flag, list, matching } from "../model/values.ts";

export const levelsPerPack = 32;

const text = v.string("text");
const inside = v.optional(matching(/^(?![/\\])(?!.*(\.\.|:)).{1,200}$/, "a path inside the mod"));
const level = v.looseObject(
  {
    slug: matching(slugPattern, "1 to 24 small letters and digits"),
    title: text,
    chunk: v.optional(flag),
    source: inside,
    sim: inside,
  },
  "an object",
);
const manifest = v.looseObject({ id: text, levels: v.optional(list(level, levelsPerPack), []) }, "an object");

export type PackManifest = v.InferOutput<typeof manifest>;

/** Any other key means that the mod is more than a pack of maps, and is its author's to edit. */
const packKeys = "$schema spiceVersion id version name melange kind defaultEnabled levels authors description".split(
  " ",
);

export function readManifest(dir: string): PackManifest | undefined {
  const path = find(dir, "spice.json");
  if (!path) return undefined;
  const read = readJsonFile(path);
  if ("mistake" in read) throw new LevelError(`${path}: ${read.mistake}`, "refused");
  return about(path, () => checked(manifest, read.value), "refused");
}

/** The manifest of a folder that may be exported into, or undefined if that is new. */
export function manifestToExtend(dir: string, modId: string): PackManifest | undefined {
  const refuse = (reason: string): never => {
    throw new LevelError(`${dir} ${reason}. Choose another mod id`, "refused");
  };
  if (lstatSync(dir, { throwIfNoEntry: false })?.isSymbolicLink()) refuse("is a link");
  const found = readManifest(dir);
  if (!found) return namesIn(dir).length > 0 ? refuse("holds files, but no spice.json") : undefined;
  if (found.id.toLowerCase() !== modId) refuse(`is the mod ${found.id}`);
  const other = Object.keys(found).find((key) => !packKeys.includes(key));
  return other ? refuse(`is more than a pack of maps: its spice.json has "${other}"`) : found;
}
