import { type Level, listSurround } from "./level.ts";
import { checkKnots } from "./objects.ts";
import type { Op, Patch, Run } from "./patch.ts";
import { LevelError, refuseAt } from "./problem.ts";
import { roleOf } from "./roles.ts";
import type { Detail, Frame, Scene } from "./scene.ts";
import { surroundFor } from "./surround.ts";
import { limits } from "./values.ts";
import { voxelFault } from "./voxels.ts";

type OpOf<Name> = Extract<Op, { op: Name }>;

/** A deep copy without the keys that are undefined. */
const given = <Values extends object>(values: Values): Values => JSON.parse(JSON.stringify(values));

/** Refuses a base other than the one that was pinned. */
export function checkBase(pinned: Patch["base"], { key, source, sha256 }: Patch["base"]): void {
  if (pinned.key !== key || pinned.source !== source) {
    throw new LevelError(`base: it was made for ${pinned.key} (${pinned.source}), not ${key} (${source})`, "refused");
  }
  const changed = (["xan", "xom", "hmp"] as const).filter((file) => pinned.sha256[file] !== sha256[file]);
  if (changed.length === 0) return;
  const remedy =
    source === "game" ? "Have Steam verify the game's files" : "Install the version of the pack that it was made with";
  throw new LevelError(
    `base: the .${changed.join(" and .")} of ${key} changed after this edit was made. ${remedy}`,
    "refused",
  );
}

/** A copy of a level, to which ops are applied one by one. */
class Editing {
  readonly level: Level;
  readonly #base: Level;
  readonly #frames: Map<number, Frame>;
  readonly #details: Map<number, Detail>;
  readonly #runs = new Map<number, number>();
  #lastId: number;
  #cellsLeft: number = limits.cells;

  constructor(base: Level, mode: Scene["hmp"]["mode"]) {
    const scene = given(base.scene);
    const [voxels, heightMaps] = [structuredClone(base.voxels), structuredClone(base.heightMaps)];
    this.level = { scene: { ...scene, hmp: { mode } }, voxels, heightMaps, surround: surroundFor(mode, base.surround) };
    this.#base = base;
    this.#frames = new Map(scene.frames.map((frame) => [frame.id, frame]));
    this.#details = new Map(scene.details.map((detail) => [detail.id, detail]));
    this.#lastId = [...scene.frames, ...scene.details].reduce((highest, { id }) => Math.max(highest, id), 0);
  }

  get details(): Detail[] {
    return [...this.#details.values()];
  }

  apply(op: Op, place: string): void {
    if (op.op === "set") this.#set(op, place);
    else if (op.op === "add") this.#add(op, place);
    else if (op.op === "remove") this.#details.delete(this.#baseDetail(op.src, place).id);
    else if (op.op === "voxels") this.#sculpt(op, place);
    else if (op.op === "hmp") this.#paint(op, place);
    else refuseAt(place, "adds a frame, and this version of Erg cannot build new terrain pieces");
  }

  #baseDetail(src: number, place: string): Detail {
    const detail = this.#details.get(src);
    return detail?.src === src
      ? detail
      : refuseAt(`${place}.src`, `${src} is not a detail of the base, or was removed`);
  }

  #keep(detail: Omit<Detail, "role">, newName: string | undefined, place: string): void {
    if (newName?.toLowerCase() === "telepad") refuseAt(place, "no detail may be named telepad; add a telepad object");
    this.#details.set(detail.id, { ...detail, role: roleOf(detail.name, detail.resource) });
  }

  #set({ op, src, ...rest }: OpOf<"set">, place: string): void {
    const changes = given(rest);
    if (Object.keys(changes).length === 0) refuseAt(place, "sets nothing");
    this.#keep({ ...this.#baseDetail(src, place), ...changes }, changes.name, `${place}.name`);
  }

  #add({ frame, detail }: OpOf<"add">, place: string): void {
    if (!this.#frames.get(frame)?.folder) refuseAt(`${place}.frame`, `${frame} is not a folder of the base`);
    if (this.#details.size >= limits.details) refuseAt(place, `a level holds at most ${limits.details} details`);
    const { name, resource, pos, rot = [0, 0, 0], scale = [1, 1, 1], voxelPos = [0, 0, 0] } = given(detail);
    const added = { id: ++this.#lastId, src: null, frame, name, resource, pos, rot, scale, voxelPos };
    this.#keep(added, name, `${place}.detail.name`);
  }

  #fill(cells: Uint32Array | Float32Array | Uint8Array, [start, count, value]: Run, place: string): void {
    if (start + count > cells.length) refuseAt(place, `ends at cell ${start + count}, and there are ${cells.length}`);
    this.#cellsLeft -= count;
    if (this.#cellsLeft < 0) refuseAt(place, `a patch writes at most ${limits.cells} cells`);
    cells.fill(value, start, start + count);
  }

  #sculpt({ frame, runs }: OpOf<"voxels">, place: string): void {
    const [words, before] = [this.level.voxels.get(frame), this.#base.voxels.get(frame)];
    if (!words || !before) refuseAt(`${place}.frame`, `${frame} is not a frame with voxels`);
    const total = (this.#runs.get(frame) ?? 0) + runs.length;
    if (total > limits.runsPerFrame) refuseAt(`${place}.runs`, `a frame takes at most ${limits.runsPerFrame} runs`);
    this.#runs.set(frame, total);
    for (const [index, run] of runs.entries()) {
      this.#fill(words, run, `${place}.runs[${index}]`);
      for (let cell = run[0]; cell < run[0] + run[1]; cell++) {
        const fault = voxelFault(run[2], before[cell] as number);
        if (fault) refuseAt(`${place}.runs[${index}]`, fault);
      }
    }
  }

  #paint(op: OpOf<"hmp">, place: string): void {
    const { scene, surround } = this.level;
    if (scene.hmp.mode !== "paint" || !surround) refuseAt(place, 'needs hmp.mode to be "paint"');
    if (!op.heights && !op.blend) refuseAt(place, "needs heights or blend");
    for (const layer of ["heights", "blend"] as const) {
      for (const [index, run] of (op[layer] ?? []).entries())
        this.#fill(surround[layer], run, `${place}.${layer}[${index}]`);
    }
  }
}

/** A new level: the base with a checked patch applied. Throws `LevelError`, and never changes the base. */
export function applyPatch(base: Level, patch: Patch): Level {
  checkBase(patch.base, base.scene.base);
  const { format, base: pinned, ops, databank = {}, hmp = base.scene.hmp, ...settings } = patch;
  const editing = new Editing(base, hmp.mode);
  for (const [index, op] of ops.entries()) editing.apply(op, `ops[${index}]`);
  const { level, details } = editing;
  Object.assign(level.scene, given(settings), { details });
  Object.assign(level.scene.databank, given(databank));
  level.scene = listSurround(level);
  checkKnots(level.scene);
  return level;
}
