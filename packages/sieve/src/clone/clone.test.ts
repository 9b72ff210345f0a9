import * as fc from "fast-check";
import { mat4, quat, vec3 } from "gl-matrix";
import { describe, expect, test } from "vitest";
import { addMesh, addObject, fitted, newBundle, readMesh, readXom, refOf, refsOf, writeXom } from "../index.ts";
import { identity } from "../mesh/mesh.ts";
import { graphsOf } from "../mesh/read.ts";
import { cloneMesh, deform, imagesOf, parseDeformScript, treeLines, uvLayout } from "./index.ts";

const named = { name: "mine.Copy", section: 490 };
const first = (file, type) => file.objects.find((object) => object.type === type);
const node = (name, primitives, children = []) => ({ name, matrix: identity, primitives, children });

/** An octahedron of radius 2 whose triangles share no vertex, and a flat patch with two islands. */
function sample({ inward = false } = {}) {
  const tips = [
    [2, 0, 0],
    [-2, 0, 0],
    [0, 2, 0],
    [0, -2, 0],
    [0, 0, 2],
    [0, 0, -2],
  ];
  const corners = [0, 2, 4, 4, 2, 1, 1, 2, 5, 5, 2, 0, 4, 3, 0, 1, 3, 4, 5, 3, 1, 0, 3, 5];
  const positions = Float32Array.from((inward ? corners.toReversed() : corners).flatMap((tip) => tips[tip]));
  const ball = {
    name: "ball",
    positions,
    normals: positions.map((x) => x / 2),
    indices: Uint32Array.from(corners.keys()),
  };
  const picture = { width: 4, height: 2, channels: 3, pixels: new Uint8Array(24) };
  const patch = {
    ...{
      name: "patch",
      positions: Float32Array.from({ length: 21 }, (_, at) => at),
      indices: Uint32Array.of(0, 1, 2, 2, 1, 3, 4, 5, 6),
    },
    texCoords: Float32Array.of(0, 0.5, 0.5, 0.5, 0, 1, 0.5, 1, 0.75, 0, 1, 0, 1, 0.5),
    material: {
      name: "paint",
      colour: [1, 1, 1, 1],
      doubleSided: false,
      texture: { name: "p", picture, wrap: ["repeat", "repeat"] },
    },
  };
  const file = newBundle();
  const mesh = addMesh(file, "Sheep", [node("Wool", [ball], [node("Tag", [patch])])], { keepNodes: true });
  return { file, mesh };
}

function deformed(ops, options = {}) {
  const { file, mesh } = sample(options);
  const report = deform(file, mesh, parseDeformScript(JSON.stringify({ select: "BAL?", ops })));
  const { positions, normals } = readMesh(file, mesh)[0].children[0].primitives[0];
  const points = Array.from({ length: 24 }, (_, at) =>
    [...positions.subarray(3 * at, 3 * at + 3)].map((x) => Math.round(x * 1e3) / 1e3 + 0),
  );
  return { file, report, normals, places: [...new Set(points.map(String))].sort() };
}

