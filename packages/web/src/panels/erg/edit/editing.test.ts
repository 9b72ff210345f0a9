import {
  applyPatch,
  checkScene,
  diffLevels,
  filled,
  isSolid,
  listSurround,
  materialOf,
  voxelIndex,
} from "@melange/erg/model";
import { expect, test, vi } from "vitest";
import { editOf, hills, straightDown } from "../trial.ts";
import { Land, pickLand } from "../view/land.ts";
import { Workbench } from "../workbench.ts";
import { mostSteps } from "./document.ts";
import { Stroke } from "./sculpt.ts";
import { dabSurround, heightAt } from "./surround-brush.ts";
import { alter, alterObject, placeables, placeOf } from "./things.ts";

const refusals = vi.hoisted((): string[] => []);
vi.mock("../../../ui/toasts.tsx", () => ({ toastError: ({ message }) => refusals.push(message) }));

function open(level = hills(2, [8, 12, 8])) {
  const map = editOf(level);
  const [land, bench] = [new Land(map), new Workbench(map)];
  refusals.length = 0;
  const hitAt = (x, z) => pickLand(land.snapshot(), straightDown(x, z));
  function sculpt(brush, ...places) {
    const hits = places.map(([x, z]) => hitAt(x, z));
    bench.edit("Sculpt", () => {
      const stroke = new Stroke(map, land.pieces, { ...bench.tools.get().brush, ...brush }, hits[0]);
      for (const hit of hits) stroke.dab(hit);
    });
  }
  function put(placing, point = [1, 2, 3]) {
    bench.tools.set({ ...bench.tools.get(), placing });
    bench.placeAt(point);
  }
  const changed = () => diffLevels(level, map.level).ops.map(({ frame }) => frame);
  return { map, land, bench, hitAt, sculpt, put, changed };
}

const meshesOf = (land) => land.snapshot().map(({ mesh }) => mesh);
const shapeOf = (land) =>
  land
    .snapshot()
    .map(
      ({ piece, mesh: { geometry } }) =>
        `${piece.frame.id} ${["position", "color", "uv"].map((name) => geometry.getAttribute(name).array)}`,
    )
    .sort();

test("on a level of as many voxels as the formats allow, a dab meshes only the chunks that it touched", () => {
  const { map, land, sculpt } = open(hills(4, [64, 64, 64]));
  expect([land.update(), [...map.voxels.values()].reduce((sum, { length }) => sum + length, 0)]).toEqual([
    1024,
    4 << 20,
  ]);
  const before = new Set(meshesOf(land));

  sculpt({ size: 1 }, [24.5, 24.5]);
  expect(land.update()).toBe(1);
  expect(meshesOf(land).filter((mesh) => !before.has(mesh))).toHaveLength(1);
  // Where four frames meet.
  sculpt({ size: 15, form: "box" }, [63.5, 63.5]);
  expect(land.update()).toBe(8);
  map.undo();
  expect([land.update(), land.update()]).toEqual([8, 0]);
});

test("after any edits the meshes are those of a fresh start, the patch holds them, and undo gives the base", () => {
  const level = hills(2, [18, 20, 18]);
  Object.assign(level.scene.frames[3], { rot: [0.1, 0.3, -0.1], scale: [1.4, 1, 1.4] });
  level.heightMaps.set(
    3,
    Float32Array.from({ length: 19 * 19 }, (_, corner) => (corner % 19) / 9),
  );
  const { map, land, bench, sculpt, put } = open(level);
  let seed = 11;
  const below = (most) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % most;
  };
  const fresh = shapeOf(land);
  for (let step = 0; step < 30; step++) {
    const brush = {
      mode: ["carve", "fill", "paint"][below(3)],
      form: ["box", "sphere"][below(2)],
      size: 1 + below(6),
      material: below(64),
    };
    sculpt(brush, [4.3 + below(28), 4.3 + below(28)], [4.3 + below(28), 4.3 + below(28)]);
    put(placeables[below(7)], [below(30), below(9), below(30)]);
    if (below(4) === 0) bench[["duplicate", "remove"][below(2)]]();
    if (below(4) === 0)
      bench.edit("Raise", () => dabSurround(map, bench.tools.get().surroundBrush, below(100), below(100)));
    if (below(5) === 0) map.undo();
    land.update();
  }
  const [edited, patch] = [shapeOf(land), diffLevels(level, map.level)];
  expect(edited).toEqual(shapeOf(new Land(map)));
  const rebuilt = applyPatch(level, patch);
  expect([rebuilt.voxels, rebuilt.surround, rebuilt.scene.objects]).toEqual([
    map.voxels,
    map.level.surround,
    map.scene.objects,
  ]);
  expect(rebuilt.scene.details.map(({ name, pos }) => [name, pos])).toEqual(
    map.scene.details.map(({ name, pos }) => [name, pos]),
  );

  while (map.progress.get().undo) map.undo();
  expect([diffLevels(level, map.level).ops, shapeOf(land)]).toEqual([[], fresh]);
  while (map.progress.get().redo) map.redo();
  expect(diffLevels(level, map.level)).toEqual(patch);
});

