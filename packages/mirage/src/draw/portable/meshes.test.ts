import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { languages, png, setUp } from "./drawing.test-support.ts";

const corners = [0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0, 1, 0, 1];

describe.each(languages)("$file", ({ file, fn, list, local, nil, record, repeat }) => {
  const isLua = file === "main.lua";
  const print = isLua ? "print" : "console.log";
  const [verts, idx] = [list(...corners), list(1, 2, 3)];
  const withFirst = (value: string) => verts.replace("0", value);
  const large = isLua ? "big = {} for i = 1, 16384 * 8 do big[i] = 0 end" : "const big = new Float32Array(16384 * 8);";

  function run(inWorld: string, before = "") {
    const rig = setUp();
    const start = `${local} tex = wum.draw.texture("a.png"); ${local} kept = wum.draw.newMesh(${verts}, ${idx}); ${before}`;
    rig.host.load("demo", { [file]: `${start}; wum.draw.on("world", ${fn(inWorld)})`, "a.png": png(1, 1) });
    return { ...rig, drawn: rig.frame().meshes, printed: () => rig.host.printed("demo") };
  }

  test("both forms are drawn in the order of the calls, placed and tinted", () => {
    const model = record({ pos: list(5, 6, 7), yaw: Math.PI / 2, scale: record({ x: 2, y: 3, z: 4 }) });
    const matrix = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 8, 9, 10, 1];
    const options = record({ color: '"#00ff00"', blend: '"additive"', format: '"pntc"' });
    const { drawn, host } = run(`wum.draw.mesh(kept, tex, ${model}, 0xff000080);
      wum.draw.mesh(${verts}, ${list(1, 2, 2, 2, 1, 1)}, 0, ${list(...matrix)}, ${options}); wum.draw.mesh(kept)`);
    expect(host.problems()).toEqual([]);
    // +Z turns to +X.
    const turned = [0, 0, -2, 0, 0, 3, 0, 0, 4, 0, 0, 0, 5, 6, 7, 1].map((value) => expect.closeTo(value));
    const mesh = { call: "mesh", stage: "world", mode: "alpha", vertices: 3, triangles: 1 };
    expect(drawn).toEqual([
      { ...mesh, at: [5, 6, 7], model: turned, color: "#ff000080", texture: "a.png" },
      { ...mesh, at: [8, 9, 10], model: matrix, color: "#00ff00ff", mode: "additive", vertices: 2, triangles: 2 },
      { ...mesh, at: [0, 0, 0], model: expect.any(Array), color: "#ffffffff" },
    ]);
  });

  const badLists = [
    [verts, list(1, 2, 4), /integers from 1 to 3 expected, got 4 in triangle 1/],
    [verts, list(0, 1, 2), /from 1 to 3 expected, got 0/],
    [verts, list(1, 2, 2.5), /got 2.5/],
    [verts, list(1, 2, 65_537), /got 65537/],
    [verts, list(1, 2), /3 for each triangle/],
    [list(), idx, /8 numbers for each vertex/],
    [list(...corners, 1), idx, /8 numbers for each vertex expected, got 25/],
    [withFirst("0/0"), idx, /finite numbers expected, got NaN in vertex 1/],
    [withFirst("1e39"), idx, /finite numbers expected, got Infinity/],
    [withFirst("true"), idx, /verts.*item [01]: a number expected/],
    [verts, nil, /idx.*a list of numbers expected/],
  ] as const;
  test.each([
    ...badLists.flatMap(([v, i, message]) => ["mesh", "newMesh"].map((name) => [`${name}(${v}, ${i})`, message])),
    ["mesh(999999)", /999999 is not a mesh from this mod/],
    ["freeMesh(kept); wum.draw.mesh(kept)", /or has been freed/],
    ["mesh(kept, 99)", /99 is not a texture/],
    [`mesh(kept, wum.draw.texture("a.png", ${record({ layers: 1 })}))`, /texture array/],
    [`mesh(kept, tex, ${list(1, 2, 3)})`, /model: 16 numbers or .* got a list of 3/],
    [`mesh(kept, tex, ${record({ yaw: "1/0" })})`, /model: finite numbers/],
    [`mesh(kept, tex, ${nil}, "red")`, /color: "#RRGGBB"/],
    [`mesh(kept, tex, ${nil}, ${nil}, ${record({ color: 1 })})`, /opts: "color" is none of lit, /],
    [`mesh(kept, tex, ${nil}, ${nil}, ${record({ light: list(0, 0, 0) })})`, /opts: light: a direction/],
    [`mesh(kept, tex, ${nil}, ${nil}, ${record({ lit: 1 })})`, /opts: lit: a boolean/],
  ])("%s is an error", (call, message) => {
    const { host, drawn } = run(`wum.draw.${call}`);
    expect([host.problems(), drawn]).toEqual([[expect.stringMatching(message)], []]);
  });

  test("it draws only from a world callback", () => {
    expect(run("", "wum.draw.mesh(kept)").host.problems()).toEqual([expect.stringMatching(/only inside a "world"/)]);
  });

  test("a frame takes 256 calls or 131,072 vertices, and the next as many again", () => {
    const calls = run(
      `${repeat(255, "wum.draw.mesh(kept)")} ${repeat(2, `${print}(wum.draw.mesh(${verts}, ${idx}))`)}`,
    );
    expect([calls.printed(), calls.drawn.length, calls.frame().meshes.length]).toEqual([["true", "false"], 256, 256]);
    const vertices = run(repeat(9, `wum.draw.mesh(big, ${idx})`), large);
    expect([vertices.drawn.length, vertices.host.problems()]).toEqual([8, []]);
  });

  test("a mod keeps 64 meshes or 262,144 vertices, until it frees one or ends", () => {
    const make = (lists: string) => `wum.draw.newMesh(${lists}, ${idx})`;
    const attempt = (lists: string) =>
      isLua ? `print(${make(lists)});` : `try { console.log(${make(lists)}) } catch (e) { console.log(e.message) }`;
    const free = `${print}(wum.draw.freeMesh(kept));`;
    const expected = [/too many meshes$/, /true/, /false/, /^\d+$/].map((each) => expect.stringMatching(each));
    for (const [count, lists] of [
      [63, verts],
      [15, "big"],
    ] as const) {
      const { printed, drawing, host } = run(
        "",
        `${large} ${repeat(count, make(lists))} ${attempt(lists)} ${free} ${free} ${attempt(lists)}`,
      );
      expect(printed()).toEqual(expected);
      host.sandbox.unload("demo");
      expect(drawing.keptMeshes.handles.all).toEqual([]);
    }
  });

  test("whatever the indices, those that reach GL are in range", async () => {
    const index = fc.oneof(
      fc.integer({ min: 1, max: 3 }),
      fc.integer({ min: 1, max: 3 }),
      fc.double({ noNaN: true, noDefaultInfinity: true }),
    );
    const check = (indices: number[]) => {
      const { drawing } = run("", `wum.draw.newMesh(${verts}, ${list(...indices)})`);
      const isSound = indices.every((value) => [1, 2, 3].includes(Math.fround(value)));
      const kept = drawing.keptMeshes.handles.all.at(-1);
      expect(kept && [...kept.indices]).toEqual(isSound ? indices.map((value) => Math.fround(value) - 1) : undefined);
    };
    await fc.assert(fc.property(fc.array(index, { minLength: 3, maxLength: 3 }), check), { seed: 11, numRuns: 20 });
  });
});