describe("cloning", () => {
  test("takes a skin's bones, weights and clips, and nothing of another mesh", () => {
    const { file, mesh } = sample();
    const bone = addObject(file, "XBone", { Name: "hip" });
    const Geometry = first(file, "XIndexedTriangleSet");
    Geometry.fields.WeightSet = addObject(file, "XPaletteWeightSet", { WeightCount: 1, Weight: Float32Array.of(0.5) });
    const shape = addObject(file, "XSkinShape", { Name: "skin", Geometry, Bones: [bone] });
    first(file, "XInteriorNode").fields.Children.push(addObject(file, "XSkin", { Skeleton: bone, Children: [shape] }));
    const clips = {
      Guid: "5ce9bd3922e1194fa266d72a21d73d62",
      Graph: addObject(file, "XAnimClipLibrary", { Name: "c" }),
      Name: "c",
    };
    graphsOf(refOf(mesh, "GraphSet")!).push(clips);
    const count = file.objects.length;
    const other = addMesh(file, "Other", readMesh(file, mesh));

    const copy = readXom(writeXom(cloneMesh(file, mesh, named).file), { mode: "strict" });
    const [{ Graph, Name }] = graphsOf(copy.root!) as any;
    expect([copy.objects.length, Name, Graph.fields.SectionId, Graph.fields.Flags]).toEqual([
      count,
      "mine.Copy",
      490,
      8,
    ]);
    expect(refsOf(first(copy, "XSkinShape"), "Bones")).toEqual([refOf(first(copy, "XSkin"), "Skeleton")]);
    expect([...first(copy, "XPaletteWeightSet").fields.Weight]).toEqual([0.5]);
    expect(treeLines(copy, Graph).slice(-4)).toEqual([
      '        XShape "patch", 7 vertices, 3 triangles, shader "paint", image 0',
      '  XSkin ""',
      '    XSkinShape "skin", 24 vertices, 8 triangles',
      '    XBone "hip"',
    ]);
    expect(() => deform(copy, Graph, parseDeformScript('[{"op": "push", "dist": 1, "select": "skin"}]'))).toThrow(
      "share",
    );

    graphsOf(refOf(other, "GraphSet")!).push(clips);
    expect(() => cloneMesh(file, mesh, named)).toThrow(/Sheep > .*XAnimClipLibrary c is not this mesh's alone/);
    expect(cloneMesh(file, mesh, { ...named, allowShared: true }).file.objects).toHaveLength(count);
  });

  test("the layout has an island for each patch of triangles, with V running up", () => {
    const { file, mesh } = sample();
    const { islands, layout, layoutScale } = uvLayout(imagesOf(file, mesh)[0]);
    expect(islands).toMatchObject([
      { triangles: 2, vertices: 4, pixelBounds: [0, 0, 2, 1] },
      { triangles: 1, vertices: 3, pixelBounds: [3, 1, 4, 2] },
    ]);
    const at = (x, y) => [...layout.pixels.subarray(4 * (y * 512 + x)).subarray(0, 3)];
    expect([layoutScale, at(100, 0), at(100, 255), at(450, 255)]).toEqual([
      128,
      [255, 64, 64],
      [0, 0, 0],
      [48, 208, 48],
    ]);
  });

  test("a picture is averaged down, blended up and made opaque", () => {
    const grey = (...values) => ({
      width: values.length,
      height: 1,
      channels: 3,
      pixels: Uint8Array.from(values.flatMap((x) => [x, x, x])),
    });
    expect(fitted(grey(0, 90, 30), { width: 2, height: 1, channels: 3 })).toEqual(grey(30, 50));
    expect(fitted(grey(0, 100), { width: 4, height: 1, channels: 3 })).toEqual(grey(0, 25, 75, 100));
    expect([...fitted(grey(7), { width: 1, height: 1, channels: 4 }).pixels]).toEqual([7, 7, 7, 255]);
  });

  test("a node's stored parts make its matrix", async () => {
    const angle = fc.oneof(fc.integer({ min: -180, max: 180 }), fc.constantFrom(90, -90));
    const holds = fc.property(fc.tuple(angle, angle, angle), fc.constantFrom(2, -3), ([x, y, z], stretch) => {
      const matrix = mat4.fromRotationTranslationScale([], quat.fromEuler([], x, y, z), [1, 2, 3], [1, stretch, 0.5]);
      const { file, mesh } = sample();
      const turned = addMesh(file, "Turned", [{ ...readMesh(file, mesh)[0], matrix }], { keepNodes: true });
      // With no matrix of its own, a transform is read from its parts.
      first(file, "XTransform").fields.Matrix = [1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0];
      expect(readMesh(file, turned)[0].matrix).toEqual(matrix.map((value) => expect.closeTo(value, 4)));
    });
    await fc.assert(holds, { seed: 1 });
  });
});

describe("deforming", () => {
  test("scales about the centre, and follows with bounds and normals", () => {
    const { file, places, report, normals } = deformed([
      { op: "translate", t: [1, 0, 0] },
      { op: "scale", s: [2, 1, 1] },
    ]);
    expect(places).toEqual(["-3,0,0", "1,-2,0", "1,0,-2", "1,0,2", "1,2,0", "5,0,0"]);
    expect(report).toEqual([{ name: "ball", vertices: 24, moved: 24, furthest: 3 }]);
    expect(first(file, "XIndexedTriangleSet").fields.BoundBox).toEqual([-3, -2, -2, 5, 2, 2]);
    expect([...normals!.subarray(0, 3)]).toEqual([1 / 3, 2 / 3, 2 / 3].map((value) => expect.closeTo(value)));
  });

  test.each([false, true])("pushes outwards with the seams shut (clockwise: %s)", (inward) => {
    expect(deformed([{ op: "push", dist: 1 }], { inward }).places).toEqual([
      "-3,0,0",
      "0,-3,0",
      "0,0,-3",
      "0,0,3",
      "0,3,0",
      "3,0,0",
    ]);
  });

  test("bends through an arc, and goes on straight", () => {
    // A quarter of a circle of radius 2 / pi, and then 3 along x.
    const { places } = deformed([{ op: "bend", amount: 90, dir: "x", length: 1 }]);
    expect(places).toEqual(expect.arrayContaining(["0,-2,0", "3.637,-1.363,0"]));
  });

  test("a region fades out", () => {
    const region = (falloff) =>
      JSON.parse(
        `{"op": "region", "box": [9, 9, 9, -9, 1, -9], "falloff": ${falloff}, "then": [{"op": "translate", "t": [0, 4, 0]}]}`,
      );
    expect(deformed([region(0)]).report[0].moved).toBe(4);
    expect(deformed([region(2)]).places).toEqual(expect.arrayContaining(["0,6,0", "2,2,0", "0,-2,0"]));
  });

  test("noise is repeatable, within its amplitude, and tears nothing", async () => {
    const holds = fc.property(fc.integer(), fc.constantFrom("normal", "vector"), (seed, mode) => {
      const run = (seed) => deformed([{ op: "noise", amp: 0.5, freq: 0.7, seed, mode }]);
      const { places, report } = run(seed);
      expect([places.length, report[0].furthest <= vec3.length([0.5, 0.5, 0.5])]).toEqual([6, true]);
      expect([String(run(seed).places), String(run(seed + 1).places) === String(places)]).toEqual([
        String(places),
        false,
      ]);
    });
    await fc.assert(holds, { seed: 1, numRuns: 25 });
  });

  test.each([
    [[], "it has no ops"],
    [[{ op: "twist" }], "ops.0.op"],
    [[{ op: "push", distance: 1 }], "ops.0.dist"],
    [[{ op: "push", dist: 1, select: "horn(*" }], "no shape or node is called horn(*"],
    [[{ op: "bend", amount: 1, dir: "y" }], "must differ"],
    [
      [
        { op: "push", dist: 1 },
        { op: "scale", s: 1e39 },
      ],
      "ops.1: it leaves a vertex of ball",
    ],
  ])("refuses %j, and changes nothing", (ops, message) => {
    const { file, mesh } = sample();
    expect(() => deform(file, mesh, parseDeformScript(JSON.stringify(ops)))).toThrow(message);
    expect(writeXom(file)).toEqual(writeXom(sample().file));
  });
});
