import { GL } from "@melange/gl";

/** How a GLSL type is filled from registers of four floats. */
export interface UniformType {
  readonly components: number;
  /** How many registers one value takes. GLSL's `m[i]` is Cg's row i. */
  readonly columns: number;
  readonly isInteger: boolean;
  /** The GL function that sets it. */
  readonly setter: string;
}

const vector = (components: number, isInteger = false): UniformType => {
  return { components, columns: 1, isInteger, setter: `glUniform${components}${isInteger ? "i" : "f"}v` };
};
const matrix = (size: number): UniformType => {
  return { components: size, columns: size, isInteger: false, setter: `glUniformMatrix${size}fv` };
};

/** By GL's number for the type. GL lets a `bool` be set from floats. */
export const uniformTypes: ReadonlyMap<number, UniformType> = new Map([
  ...[0x1406, 0x8b50, 0x8b51, 0x8b52].map((type, index) => [type, vector(index + 1)] as const),
  ...[0x1404, 0x8b53, 0x8b54, 0x8b55].map((type, index) => [type, vector(index + 1, true)] as const),
  ...[0x8b56, 0x8b57, 0x8b58, 0x8b59].map((type, index) => [type, vector(index + 1)] as const),
  ...[0x8b5a, 0x8b5b, 0x8b5c].map((type, index) => [type, matrix(index + 2)] as const),
]);

export const sampler2D = 0x8b5e;

/** The types that a script can set a texture for: `sampler2D` and `sampler2DArray`. */
export const targetsOfSamplers: ReadonlyMap<number, number> = new Map([
  [sampler2D, GL.TEXTURE_2D],
  [0x8dc1, GL.TEXTURE_2D_ARRAY],
]);

/** From `sampler1D` to `sampler2DRectShadow`, and those that GLSL 1.30 adds round its unsigned vectors. */
export const isSampler = (type: number): boolean =>
  (type >= 0x8b5d && type <= 0x8b64) || (type >= 0x8dc0 && type <= 0x8dc5) || (type >= 0x8dc9 && type <= 0x8dd8);
