import { vec3 } from "gl-matrix";
import { BadInput } from "../errors.ts";
import type { Op, PlainOp, Region } from "./deform-script.ts";

export type Point = [x: number, y: number, z: number];
export type Box = readonly [low: Point, high: Point];

export interface Surface {
  readonly indices: Uint32Array;
  /** -1 if its normals face the side from which its triangles run clockwise. */
  readonly winding: number;
}

const each = (value: (axis: 0 | 1 | 2) => number): Point => [value(0), value(1), value(2)];
const smooth = (part: number): number => part * part * (3 - 2 * part);
const along = (point: Point, direction: Point, distance: number): Point =>
  each((axis) => point[axis] + direction[axis] * distance);

export function boxOf(points: readonly Point[]): Box {
  const extreme = (pick: typeof Math.min): Point => points.reduce((a, b) => each((axis) => pick(a[axis], b[axis])));
  return [extreme(Math.min), extreme(Math.max)];
}

/** Weighted by area. `welded`, the vertices at one place share theirs, so that a seam stays shut. */
export function normalsOf(points: readonly Point[], { indices, winding }: Surface, welded: boolean): Point[] {
  const byPlace = new Map<string, Point>();
  const sums = points.map((point) => {
    const sum = (welded && byPlace.get(String(point))) || each(() => 0);
    if (welded) byPlace.set(String(point), sum);
    return sum;
  });
  for (let first = 0; first < indices.length; first += 3) {
    const corners = [...indices.subarray(first, first + 3)];
    const [a, b, c] = corners.map((index) => points[index]) as [Point, Point, Point];
    const face = vec3.cross([], vec3.sub([], b, a), vec3.sub([], c, a));
    for (const index of corners) vec3.scaleAndAdd(sums[index] as Point, sums[index] as Point, face, winding);
  }
  return sums.map((sum) => vec3.normalize([], sum) as Point);
}

/** From -1 to 1, smooth between whole coordinates. */
function noiseAt(point: Point, seed: number): number {
  let sum = 0;
  for (let corner = 0; corner < 8; corner++) {
    let [hash, share] = [seed, 1];
    for (const [axis, value] of point.entries()) {
      const [cell, side] = [Math.floor(value), (corner >> axis) & 1];
      share *= side ? smooth(value - cell) : 1 - smooth(value - cell);
      hash = Math.imul(hash ^ (hash >>> 15) ^ Math.imul(cell + side, 0x2545_f491), 0x7feb_352d) + 0x632b_e5ab;
    }
    sum += share * (Math.imul(hash ^ (hash >>> 16), 0x6c07_8965) / 2 ** 31);
  }
  return sum;
}

function bend(points: readonly Point[], op: Extract<PlainOp, { op: "bend" }>, [low, high]: Box): Point[] {
  const up = "xyz".indexOf(op.axis) as 0 | 1 | 2;
  const side = (op.dir ? "xyz".indexOf(op.dir) : (up + 1) % 3) as 0 | 1 | 2;
  if (side === up) throw new BadInput("a bend's dir must differ from its axis");
  const pivot = op.about ?? each((axis) => (axis === up ? low[axis] : (low[axis] + high[axis]) / 2));
  const length = op.length ?? high[up] - pivot[up];
  const radius = length / ((op.amount * Math.PI) / 180);
  if (length <= 0 || op.amount === 0) return [...points];
  return points.map((point) => {
    const height = point[up] - pivot[up];
    if (height <= 0) return point;
    // Slid to where the arc starts, but for what lies past its end, and turned about the arc's centre.
    const [angle, beyond] = [Math.min(height, length) / radius, Math.max(height - length, 0)];
    const outwards = point[side] - pivot[side] - radius;
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    const turned = point.with(up, pivot[up] + beyond * cos - outwards * sin);
    return turned.with(side, pivot[side] + radius + beyond * sin + outwards * cos) as Point;
  });
}

function inRegion(points: readonly Point[], { box, falloff, then: ops }: Region, surface: Surface): Point[] {
  const numbers = box.flat();
  const [low, high] = boxOf([numbers.slice(0, 3) as Point, numbers.slice(3) as Point]);
  const moved = ops.reduce((now, op) => applyOp(now, op, surface, [low, high]), points);
  return points.map((point, index) => {
    const distance = Math.hypot(...each((axis) => Math.max(low[axis] - point[axis], point[axis] - high[axis], 0)));
    if (distance > 0 && distance >= falloff) return point;
    return vec3.lerp([], point, moved[index] as Point, distance > 0 ? smooth(1 - distance / falloff) : 1) as Point;
  });
}

/** `bounds` gives the pivots that an op leaves out. */
export function applyOp(points: readonly Point[], op: Op, surface: Surface, bounds: Box): Point[] {
  const outwards = (distance: (point: Point) => number): Point[] =>
    normalsOf(points, surface, true).map((normal, at) =>
      along(points[at] as Point, normal, distance(points[at] as Point)),
    );
  switch (op.op) {
    case "translate":
      return points.map((point) => along(point, op.t, 1));
    case "scale": {
      const pivot = op.about ?? each((axis) => (bounds[0][axis] + bounds[1][axis]) / 2);
      const factors = each((axis) => (typeof op.s === "number" ? op.s : op.s[axis]));
      return points.map((point) => each((axis) => pivot[axis] + (point[axis] - pivot[axis]) * factors[axis]));
    }
    case "push":
      return outwards(() => op.dist);
    case "noise": {
      const noise = (point: Point, stream = 0): number =>
        noiseAt(
          each((axis) => point[axis] * op.freq),
          op.seed * 3 + stream,
        );
      if (op.mode === "normal") return outwards((point) => noise(point) * op.amp);
      return points.map((point) =>
        along(
          point,
          each((axis) => noise(point, axis)),
          op.amp,
        ),
      );
    }
    case "bend":
      return bend(points, op, bounds);
    case "region":
      return inRegion(points, op, surface);
  }
}
