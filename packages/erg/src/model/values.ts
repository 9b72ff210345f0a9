// The kinds of value in scenes and patches. Each message is worded to follow "must be".
import * as v from "valibot";
import { LevelError, refuseAt } from "./problem.ts";

export type Vec3 = [number, number, number];

export const limits = {
  ...{ sceneBytes: 16 << 20, frames: 4096, details: 65_536, blobs: 8192, frameCells: 262_144, cells: 4 << 20 },
  ...{ patchBytes: 4 << 20, ops: 20_000, runsPerFrame: 2000, objects: 256, telepadGroups: 8, scriptBytes: 256 << 10 },
} as const;

/** The first five are Theme_Type 0 to 4, and the others 6 to 11. */
export const themes = [
  ...(["ARABIAN", "WILDWEST", "CAMELOT", "PREHISTORIC", "BUILDING", "ARCTIC"] as const),
  ...(["ENGLAND", "HORROR", "LUNAR", "PIRATE", "WAR"] as const),
] as const;
export const timesOfDay = ["DAY", "EVENING", "NIGHT"] as const;
export type Theme = (typeof themes)[number];
export type TimeOfDay = (typeof timesOfDay)[number];

export const record = <const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, string> => v.strictObject(entries, "an object");

export function list<Item extends v.GenericSchema>(
  item: Item,
  most: number,
): v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]> {
  return v.pipe(v.array(item, "a list"), v.maxLength(most, `a list of at most ${most}`));
}

export function oneOf<const Option extends string | number>(...options: readonly Option[]): v.GenericSchema<Option> {
  return v.picklist(options, options.map((option) => JSON.stringify(option)).join(" or "));
}

export function real(least: number, most: number): v.GenericSchema<number> {
  const accepts = `a number from ${least} to ${most}`;
  return v.pipe(v.number(accepts), v.minValue(least, accepts), v.maxValue(most, accepts));
}

export function whole(least: number, most: number): v.GenericSchema<number> {
  const accepts = `a whole number from ${least} to ${most}`;
  return v.pipe(v.number(accepts), v.integer(accepts), v.minValue(least, accepts), v.maxValue(most, accepts));
}

export const matching = (pattern: RegExp, accepts: string): v.GenericSchema<string> =>
  v.pipe(v.string(accepts), v.regex(pattern, accepts));

export const ascii = (least: number, most: number): v.GenericSchema<string> =>
  matching(new RegExp(`^[ -~]{${least},${most}}$`), `${least} to ${most} characters of plain ASCII`);

export const triple = (first: v.GenericSchema<number>, second = first, third = first): v.GenericSchema<Vec3> =>
  v.strictTuple([first, second, third], "a list of three numbers");

export const flag = v.boolean("true or false");
export const vec3 = triple(real(-1e6, 1e6));
export const angles = triple(real(-1000, 1000));
export const objectNumber = whole(1, 2 ** 24);
export const newFrameId = whole(-64, -1);
export const frameId = v.union([objectNumber, newFrameId], "a frame's id");
export const title = ascii(1, 40);

const sha256 = matching(/^[0-9a-f]{64}$/, "a SHA-256 in lower-case hexadecimal");

export const baseKey = ascii(1, 79);
export const baseSource = oneOf("game", "pack");
export const baseHashes = record({ xan: sha256, xom: sha256, hmp: v.nullable(sha256) });
export const materialFile = matching(
  /^(?![/\\])(?!.*\.\.)[ -9;-~]{1,116}\.[tT][xX][tT]$/,
  "the relative path of a .txt file, in at most 120 characters",
);
export const water = record({ level: v.nullable(real(-1000, 1000)) });
export const spawns = record({ mode: oneOf("random", "knots") });
export const kind = record({ survivor: flag });
export const script = v.variant(
  "present",
  [record({ present: v.literal(true), sha256 }), record({ present: v.literal(false), sha256: v.null("null") })],
  "true or false",
);

/** The value as the schema gives it, with its keys in the schema's order. */
export function checked<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path = [], expected, input, message }] = result.issues;
  const steps = path.map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${String(key).slice(0, 60)}`));
  const place = steps.join("").replace(/^\./, "") || "the document";
  if (expected === "never" && steps.at(-1)?.startsWith(".")) refuseAt(place, "is not a known key");
  return refuseAt(place, input === undefined ? "is missing" : `must be ${message}`);
}

/** Which version of `format` a document claims to be. */
export function versionOf(document: unknown, format: string): 1 | 2 {
  const claimed = checked(v.object({ format: oneOf(`${format}/1`, `${format}/2`) }, "an object"), document).format;
  return claimed.endsWith("1") ? 1 : 2;
}

export function parseJson(text: string, mostBytes: number): unknown {
  if (text.length > mostBytes) throw new LevelError(`it is over the limit of ${mostBytes >> 20} MB`);
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    throw new LevelError(`it is not valid JSON (${(error as Error).message.slice(0, 160)})`);
  }
}

/** The shortest decimal that is stored as the same 32-bit float. */
export function shortFloat(value: number): number {
  const stored = Math.fround(value);
  if (Number.isInteger(stored)) return stored + 0;
  for (let digits = 6; digits < 9; digits++) {
    const short = Number(stored.toPrecision(digits));
    if (Math.fround(short) === stored) return short;
  }
  return Number(stored.toPrecision(9));
}

/** Whether two vectors are stored alike. */
export const sameVector = (a: Vec3, b: Vec3): boolean =>
  a.every((value, axis) => Math.fround(value) === Math.fround(b[axis] as number));
