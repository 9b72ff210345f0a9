// erg-patch: an edit of a base level, which is pinned by the hashes of its files.
import * as v from "valibot";
import { checkObjects, objectsSchema } from "./objects.ts";
import { LevelError } from "./problem.ts";
import { surroundCells } from "./surround.ts";
import * as is from "./values.ts";
import { newerPartsInUse } from "./versions.ts";

const { limits, list, oneOf, record, whole } = is;
const label = is.ascii(1, 63);

const set = record({
  op: v.literal("set"),
  src: is.objectNumber,
  name: v.optional(label),
  resource: v.optional(label),
  pos: v.optional(is.vec3),
  rot: v.optional(is.angles),
  scale: v.optional(is.vec3),
  voxelPos: v.optional(is.vec3),
});

const add = record({
  op: v.literal("add"),
  frame: is.objectNumber,
  detail: record({ ...v.omit(set, ["op", "src"]).entries, name: label, resource: label, pos: is.vec3 }),
});

const remove = record({ op: v.literal("remove"), src: is.objectNumber });

const runs = (cells: number, value: v.GenericSchema<number>, most: number): v.GenericSchema<Run[]> =>
  list(is.triple(whole(0, cells - 1), whole(1, cells), value), most);

const voxels = record({
  op: v.literal("voxels"),
  frame: is.frameId,
  runs: runs(limits.frameCells, whole(0, 0xff_ffff), limits.runsPerFrame),
});

const hmp = record({
  op: v.literal("hmp"),
  heights: v.optional(runs(surroundCells, is.real(0, 1), surroundCells)),
  blend: v.optional(runs(surroundCells, whole(0, 255), surroundCells)),
});

const addFrame = record({
  op: v.literal("addFrame"),
  tmp: is.newFrameId,
  parent: is.objectNumber,
  name: is.matching(/^\w{1,31}$/, "1 to 31 letters, digits and _"),
  pos: is.vec3,
  size: is.triple(whole(1, 32)),
});

const second = record({
  format: oneOf<"erg-patch/1" | "erg-patch/2">("erg-patch/2"),
  stem: is.matching(/^[a-z0-9_]{1,48}$/, "1 to 48 small letters, digits and _"),
  title: is.title,
  base: record({ key: is.baseKey, source: is.baseSource, sha256: is.baseHashes }),
  kind: v.optional(is.kind),
  databank: v.optional(
    record({
      theme: v.optional(oneOf(...is.themes)),
      timeOfDay: v.optional(oneOf(...is.timesOfDay)),
      materialFile: v.optional(is.materialFile),
      heightmapBase: v.optional(is.ascii(1, 64)),
      heightmapSecond: v.optional(is.ascii(1, 64)),
    }),
  ),
  water: v.optional(is.water),
  spawns: v.optional(is.spawns),
  hmp: v.optional(record({ mode: oneOf("copy", "none", "flat", "paint") })),
  ops: list(
    v.variant("op", [set, add, remove, voxels, hmp, addFrame], '"set", "add", "remove", "voxels" or "hmp"'),
    limits.ops,
  ),
  objects: v.optional(objectsSchema),
  script: v.optional(is.script),
});

const first = record({
  ...v.omit(second, ["kind", "objects", "script"]).entries,
  format: oneOf("erg-patch/1"),
  hmp: v.optional(record({ mode: oneOf("copy", "none", "flat") })),
  ops: list(
    v.variant(
      "op",
      [set, add, remove, record({ ...voxels.entries, frame: is.objectNumber })],
      '"set", "add", "remove" or "voxels" in version 1',
    ),
    limits.ops,
  ),
});

export const patchSchemas = { 1: first, 2: second } as const;

export type Run = [start: number, count: number, value: number];
export type Patch = v.InferOutput<typeof second>;
export type Op = Patch["ops"][number];

/** A checked copy of a patch, with its keys in order. Whether it fits its base is for `applyPatch` to say. */
export function checkPatch(document: unknown): Patch {
  const patch: Patch = is.checked(patchSchemas[is.versionOf(document, "erg-patch")], document);
  checkObjects(patch.objects ?? []);
  return patch;
}

export const parsePatch = (text: string): Patch => checkPatch(is.parseJson(text, limits.patchBytes));

/** The patch, checked, in the oldest version that can hold it. */
export function settlePatch({ kind, objects, script, ...rest }: Patch): Patch {
  const newer = newerPartsInUse({ kind, objects, script });
  const isSecond =
    Object.keys(newer).length > 0 ||
    rest.hmp?.mode === "paint" ||
    rest.ops.some(({ op }) => op === "hmp" || op === "addFrame");
  return checkPatch({ ...rest, ...newer, format: isSecond ? "erg-patch/2" : "erg-patch/1" });
}

/** One op or object to a line, so that version control shows an edit well. */
export function formatPatch(patch: Patch): string {
  const members = Object.entries(settlePatch(patch)).flatMap(([key, value]) => {
    if (value === undefined) return [];
    const lines = Array.isArray(value) ? value.map((item) => `\n  ${JSON.stringify(item)}`) : [];
    return ` "${key}": ${lines.length > 0 ? `[${lines.join(",")}\n ]` : JSON.stringify(value)}`;
  });
  const text = `{\n${members.join(",\n")}\n}\n`;
  if (text.length > limits.patchBytes)
    throw new LevelError(`the patch is over the limit of ${limits.patchBytes >> 20} MB`);
  return text;
}
