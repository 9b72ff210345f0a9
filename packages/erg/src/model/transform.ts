// Where frames and details are, in map units.
import { mat4, vec3 } from "gl-matrix";
import type { Frame, Scene } from "./scene.ts";
import { sameVector, type Vec3 } from "./values.ts";

export const worldPerMapUnit = 20;

/** Sixteen numbers, column by column. */
export type Matrix = number[];

type Placement = Pick<Frame, "pos" | "rot" | "scale">;

const identity = (): Matrix => mat4.identity([]) as Matrix;

/** Translation, then the turns about z, y and x, then scale. */
export function localMatrix({ pos, rot, scale }: Placement): Matrix {
  const matrix = identity();
  mat4.translate(matrix, matrix, pos);
  mat4.rotateZ(matrix, matrix, rot[2]);
  mat4.rotateY(matrix, matrix, rot[1]);
  mat4.rotateX(matrix, matrix, rot[0]);
  mat4.scale(matrix, matrix, scale);
  return matrix;
}

/** From each frame's own space to the map's, by id. The root's transform does not count. */
export function frameMatrices({ frames }: Pick<Scene, "frames">): Map<number, Matrix> {
  const matrices = new Map<number, Matrix>();
  for (const frame of frames) {
    const above = matrices.get(frame.parent ?? 0);
    matrices.set(frame.id, above ? (mat4.multiply([], above, localMatrix(frame)) as Matrix) : identity());
  }
  return matrices;
}

export const toMap = (matrix: Matrix, point: Vec3): Vec3 => vec3.transformMat4([], point, matrix) as Vec3;

/** Undefined for a frame that has been flattened to nothing. */
export function toFrame(matrix: Matrix, point: Vec3): Vec3 | undefined {
  const inverse = mat4.invert([], matrix);
  return inverse ? toMap(inverse as Matrix, point) : undefined;
}

/** Only such a frame takes new details. */
export function isFolder({ size, rot, scale }: Pick<Frame, "size" | "rot" | "scale">): boolean {
  return sameVector(size, [1, 1, 1]) && sameVector(rot, [0, 0, 0]) && sameVector(scale, [1, 1, 1]);
}
