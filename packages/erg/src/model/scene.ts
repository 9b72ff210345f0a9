// erg-scene: a whole level as the editor sees it, without its bulk data.
import * as v from "valibot";
import { checkKnots, objectsSchema } from "./objects.ts";
import { refuseAt } from "./problem.ts";
import { roleOf, roles } from "./roles.ts";
import { surroundBytes } from "./surround.ts";
import * as is from "./values.ts";
import { newerPartsInUse } from "./versions.ts";
import { cellCount, cornerCount } from "./voxels.ts";

const { limits, list, oneOf, record, whole } = is;
const orNone = v.nullable(is.objectNumber);
const placement = { pos: is.vec3, rot: is.angles, scale: is.vec3 };

const frame = record({
  id: is.frameId,
  new: v.optional(is.flag),
  parent: orNone,
  name: is.ascii(0, 127),
  ...placement,
  size: is.triple(whole(0, 255)),
  voxels: orNone,
  heightMap: orNone,
  folder: is.flag,
});

const detail = record({
  id: is.objectNumber,
  src: orNone,
  frame: is.objectNumber,
  name: is.ascii(0, 127),
  resource: is.ascii(0, 127),
  ...placement,
  voxelPos: is.vec3,
  role: oneOf(...roles),
});

const blob = record({
  ref: is.objectNumber,
  kind: oneOf("voxels", "heightMap", "hmp"),
  frame: whole(-64, 2 ** 24),
  bytes: whole(0, 4 * limits.frameCells),
});

const second = record({
  format: oneOf<"erg-scene/1" | "erg-scene/2">("erg-scene/2"),
  stem: is.matching(/^[ -\-/-~]{1,48}$/, "1 to 48 characters of plain ASCII, without a dot"),
  title: is.title,
  base: record({ key: is.baseKey, source: is.baseSource, file: is.ascii(1, 63), sha256: is.baseHashes }),
  registry: record({
    levelType: whole(0, 16),
    themeType: whole(0, 11),
    scripts: v.pipe(
      list(is.matching(/^[ -+\--~]{1,63}$/, "a name without a comma"), 8),
      v.minLength(1, "a list of at least one name"),
    ),
    previewType: v.optional(whole(0, 16)),
  }),
  kind: v.optional(is.kind),
  databank: record({
    theme: is.ascii(0, 64),
    timeOfDay: is.ascii(0, 64),
    materialFile: v.union([v.literal(""), is.materialFile], "empty, or the relative path of a .txt file"),
    heightmapBase: is.ascii(0, 64),
    heightmapSecond: is.ascii(0, 64),
  }),
  water: is.water,
  spawns: is.spawns,
  hmp: record({ mode: oneOf("copy", "none", "flat", "paint"), ref: v.optional(is.objectNumber) }),
  units: record({ worldPerXan: oneOf(20) }),
  frames: list(frame, limits.frames),
  details: list(detail, limits.details),
  blobs: list(blob, limits.blobs),
  objects: v.optional(objectsSchema),
  script: v.optional(is.script),
});

const first = record({
  ...v.omit(second, ["kind", "objects", "script"]).entries,
  format: oneOf("erg-scene/1"),
  hmp: record({ mode: oneOf("copy", "none", "flat") }),
  frames: list(record({ ...v.omit(frame, ["new"]).entries, id: is.objectNumber }), limits.frames),
  blobs: list(record({ ...blob.entries, kind: oneOf("voxels", "heightMap"), frame: is.objectNumber }), limits.blobs),
});

export const sceneSchemas = { 1: first, 2: second } as const;

export type Scene = v.InferOutput<typeof second>;
export type Frame = v.InferOutput<typeof frame>;
export type Detail = v.InferOutput<typeof detail>;
export type Blob = v.InferOutput<typeof blob>;

function checkFrames(frames: readonly Frame[]): Set<number> {
  const ids = new Set<number>();
  if (frames.length === 0) refuseAt("frames", "must hold a root");
  for (const [index, { id, parent, size }] of frames.entries()) {
    if (ids.has(id)) refuseAt(`frames[${index}].id`, `${id} is used twice`);
    if (index === 0 ? parent !== null : parent === null || !ids.has(parent)) {
      refuseAt(`frames[${index}].parent`, index === 0 ? "must be null, for the root" : "must be an earlier frame");
    }
    if (cellCount(size) > limits.frameCells) refuseAt(`frames[${index}].size`, `is over ${limits.frameCells} cells`);
    ids.add(id);
  }
  return ids;
}

function checkDetails(details: readonly Detail[], frames: ReadonlySet<number>): void {
  const [ids, sources] = [new Set<number>(), new Set<number>()];
  for (const [index, { id, src, frame }] of details.entries()) {
    if (ids.has(id)) refuseAt(`details[${index}].id`, `${id} is used twice`);
    if (src !== null && sources.has(src)) refuseAt(`details[${index}].src`, `${src} is used twice`);
    if (!frames.has(frame)) refuseAt(`details[${index}].frame`, `there is no frame ${frame}`);
    ids.add(id);
    if (src !== null) sources.add(src);
  }
}

function checkBlobs({ blobs, frames, hmp }: Scene): void {
  const byRef = new Map(blobs.map((blob) => [blob.ref, blob]));
  if (byRef.size < blobs.length) refuseAt("blobs", "a ref is used twice");
  const expect = (place: string, ref: number | undefined, wanted: Omit<Blob, "ref">): void => {
    const { kind, frame, bytes } = byRef.get(ref ?? 0) ?? {};
    if (kind === wanted.kind && frame === wanted.frame && bytes === wanted.bytes) return;
    refuseAt(place, `must refer to a ${wanted.kind} blob of frame ${wanted.frame}, of ${wanted.bytes} bytes`);
  };
  for (const [index, frame] of frames.entries()) {
    for (const kind of ["voxels", "heightMap"] as const) {
      const [ref, count] = [frame[kind], kind === "voxels" ? cellCount : cornerCount];
      if (ref !== null)
        expect(`frames[${index}].${kind}`, ref, { kind, frame: frame.id, bytes: 4 * count(frame.size) });
    }
  }
  if (hmp.mode === "paint") expect("hmp.ref", hmp.ref, { kind: "hmp", frame: 0, bytes: surroundBytes });
}

/** A checked copy of a scene, with its keys in order and its roles worked out afresh. Throws `LevelError`. */
export function checkScene(document: unknown): Scene {
  const scene: Scene = is.checked(sceneSchemas[is.versionOf(document, "erg-scene")], document);
  checkDetails(scene.details, checkFrames(scene.frames));
  checkBlobs(scene);
  checkKnots(scene);
  for (const detail of scene.details) detail.role = roleOf(detail.name, detail.resource);
  return scene;
}

export const parseScene = (text: string): Scene => checkScene(is.parseJson(text, limits.sceneBytes));

/** The scene in the oldest version that can hold it. */
export function versioned({ kind, objects, script, ...rest }: Scene): Scene {
  const newer = newerPartsInUse({ kind, objects, script });
  const isSecond =
    Object.keys(newer).length > 0 ||
    rest.blobs.some(({ kind }) => kind === "hmp") ||
    rest.frames.some((frame) => frame.new);
  return { ...rest, ...newer, format: isSecond ? "erg-scene/2" : "erg-scene/1" };
}

export const formatScene = (scene: Scene): string => `${JSON.stringify(checkScene(versioned(scene)))}\n`;
