// The .xan file: a tree of voxel frames, with details hanging from them.
import {
  addObject,
  type Fields,
  numbersOf,
  readXom,
  refsOf,
  vectorOf,
  writeXom,
  type XomFile,
  type XomObject,
} from "@melange/sieve";
import type { Level } from "../model/level.ts";
import { LevelError } from "../model/problem.ts";
import { roleOf } from "../model/roles.ts";
import type { Blob, Detail, Frame, Scene } from "../model/scene.ts";
import { isFolder } from "../model/transform.ts";
import { limits, sameVector, shortFloat, type Vec3 } from "../model/values.ts";

export const [frameClass, detailClass] = ["LandFrameStore", "DetailEntityStore"];

const vectorFields = { pos: "Position", rot: "Orientation", scale: "Scale", voxelPos: "VoxelPos" } as const;
const textFields = { name: "Name", resource: "ResourceName" } as const;

export type Landscape = Pick<Scene, "frames" | "details" | "blobs"> & Pick<Level, "voxels" | "heightMaps">;

export const printable = (text: unknown): string => String(text).replace(/[^ -~]/g, "?");

const vector = (object: XomObject, field: string): Vec3 => vectorOf(object, field).map(shortFloat) as Vec3;

function placementOf(object: XomObject): Pick<Frame, "pos" | "rot" | "scale"> {
  return { pos: vector(object, "Position"), rot: vector(object, "Orientation"), scale: vector(object, "Scale") };
}

function detailOf(object: XomObject, id: number, frame: number): Detail {
  const [name, resource] = [printable(object.fields.Name), printable(object.fields.ResourceName)];
  return {
    id,
    src: id,
    frame,
    name,
    resource,
    ...placementOf(object),
    voxelPos: vector(object, "VoxelPos"),
    role: roleOf(name, resource),
  };
}

export function readLandscape(bytes: Uint8Array): Landscape {
  const file = readXom(bytes, { mode: "strict" });
  const stranger = file.objects.find(({ type }) => type !== frameClass && type !== detailClass);
  if (stranger || !file.root)
    throw new LevelError(`it is not a landscape: it holds ${stranger ? `a ${stranger.type}` : "no root"}`);
  const unvisited = numbersOf(file.objects);
  const visit = (object: XomObject, type: string): number => {
    const id = unvisited.get(object);
    if (id !== undefined && object.type === type && unvisited.delete(object)) return id;
    throw new LevelError(`object #${file.objects.indexOf(object) + 1} ${id ? `is not a ${type}` : "is reached twice"}`);
  };

  const land: Landscape = { frames: [], details: [], blobs: [], voxels: new Map(), heightMaps: new Map() };
  const listed = (kind: Blob["kind"], frame: number, { byteLength: bytes }: ArrayBufferView): number | null =>
    bytes > 0 ? land.blobs.push({ ref: land.blobs.length + 1, kind, frame, bytes }) : null;
  const pending: [XomObject, number | null][] = [[file.root, null]];
  for (const _ of file.objects) {
    const [object, parent = null] = pending.pop() ?? [];
    if (!object) break;
    if (land.frames.length === limits.frames) throw new LevelError(`it has over ${limits.frames} frames`);
    const id = visit(object, frameClass);
    const { Name, XSize, YSize, ZSize } = object.fields;
    const [words, lifts] = [object.fields.Voxels as Uint32Array, object.fields.HeightMap as Float32Array];
    const shape = { ...placementOf(object), size: [XSize, YSize, ZSize] as Vec3 };
    const blobs = { voxels: listed("voxels", id, words), heightMap: listed("heightMap", id, lifts) };
    land.frames.push({ id, parent, name: printable(Name), ...shape, ...blobs, folder: isFolder(shape) });
    if (blobs.voxels) land.voxels.set(id, words.slice());
    if (blobs.heightMap) land.heightMaps.set(id, lifts.slice());
    for (const detail of refsOf(object, "Details")) land.details.push(detailOf(detail, visit(detail, detailClass), id));
    for (const child of refsOf(object, "Children").reverse()) pending.push([child, id]);
  }
  if (pending[0]) visit(pending[0][0], frameClass);
  return land;
}

/** Without a `model`, it has what every detail of the game's own has besides its values. */
export function addDetail(file: XomFile, model?: XomObject): XomObject {
  const detail = addObject(file, detailClass, model?.fields ?? { Bounds: [0, 0, 0, -1], BoundMode: 1 });
  return model ? Object.assign(detail, { internalFlags: model.internalFlags, userFlags: model.userFlags }) : detail;
}

/** Only what differs is written, so that an unprintable name or a negative zero stays as it is. */
export function storeDetail(
  fields: Fields,
  detail: Pick<Detail, keyof typeof textFields | keyof typeof vectorFields>,
  before?: Detail,
): void {
  for (const key of ["name", "resource"] as const)
    if (detail[key] !== before?.[key]) fields[textFields[key]] = detail[key];
  for (const key of ["pos", "rot", "scale", "voxelPos"] as const) {
    if (!before || !sameVector(before[key], detail[key])) fields[vectorFields[key]] = detail[key];
  }
}

/** The base's file with the details and voxels of an edit of it. All else in it is kept. */
export function editLandscape(bytes: Uint8Array, base: Scene, edited: Level): Uint8Array {
  const file = readXom(bytes, { mode: "strict" });
  const original = [...file.objects];
  const numbered = (id: number): XomObject => original[id - 1] as XomObject;
  const model = original.find(({ type }) => type === detailClass);
  const kept = new Map(edited.scene.details.map((detail) => [detail.src, detail]));
  const removed = new Set<unknown>();
  for (const before of base.details) {
    const after = kept.get(before.id);
    if (after) storeDetail(numbered(before.id).fields, after, before);
    else removed.add(numbered(before.id));
  }
  file.objects = original.filter((object) => !removed.has(object));
  for (const { id } of base.frames) {
    const { fields } = numbered(id);
    fields.Details = (fields.Details as XomObject[]).filter((detail) => !removed.has(detail));
    fields.Voxels = edited.voxels.get(id) ?? (fields.Voxels as Uint32Array);
  }
  for (const detail of edited.scene.details.filter(({ src }) => src === null)) {
    const added = addDetail(file, model);
    storeDetail(added.fields, detail);
    (numbered(detail.frame).fields.Details as XomObject[]).push(added);
  }
  return writeXom(file);
}
