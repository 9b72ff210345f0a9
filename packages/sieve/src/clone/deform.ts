import { vec3 } from "gl-matrix";
import { BadInput } from "../errors.ts";
import { nameOf, refOf, vectorOf } from "../fields.ts";
import type { XomFile, XomObject } from "../model.ts";
import { applyOp, boxOf, normalsOf, type Point, type Surface } from "./deform-ops.ts";
import type { DeformScript } from "./deform-script.ts";
import { nodesOf, type Shape, shapesOf } from "./parts.ts";

export interface DeformedShape {
  readonly name: string;
  readonly vertices: number;
  readonly moved: number;
  readonly furthest: number;
}

/** One list of vertices, and the shapes that draw it. */
interface Target extends Surface {
  readonly shapes: readonly [Shape, ...Shape[]];
  readonly before: readonly Point[];
  points: readonly Point[];
}

const pointsOf = (values: Float32Array): Point[] =>
  Array.from({ length: values.length / 3 }, (_, index) => [...values.subarray(index * 3, index * 3 + 3)] as Point);

function targetOf(shapes: Target["shapes"]): Target {
  const { positions, normals, indices } = shapes[0].primitive;
  const before = pointsOf(positions);
  const computed = normalsOf(before, { indices, winding: 1 }, false);
  const stored = normals ? pointsOf(normals) : [];
  const agreement = stored.reduce((sum, normal, index) => sum + (vec3.dot(normal, computed[index] as Point) || 0), 0);
  return { shapes, before, points: before, indices, winding: agreement < 0 ? -1 : 1 };
}

function pick(targets: readonly Target[], globs: readonly string[]): Target[] {
  const escaped = globs.map((glob) =>
    glob
      .replace(/[^\w*?]/g, "\\$&")
      .replaceAll("?", ".")
      .replaceAll("*", ".*"),
  );
  const pattern = new RegExp(`^(${escaped.join("|")})$`, "is");
  const matches = ({ node, above }: Shape): boolean =>
    [node, ...above].some((each) => pattern.test(nameOf(each) ?? ""));
  const picked = targets.filter(({ shapes }) => shapes.some(matches));
  if (picked.length === 0) throw new BadInput(`no shape or node is called ${globs.join(" or ")}; --tree lists them`);
  for (const { shapes } of picked) {
    const alike = ({ geometry }: Shape): boolean =>
      ["IndexSet", "NormalSet"].every((field) => refOf(geometry, field) === refOf(shapes[0].geometry, field));
    if (shapes.every((shape) => matches(shape) && alike(shape))) continue;
    const names = shapes.map(({ primitive }) => primitive.name).join(" and ");
    throw new BadInput(`${names} share their vertices, so they must be selected together and have the same triangles`);
  }
  return picked;
}

/** The artist's normals stay, but for those of the triangles that have moved. */
function store(target: Target): DeformedShape {
  const { shapes, before, indices } = target;
  const { name, positions, normals } = shapes[0].primitive;
  positions.set(target.points.flat());
  const points = pointsOf(positions);
  const distances = points.map((point, index) => vec3.distance(point, before[index] as Point));
  const computed = normalsOf(points, target, false);
  for (let first = 0; normals && first < indices.length; first += 3) {
    const corners = indices.subarray(first, first + 3);
    if (corners.every((index) => distances[index] === 0)) continue;
    for (const index of corners) if (computed[index]?.some(Boolean)) normals.set(computed[index], index * 3);
  }
  const moved = distances.filter(Boolean).length;
  if (moved > 0) for (const { geometry } of shapes) geometry.fields.BoundBox = boxOf(points).flat();
  return { name, vertices: points.length, moved, furthest: distances.reduce((a, b) => Math.max(a, b)) };
}

/** Moves a mesh's vertices, and leaves its triangles, UVs, weights and bones. If it throws, nothing has changed. */
export function deform(file: XomFile, mesh: XomObject, script: DeformScript): DeformedShape[] {
  const byVertices = Map.groupBy(shapesOf(file, mesh), ({ geometry }) => refOf(geometry, "CoordSet"));
  const targets = [...byVertices.values()].map((shapes) => targetOf(shapes as [Shape]));
  for (const [index, { op, select }] of script.entries()) {
    const picked = pick(targets, select);
    const bounds = boxOf(picked.flatMap(({ points }) => boxOf(points)));
    for (const target of picked) {
      target.points = applyOp(target.points, op, target, bounds);
      if (target.points.every((point) => point.every((value) => Number.isFinite(Math.fround(value))))) continue;
      throw new BadInput(`ops.${index}: it leaves a vertex of ${target.shapes[0].primitive.name} at no finite place`);
    }
  }
  const report = targets.filter(({ points, before }) => points !== before).map(store);
  const furthest = report.reduce((most, shape) => Math.max(most, shape.furthest), 0);
  for (const node of new Set(nodesOf(mesh).map(({ node }) => node))) {
    const sphere = vectorOf(node, "Bounds");
    // A radius of 0 or less has not been worked out.
    if ((sphere[3] ?? 0) > 0) node.fields.Bounds = sphere.with(3, (sphere[3] as number) + furthest);
  }
  return report;
}
