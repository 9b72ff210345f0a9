import { ApiError, type Table, within } from "@melange/sandbox";
import { limits } from "./limits.ts";

/** The numbers of a vertex: position, normal and texture coordinate, and then perhaps a colour. */
export const strides = { pnt: 8, pntc: 12 } as const;
export type VertexFormat = keyof typeof strides;

/** Triangles whose numbers are all finite, and whose indices are all in range. */
export interface Geometry {
  readonly stride: number;
  readonly vertices: Float32Array<ArrayBuffer>;
  /** From 0. */
  readonly indices: Uint16Array<ArrayBuffer>;
}

export const vertexCount = ({ vertices, stride }: Geometry): number => vertices.length / stride;
export const bytesOf = ({ vertices, indices }: Geometry): number => vertices.byteLength + indices.byteLength;

/** Throws unless lists of these lengths can be a mesh. */
export function checkLengths(numbers: number, indices: number, stride: number): void {
  if (numbers === 0 || numbers % stride !== 0) {
    throw new ApiError(`verts: ${stride} numbers for each vertex expected, got ${numbers} in all`);
  }
  if (numbers > limits.meshVertices * stride) {
    throw new ApiError(`verts: at most ${limits.meshVertices} vertices expected, got ${numbers / stride}`);
  }
  if (indices === 0 || indices % 3 !== 0)
    throw new ApiError(`idx: 3 for each triangle expected, got ${indices} in all`);
  if (indices > limits.meshIndices) throw new ApiError(`idx: at most ${limits.meshIndices} expected, got ${indices}`);
}

export function readNumbers(name: string, list: Table, target: Float32Array): void {
  try {
    list.numbers(target);
  } catch (error) {
    throw within(name, error);
  }
}

export function checkVertices(vertices: Float32Array, stride: number): void {
  for (let at = 0; at < vertices.length; at++) {
    if (Number.isFinite(vertices[at])) continue;
    throw new ApiError(`verts: finite numbers expected, got ${vertices[at]} in vertex ${Math.floor(at / stride) + 1}`);
  }
}

/** A mod counts vertices from 1. An index out of range would have the driver read the game's memory. */
export function convertIndices(given: Float32Array, geometry: Geometry): void {
  const { indices } = geometry;
  const count = vertexCount(geometry);
  for (let at = 0; at < indices.length; at++) {
    const index = given[at] as number;
    if (!(index >= 1 && index <= count && (index | 0) === index)) {
      throw new ApiError(
        `idx: integers from 1 to ${count} expected, got ${index} in triangle ${Math.floor(at / 3) + 1}`,
      );
    }
    indices[at] = index - 1;
  }
}