test("500 steps can be undone, and what is left is not mistaken for the level as it was opened", () => {
  const { map } = open();
  for (let level = 1; level <= 503; level++) map.change("Water", { water: { level } });
  for (let step = 0; step < 600; step++) map.undo();
  expect([mostSteps, map.scene.water.level, map.progress.get().version]).toEqual([500, 3, 3]);
  map.change("Water", { water: { level: 0 } });
  expect(map.progress.get()).toEqual({ version: 504, undo: "Water", redo: undefined });
});

test("carving crosses frames, and filling and painting stay in the first", () => {
  for (const [mode, frames] of Object.entries({ carve: [3, 4], fill: [3], paint: [3] })) {
    const { sculpt, changed } = open();
    sculpt({ mode, size: 3, material: 9 }, [6.5, 3.5], [8.5, 3.5]);
    expect(changed()).toEqual(frames);
  }
});

test("a brush covers its size, and matching the column takes the material beside it", () => {
  const { map, hitAt, sculpt } = open(hills(1, [16, 40, 16]));
  const solids = () => map.voxels.get(3).filter(isSolid).length;
  const [before, { cell }] = [solids(), hitAt(8.5, 8.5)];
  const over = () => materialOf(map.voxels.get(3)[voxelIndex([16, 40, 16], 8, cell[1] + 1, 8)]);
  sculpt({ mode: "fill", size: 1, material: 9 }, [8.5, 8.5]);
  expect([solids() - before, over()]).toEqual([1, 9]);
  map.undo();
  sculpt({ mode: "fill", size: 1, material: 9, matchColumn: true }, [8.5, 8.5]);
  expect([solids() - before, over()]).toEqual([1, 0]);

  for (const [form, size, count] of [
    ["box", 4, 64],
    ["box", 5, 125],
    ["sphere", 3, 19],
  ]) {
    const { map, land } = open(hills(1, [16, 40, 16]));
    new Stroke(map, land.pieces, { mode: "carve", form, size }).dab({ frame: 3, cell: [8, 5, 8], facing: [0, 1, 0] });
    expect(before - map.voxels.get(3).filter(isSolid).length).toBe(count);
  }
});

test("a stroke that a patch could not hold, or that is outside every frame, is refused and changes nothing", () => {
  const level = hills(1, [31, 31, 31]);
  level.voxels.set(
    3,
    level.voxels.get(3).map((_, index) => filled(index % 2)),
  );
  const { map, sculpt, changed } = open(level);
  sculpt({ size: 15, form: "box" }, [8.5, 8.5], [22.5, 22.5]);
  sculpt({ mode: "fill", size: 1 }, [8.5, 8.5]);
  expect(refusals).toEqual([
    expect.stringContaining("Hill0 would have more than 2000 runs"),
    expect.stringContaining("inside one of the level's frames"),
  ]);
  expect([changed(), map.progress.get().undo]).toEqual([[], undefined]);
});

test("things are named, paired and limited as the formats ask, in the folder's own space", () => {
  const level = hills(1, [4, 4, 4]);
  level.scene.frames[1].pos = [10, 0, 0];
  const { map, bench, put } = open(level);
  for (const placing of [...placeables, "telepad", "minefactory", "spawn"]) put(placing);
  expect([bench.selected.pos, placeOf(map, bench.selected)]).toEqual([
    [-9, 2, 3],
    [1, 2, 3],
  ]);
  bench.duplicate();
  bench.edit("Regroup", () => alterObject(map, { knot: "TP_1_1", type: "telepad", group: 8 }));
  for (const name of ["Telepad", "CRATE_0", "é", ""]) bench.edit("Rename", () => alter(map, bench.selected, { name }));
  bench.edit("Rename", () => alter(map, bench.selected, { name: "VISIBLE_Rock", resource: "CAMELOT1" }));
  bench.duplicate();
  bench.set({ selected: map.scene.details.find(({ name }) => name === "TRIG_0").id });
  bench.duplicate();
  bench.duplicate();
  bench.remove();

  const { details, objects } = checkScene(listSurround(map.level));
  expect(details.map(({ name }) => name).join(" ")).toBe(
    "WORM0 mine oildrum CRATE_0 TRIG_0 minefactory TP_1_0 TP_8_0 WORM1 VISIBLE_Rock TRIG_1",
  );
  expect(objects.at(-1)).toMatchObject({ knot: "TRIG_1", trigger: { index: 1 } });
  expect(refusals.join("\n")).toMatch(
    /^.*one mine factory.*\n.*named telepad.*\n.*knot of an object.*\n.*ASCII.*\n.*ASCII.*\nScenery cannot be duplicated.$/,
  );
});

test("the surround is raised, smoothed, flattened and lowered within the radius, and stays between 0 and 1", () => {
  const { map } = open();
  const dab = (mode, rest = {}) => {
    dabSurround(map, { mode, radius: 3, strength: 1, height: 0.4, ...rest }, 1, 50);
    return heightAt(map, 1, 50);
  };
  expect(Array.from({ length: 7 }, () => dab("raise", { radius: 1 })).at(-1)).toBe(1);
  expect([dab("smooth"), dab("flatten"), dab("lower"), dab("lower"), dab("lower")]).toEqual(
    [0.2, 0.4, 0.2, 0, 0].map((value) => expect.closeTo(value)),
  );
  expect([heightAt(map, 4, 50), heightAt(map, 99, 49), map.scene.hmp.mode]).toEqual([0, 0, "paint"]);
});
