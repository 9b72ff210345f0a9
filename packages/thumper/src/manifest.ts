import parseVersion from "semver/functions/parse.js";
import validRange from "semver/ranges/valid.js";
import * as v from "valibot";
import type { Checked } from "./json-file.ts";
import { safeSegments } from "./paths.ts";

/** The fields of `spice.json` that are in use. Others are ignored, since published mods carry many. */
export interface Manifest {
  readonly id: string;
  readonly name: string;
  readonly version: string;
  readonly authors: readonly string[];
  readonly kind: "client-only" | "content";
  readonly melange: { readonly range: string };
  readonly permissions: { readonly unsafe: boolean; readonly filesystem: "none" | "own-folder" | "own-folder-write" };
  readonly entry: { readonly client?: string; readonly sim?: string };
  readonly defaultEnabled: boolean;
}

const maxMistakesShown = 5;

function text(accepts: string, test: (value: string) => boolean): v.GenericSchema<string> {
  return v.pipe(v.string(accepts), v.check(test, accepts));
}

function word<const Option extends string>(...options: Option[]): v.GenericSchema<string, Option> {
  const accepts = `one of ${options.map((option) => `"${option}"`).join(", ")}`;
  return v.pipe(v.string(accepts), v.toLowerCase(), v.picklist(options, accepts));
}

function buildSchema(): v.GenericSchema<unknown, Manifest> {
  const anObject = "an object, in { }";
  const flag = v.boolean("true or false");
  const label = text("text of 1 to 80 bytes", (value) => value !== "" && Buffer.byteLength(value) <= 80);
  const id = text("up to 64 letters, digits, - and _, with a letter or digit at each end", (value) =>
    /^[a-z\d](?:[\w-]{0,62}[a-z\d])?$/i.test(value),
  );
  const script = text(
    "the path of a .lua, .ts or .js file inside the mod's folder",
    (value) => /\.(lua|ts|js)$/i.test(value) && safeSegments(value) !== undefined,
  );
  const range = text('a range such as ">=0.9.0"', (value) => value.length <= 200 && validRange(value) !== null);
  const permissions = {
    unsafe: v.optional(flag, false),
    filesystem: v.optional(word("none", "own-folder", "own-folder-write"), "none"),
  };
  return v.object(
    {
      spiceVersion: v.literal(1, "1"),
      id: v.pipe(id, v.toLowerCase()),
      name: label,
      version: text('a version such as "1.0.0"', (value) => parseVersion(value) !== null),
      authors: v.optional(v.array(label, "a list of names, in [ ]"), []),
      kind: word("client-only", "content"),
      melange: v.object({ range }, anObject),
      permissions: v.optional(v.object(permissions, anObject), {}),
      entry: v.optional(v.object({ client: v.optional(script), sim: v.optional(v.string("a path")) }, anObject), {}),
      defaultEnabled: v.optional(flag, true),
    },
    anObject,
  );
}

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const field = v.getDotPath(issue);
  if (field === null) return `it must be ${issue.message}`;
  if (issue.input === undefined) return `"${field}" is missing`;
  return `"${field}" must be ${issue.message}`;
}

let schema: v.GenericSchema<unknown, Manifest> | undefined;

export function parseManifest(json: unknown): Checked<Manifest> {
  schema ??= buildSchema();
  const result = v.safeParse(schema, json);
  if (result.success) return { value: result.output };
  return { mistake: result.issues.slice(0, maxMistakesShown).map(describeIssue).join("; ") };
}
