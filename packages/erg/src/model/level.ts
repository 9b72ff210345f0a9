import { LevelError } from "./problem.ts";
import { type Blob, type Scene, versioned } from "./scene.ts";
import { readSurround, type Surround, surroundBytes, writeSurround } from "./surround.ts";

/** A scene with its bulk data. The maps are by frame id. */
export interface Level {
  scene: Scene;
  readonly voxels: Map<number, Uint32Array>;
  readonly heightMaps: Map<number, Float32Array>;
  /** As `scene.hmp.mode` makes it: see `surroundFor`. */
  surround: Surround | undefined;
}

/** The scene with a blob for the surround if it is painted, or if that is asked for. */
export function listSurround({ scene, surround }: Level, always = false): Scene {
  const { mode } = scene.hmp;
  const blobs = scene.blobs.filter(({ kind }) => kind !== "hmp");
  const ref = blobs.reduce((highest, blob) => Math.max(highest, blob.ref), 0) + 1;
  if (surround && (always || mode === "paint")) blobs.push({ ref, kind: "hmp", frame: 0, bytes: surroundBytes });
  return versioned({ ...scene, blobs, hmp: mode === "paint" ? { mode, ref } : { mode } });
}

export function blobBytes({ voxels, heightMaps, surround }: Level, { kind, frame }: Blob): Uint8Array {
  const data =
    kind === "hmp" ? surround && writeSurround(surround) : (kind === "voxels" ? voxels : heightMaps).get(frame);
  if (!data) throw new LevelError(`frame ${frame} has no ${kind}`);
  return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
}

/** Joins a scene to a copy of its blobs. */
export function levelOf(scene: Scene, bytesOf: (blob: Blob) => Uint8Array): Level {
  const level: Level = { scene, voxels: new Map(), heightMaps: new Map(), surround: undefined };
  for (const blob of scene.blobs) {
    const bytes = new Uint8Array(bytesOf(blob));
    if (bytes.length !== blob.bytes)
      throw new LevelError(`blob ${blob.ref} has ${bytes.length} bytes, not ${blob.bytes}`);
    if (blob.kind === "hmp") level.surround = readSurround(bytes);
    else if (blob.kind === "voxels") level.voxels.set(blob.frame, new Uint32Array(bytes.buffer));
    else level.heightMaps.set(blob.frame, new Float32Array(bytes.buffer));
  }
  return level;
}

/** What `level.load` gave, joined to the bytes at its `blobsUrl`: every blob, in the order in which they are listed. */
export function loadedLevel(
  {
    previews,
    blobsUrl,
    patch,
    revision,
    ...scene
  }: Scene & Partial<Record<"previews" | "blobsUrl" | "patch" | "revision", unknown>>,
  bytes: Uint8Array,
): Level {
  let end = 0;
  return levelOf(scene, (blob) => {
    end += blob.bytes;
    return bytes.subarray(end - blob.bytes, end);
  });
}
