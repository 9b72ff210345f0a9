import * as v from "valibot";
import { isObject } from "../json-file.ts";
import { isRange } from "../versions.ts";
import { content } from "./content.ts";
import { describeIssue } from "./fields.ts";
import { type Manifest, manifestSchema } from "./schema.ts";
import { spellAsDeclared } from "./spelling.ts";
import { weaponMistakes } from "./weapon-rules.ts";

/** What can be made out of a manifest that is not valid here, perhaps because it is for a later Melange. */
export interface Gist {
  readonly name?: string | undefined;
  readonly version?: string | undefined;
  readonly range?: string | undefined;
  readonly laterFormat?: boolean;
}

export type Parsed =
  | { readonly manifest: Manifest; readonly unknownKeys: readonly string[] }
  | { readonly mistake: string; readonly gist: Gist };

const maxMistakesShown = 5;

function* repeats(list: string, names: readonly (string | number | undefined)[]): Generator<string> {
  const twice = names.find((name, index) => name !== undefined && names.indexOf(name) < index);
  if (twice !== undefined) yield `"${list}" has "${String(twice).slice(0, 80)}" twice`;
}

/** The rules that span several keys. */
function* contradictions(manifest: Manifest): Generator<string> {
  const { id, kind, settings, weapons, levels, generated } = manifest;
  if (kind !== "content") {
    const used = (Object.keys(content) as (keyof typeof content)[]).filter((key) => Object.keys(manifest[key]).length);
    for (const key of manifest.entry.sim ? ["entry.sim", ...used] : used) yield `"${key}" needs "kind": "content"`;
  }
  const [keys, slugs] = [settings.map(({ key }) => key), levels.map(({ slug }) => slug)];
  const [clones, cells] = [weapons.map(({ name }) => name), weapons.map(({ cell }) => cell)];
  for (const [list, names] of Object.entries({ settings: keys, levels: slugs, weapons: [...clones, ...cells] })) {
    yield* repeats(list, names);
  }
  yield* repeats("messages", manifest.messages);
  for (const [index, { type, options }] of settings.entries()) {
    if (type === "enum" && options.length === 0) yield `"settings.${index}.options" must list the choices`;
  }
  yield* weaponMistakes(manifest);
  if (generated && id.replace(/-[1-9]$/, "-") !== `${generated.by}-`) {
    yield `"id" must be "${generated.by}-1" to "${generated.by}-9" in a generated pack`;
  }
}

function gistOf(json: unknown): Gist {
  if (!isObject(json)) return {};
  const short = (value: unknown): string | undefined =>
    typeof value === "string" && value !== "" ? value.slice(0, 80) : undefined;
  const range = isObject(json.melange) ? json.melange.range : undefined;
  return {
    name: short(json.name),
    version: short(json.version),
    range: typeof range === "string" && isRange(range) ? range : undefined,
    laterFormat: Number.isInteger(json.spiceVersion) && (json.spiceVersion as number) > 1,
  };
}

export function parseManifest(json: unknown): Parsed {
  const { value, unknownKeys } = spellAsDeclared(manifestSchema, json);
  const result = v.safeParse(manifestSchema, value, { abortPipeEarly: true });
  const mistakes = result.success
    ? [...new Set(contradictions(result.output))]
    : result.issues.slice(0, maxMistakesShown).map(describeIssue);
  if (result.success && mistakes.length === 0) return { manifest: result.output, unknownKeys };
  return { mistake: mistakes.slice(0, maxMistakesShown).join("; "), gist: gistOf(value) };
}

let bare: Manifest | undefined;

/** Stands in for a manifest that is absent or cannot be used: a client-only mod that adds nothing. */
export function placeholderManifest(id: string, name: string, version = "0.0.0"): Manifest {
  const required = { spiceVersion: 1, id: "mod", name: "mod", version: "0.0.0", kind: "client-only" };
  bare ??= v.parse(manifestSchema, { ...required, melange: { range: "" } });
  return { ...bare, id, name, version };
}
