// What the files of game styles and of weapon presets have in common.
import { type FieldLayout, storedFields, type Value, type XomFile, type XomObject } from "@melange/sieve";
import {
  anObject,
  ascii,
  describeIssue,
  flag,
  integer,
  readJsonFile,
  spellAsDeclared,
} from "@melange/thumper/mod-files";
import * as v from "valibot";
import { Unusable } from "../mod-file.ts";

export type Changes = Readonly<Record<string, Value | undefined>>;

/** A mod's file, read and checked. */
export interface Entry {
  readonly key: string;
  readonly title: string;
  readonly base: string;
  /** Makes a deep copy of the base into the entry. */
  apply(copy: XomObject): void;
}

/** Throws `Unusable`. */
export type EntryReader = (path: string) => Entry;

/** One of the game's two lists. */
export interface ListKind {
  readonly resource: string;
  readonly bankFile: string;
  /** The collective's field. */
  readonly field: string;
  keyOf(entry: XomObject): string | undefined;
  /** Which fields there are depends on the class versions of `local`. */
  reader(local: XomFile, builtIn: readonly XomObject[]): EntryReader;
}

const maxMistakesShown = 5;
const aFloat = "a number that a 32-bit float can hold";
const texts = "a list of at most 32 texts";
const text = ascii(0, 127);

const valueSchemas: Readonly<Record<string, v.GenericSchema>> = {
  bool: flag,
  i32: integer(-(2 ** 31), 2 ** 31 - 1),
  u32: integer(0, 2 ** 32 - 1),
  enum: integer(0, 255),
  f32: v.pipe(v.number(aFloat), v.transform(Math.fround), v.finite(aFloat)),
  str: text,
  "str[]": v.pipe(v.array(text, texts), v.maxLength(32, texts)),
};

export const title = ascii(1, 24);

/** New values for those fields of a class that are `open` to mods. */
export function changesTo(
  local: XomFile,
  className: string,
  open: (field: FieldLayout) => boolean = () => true,
): v.GenericSchema<Changes | undefined> {
  const entries = storedFields(local, className).flatMap((field) => {
    const schema = open(field) && valueSchemas[`${field.type}${field.list ? "[]" : ""}`];
    return schema ? [[field.name, v.optional(schema)]] : [];
  });
  return v.optional(v.strictObject(Object.fromEntries(entries), anObject)) as v.GenericSchema<Changes | undefined>;
}

export function readEntryFile<Output>(path: string, schema: v.GenericSchema<unknown, Output>): Output {
  const json = readJsonFile(path);
  if ("mistake" in json) throw new Unusable(json.mistake);
  const result = v.safeParse(schema, spellAsDeclared(schema, json.value).value, { abortPipeEarly: true });
  if (result.success) return result.output;
  throw new Unusable(result.issues.slice(0, maxMistakesShown).map(describeIssue).join("; "));
}
