import { mat4 } from "gl-matrix";
import type { Material } from "./material.ts";

/** A list of triangles, counter-clockwise seen from the front, with Y up. */
export interface Primitive {
  readonly name: string;
  readonly positions: Float32Array;
  readonly normals?: Float32Array;
  readonly texCoords?: Float32Array;
  readonly indices: Uint32Array;
  readonly material?: Material;
}

export interface MeshNode {
  readonly name: string;
  /** 16 numbers, column by column, relative to the parent. */
  readonly matrix: readonly number[];
  readonly primitives: readonly Primitive[];
  readonly children: readonly MeshNode[];
}

export const meshLimits = { nodes: 100_000, depth: 256, vertices: 65_535 } as const;

export const identity: readonly number[] = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

export const isIdentity = (matrix: readonly number[]): boolean =>
  matrix.every((value, index) => value === identity[index]);

/** A childless node for each primitive, with the product of the matrices above it. */
export function flattened(nodes: readonly MeshNode[], above: readonly number[] = identity): MeshNode[] {
  return nodes.flatMap((node) => {
    const matrix = mat4.multiply([], above, node.matrix) as number[];
    const own = node.primitives.map((part) => ({ name: part.name, matrix, primitives: [part], children: [] }));
    return [...own, ...flattened(node.children, matrix)];
  });
}

/** Why a primitive cannot be drawn, if it cannot. */
export function flawOf({ positions, normals, texCoords, indices }: Primitive): string | undefined {
  const count = positions.length / 3;
  if (indices.length % 3 !== 0) return `its ${indices.length} indices are not whole triangles`;
  if (indices.some((index) => index >= count)) return `an index is beyond its ${count} vertices`;
  if (normals && normals.length !== count * 3) return `it has ${normals.length / 3} normals for ${count} vertices`;
  if (texCoords && texCoords.length !== count * 2) return `it has ${texCoords.length / 2} UVs for ${count} vertices`;
  const allFinite = positions.every(Number.isFinite) && (texCoords?.every(Number.isFinite) ?? true);
  return allFinite ? undefined : "a position or UV is not a finite number";
}
