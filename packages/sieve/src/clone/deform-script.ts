import * as v from "valibot";
import { BadInput } from "../errors.ts";

const [mostOps, deepestRegion] = [256, 8];

const number = v.pipe(v.number(), v.finite());
const positive = v.pipe(number, v.gtValue(0));
const point = v.strictTuple([number, number, number]);
const axis = v.picklist(["x", "y", "z"]);
const about = v.optional(point);
const glob = v.pipe(v.string(), v.maxLength(200), v.regex(/^[^*]*(\*[^*]*){0,6}$/, "it has over 6 stars"));
const select = v.optional(v.union([glob, v.array(glob)]));

const plainOps = [
  v.strictObject({ op: v.literal("scale"), s: v.union([number, point]), about }),
  v.strictObject({ op: v.literal("translate"), t: point }),
  v.strictObject({
    ...{ op: v.literal("bend"), axis: v.optional(axis, "y"), dir: v.optional(axis) },
    ...{ amount: number, length: v.optional(positive), about },
  }),
  v.strictObject({ op: v.literal("push"), dist: number }),
  v.strictObject({
    ...{ op: v.literal("noise"), amp: number, freq: v.optional(positive, 1) },
    ...{
      seed: v.optional(v.pipe(number, v.integer()), 0),
      mode: v.optional(v.picklist(["normal", "vector"]), "normal"),
    },
  }),
];
const box = v.union([v.strictTuple([point, point]), v.pipe(v.array(number), v.length(6))]);
const falloff = v.optional(v.pipe(number, v.minValue(0)), 0);

export type PlainOp = v.InferOutput<(typeof plainOps)[number]>;
export interface Region {
  readonly op: "region";
  readonly box: v.InferOutput<typeof box>;
  readonly falloff: number;
  readonly then: readonly Op[];
}
export type Op = PlainOp | Region;
/** Each with the patterns that pick its shapes. */
export type DeformScript = readonly { readonly op: Op; readonly select: readonly string[] }[];

function listOf(depth: number, further: v.ObjectEntries = {}): v.GenericSchema {
  // biome-ignore lint/suspicious/noThenProperty: the scripts' own key
  const regions = depth > 0 ? [{ entries: { op: v.literal("region"), box, falloff, then: listOf(depth - 1) } }] : [];
  const kinds = [...plainOps, ...regions].map(({ entries }) => v.strictObject({ ...entries, ...further }));
  return v.pipe(v.array(v.variant("op", kinds)), v.nonEmpty("it has no ops"), v.maxLength(mostOps));
}

const scriptSchema = v.strictObject({ select, ops: listOf(deepestRegion, { select }) });

/** Takes a list of ops, or `{select, ops}`. */
export function parseDeformScript(text: string): DeformScript {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new BadInput(`it is not JSON: ${(error as Error).message}`);
  }
  const parsed = v.safeParse(scriptSchema, Array.isArray(json) ? { ops: json } : json);
  if (!parsed.success)
    throw new BadInput(`${v.getDotPath(parsed.issues[0]) ?? "the script"}: ${parsed.issues[0].message}`);
  const ops = parsed.output.ops as (Op & { select?: string | string[] })[];
  return ops.map((op) => ({ op, select: [op.select ?? parsed.output.select ?? "*"].flat() }));
}