function kept(file: string, code: string) {
  const { host, drawing } = setUp();
  host.load("demo", { [file]: code });
  return {
    problems: host.problems(),
    meshes: drawing.keptMeshes.handles.all.map(({ vertices, indices }) => [...vertices, ...indices]),
  };
}

test("TypeScript passes any typed array, which is copied, and cannot lie about its length", () => {
  const code = `const verts = Float64Array.of(${corners}); wum.draw.newMesh(verts, Uint16Array.of(9, 1, 2, 3).subarray(1)); verts.fill(7);`;
  expect(kept("main.ts", code)).toEqual({ problems: [], meshes: [[...corners, 0, 1, 2]] });
  const lie = 'wum.draw.newMesh(Object.defineProperty(new Float32Array(8), "length", { value: 16 }), [1, 1, 1])';
  expect(kept("main.ts", lie).problems).toEqual([expect.stringMatching(/item 8: a number expected/)]);
});

test("a Lua list may have been filled in any order", () => {
  const code = `local from, verts = {${corners}}, {} for i = 24, 1, -1 do verts[i] = from[i] end wum.draw.newMesh(verts, {1.0, 2, 3})`;
  expect(kept("main.lua", code)).toEqual({ problems: [], meshes: [[...corners, 0, 1, 2]] });
});

test("a getter that draws in the middle of a call spoils neither mesh", () => {
  const { host, drawing } = setUp();
  const code = `const idx = { length: 3, 0: 3, 1: 3, get 2() { wum.draw.mesh(new Float32Array(8), [1, 1, 1]); return 3; } };
    wum.draw.on("world", () => void wum.draw.mesh([${corners}], idx));`;
  host.load("demo", { "main.ts": code });
  drawing.call("world");
  const [inner, outer] = drawing.meshes.draws.map(({ geometry }) => geometry);
  expect([[...inner!.indices], [...outer!.vertices], Math.max(...outer!.indices)]).toEqual([[0, 0, 0], corners, 2]);
});
