// The kinds of value in spice.json. Each message is worded to follow "must be".
import * as v from "valibot";
import { safeSegments } from "../paths.ts";

type Text = v.GenericSchema<string>;

export const anObject = "an object, in { }";
export const flag = v.boolean("true or false");

/** Describes a key, for editors that read the JSON Schema. */
export function about<Schema extends v.GenericSchema>(doc: string, schema: Schema): Schema {
  return v.pipe(schema, v.description(doc)) as unknown as Schema;
}

export function text(min: number, max: number): Text {
  const accepts = `text of ${min > 0 ? `${min} to` : "at most"} ${max} bytes`;
  // `maxLength` is what a JSON Schema can say of it.
  return v.pipe(v.string(accepts), v.minLength(min, accepts), v.maxLength(max, accepts), v.maxBytes(max, accepts));
}

export function matching(pattern: RegExp, accepts: string): Text {
  return v.pipe(v.string(accepts), v.regex(pattern, accepts));
}

/** For the game's own fonts. */
export function ascii(min: number, max: number): Text {
  return matching(new RegExp(`^[ -~]{${min},${max}}$`), `${min} to ${max} characters of plain ASCII`);
}

export function oneOf<const Option extends string | number>(...options: Option[]): v.GenericSchema<Option> {
  const listed = options.map((option) => JSON.stringify(option)).join(", ");
  return v.picklist(options, options.length > 1 ? `one of ${listed}` : listed);
}

export function integer(min: number, max: number): v.GenericSchema<number> {
  const accepts = `a whole number from ${min} to ${max}`;
  return v.pipe(v.number(accepts), v.integer(accepts), v.minValue(min, accepts), v.maxValue(max, accepts));
}

export function path(...extensions: string[]): Text {
  const kind = extensions.length > 0 ? `a ${extensions.join(" or ")} file` : "a file or folder";
  const accepts = `the path of ${kind} inside the mod's folder`;
  const hasExtension = (value: string): boolean =>
    extensions.length === 0 || extensions.some((extension) => value.toLowerCase().endsWith(extension));
  return v.pipe(
    v.string(accepts),
    v.check((value) => hasExtension(value) && safeSegments(value) !== undefined, accepts),
  );
}

export const folder: Text = v.pipe(
  v.string("a path"),
  v.transform((value) => value.replace(/[/\\]$/, "")),
  path(),
);

/** Empty unless given. */
export function list<Item extends v.GenericSchema>(
  item: Item,
  max: number,
): v.OptionalSchema<v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]>, never[]> {
  return v.optional(v.pipe(v.array(item, "a list, in [ ]"), v.maxLength(max, `a list of at most ${max}`)), []);
}

/** An object with keys of the author's choosing. Empty unless given. */
export function table<Item extends v.GenericSchema>(
  item: Item,
  max: number,
): v.OptionalSchema<
  v.GenericSchema<Record<string, v.InferInput<Item>>, Record<string, v.InferOutput<Item>>>,
  Record<string, never>
> {
  const accepts = `an object of at most ${max} keys`;
  return v.optional(v.pipe(v.record(v.string(), item, anObject), v.maxEntries(max, accepts)), {});
}

export const idPattern = "[A-Za-z\\d](?:[\\w-]{0,62}[A-Za-z\\d])?";

export const modId = v.pipe(
  matching(new RegExp(`^${idPattern}$`), "up to 64 letters, digits, - and _, with a letter or digit at each end"),
  v.toLowerCase(),
);

/** One mistake, worded for the author. */
export function describeIssue(issue: v.BaseIssue<unknown>): string {
  const field = v.getDotPath(issue)?.slice(0, 80);
  if (field === undefined) return `it must be ${issue.message}`;
  if (issue.expected === "never") return `"${field}" is not a known key`;
  return issue.input === undefined ? `"${field}" is missing` : `"${field}" must be ${issue.message}`;
}
