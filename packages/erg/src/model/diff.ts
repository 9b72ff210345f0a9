import { checkBase } from "./apply.ts";
import type { Level } from "./level.ts";
import { type Op, type Patch, type Run, settlePatch } from "./patch.ts";
import { refuseAt } from "./problem.ts";
import type { Detail, Scene } from "./scene.ts";
import { readSurround } from "./surround.ts";
import { limits, sameVector, shortFloat, type Vec3 } from "./values.ts";

type Values = Pick<Detail, "name" | "resource" | "pos" | "rot" | "scale" | "voxelPos">;

const defaults: Partial<Values> = { rot: [0, 0, 0], scale: [1, 1, 1], voxelPos: [0, 0, 0] };

function changesOf(before: Partial<Values>, after: Values): Partial<Values> {
  const changes: Partial<Values> = {};
  for (const key of ["name", "resource"] as const) if (before[key] !== after[key]) changes[key] = after[key];
  for (const key of ["pos", "rot", "scale", "voxelPos"] as const) {
    const old = before[key];
    if (!old || !sameVector(old, after[key])) changes[key] = after[key].map(shortFloat) as Vec3;
  }
  return changes;
}

function detailOps(base: Scene, edited: Scene): Op[] {
  const kept = new Map(
    edited.details.flatMap((detail) => (detail.src === null ? [] : [[detail.src, detail] as const])),
  );
  const ops: Op[] = [];
  for (const before of base.details) {
    const { src } = before;
    if (src === null) refuseAt(`detail ${before.id}`, "is an added one, so the first scene is not a base");
    const after = kept.get(src);
    kept.delete(src);
    if (after && after.frame !== before.frame) refuseAt(`detail ${src}`, "cannot move to another frame");
    const changes = after && changesOf(before, after);
    if (!changes) ops.push({ op: "remove", src });
    else if (Object.keys(changes).length > 0) ops.push({ op: "set", src, ...changes });
  }
  for (const src of kept.keys()) refuseAt(`detail ${src}`, "is not in the base; an added detail has the src null");
  for (const added of edited.details) {
    if (added.src === null) ops.push({ op: "add", frame: added.frame, detail: changesOf(defaults, added) as Values });
  }
  return ops;
}

/** The runs of equal cells that cover every change. */
export function runsOf(before: ArrayLike<number>, after: ArrayLike<number>): Run[] {
  const runs: Run[] = [];
  for (let start = 0; start < after.length; start++) {
    const value = after[start] as number;
    if (Object.is(before[start], value)) continue;
    let last = start;
    for (let next = start + 1; after[next] === value; next++) if (before[next] !== value) last = next;
    runs.push([start, last - start + 1, value]);
    start = last;
  }
  return runs;
}

function terrainOps(base: Level, edited: Level): Op[] {
  const ops: Op[] = [];
  for (const [frame, before] of base.voxels) {
    const runs = runsOf(before, edited.voxels.get(frame) ?? before);
    if (runs.length > limits.runsPerFrame) {
      refuseAt(
        `frame ${frame}`,
        `its edits take ${runs.length} runs, of at most ${limits.runsPerFrame}. Undo some fine detail there`,
      );
    }
    if (runs.length > 0) ops.push({ op: "voxels", frame, runs });
  }
  if (edited.scene.hmp.mode !== "paint") return ops;
  const [before, after] = [
    base.surround ?? readSurround(),
    edited.surround ?? refuseAt("hmp", "is painted, but its blob is missing"),
  ];
  const heights = runsOf(before.heights, after.heights).map(
    ([start, count, height]): Run => [start, count, shortFloat(height)],
  );
  const blend = runsOf(before.blend, after.blend);
  if (heights.length + blend.length > 0)
    ops.push({ op: "hmp", ...(heights[0] && { heights }), ...(blend[0] && { blend }) });
  return ops;
}

function checkSameFrames(base: Scene, edited: Scene): void {
  if (edited.frames.length !== base.frames.length) refuseAt("frames", "a patch cannot add or remove a frame");
  for (const [index, before] of base.frames.entries()) {
    const after = edited.frames[index] ?? before;
    const isSame =
      (["id", "parent", "name"] as const).every((key) => before[key] === after[key]) &&
      (["pos", "rot", "scale", "size"] as const).every((key) => sameVector(before[key], after[key]));
    if (!isSame) refuseAt(`frames[${index}]`, "a patch can change a frame's voxels, but not the frame");
  }
}

/** The patch that turns a base into an edit of it. Throws `LevelError` for a change that a patch cannot hold. */
export function diffLevels(base: Level, edited: Level): Patch {
  const { stem, title, kind, water, spawns, hmp, objects, script } = edited.scene;
  const { file, ...pinned } = base.scene.base;
  checkBase(edited.scene.base, pinned);
  checkSameFrames(base.scene, edited.scene);
  const before: Record<string, string> = base.scene.databank;
  const bank = Object.entries(edited.scene.databank).filter(([key, value]) => value !== before[key]);
  return settlePatch({
    ...{
      format: "erg-patch/2",
      stem,
      title,
      base: pinned,
      kind,
      water,
      spawns,
      hmp: { mode: hmp.mode },
      objects,
      script,
    },
    ...(bank.length > 0 && { databank: Object.fromEntries(bank) }),
    ops: [...detailOps(base.scene, edited.scene), ...terrainOps(base, edited)],
  });
}
