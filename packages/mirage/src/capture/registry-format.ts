export type Scalar = "i8" | "u8" | "i16" | "u16" | "i32" | "u32" | "i64" | "u64" | "f32" | "f64";
export type ParamKind = Scalar | "enum" | "bitfield" | "boolean" | "pointer";

/** The `const` pointer of a call whose length the registry states. */
export interface PayloadShape {
  /** The index of its parameter. */
  readonly pointer: number;
  /** It has `length` elements, times the parameter with the index `count` if there is one. */
  readonly length: number;
  readonly count?: number;
  readonly element: Scalar | "untyped";
}

export interface GlSignature {
  readonly params: readonly ParamKind[];
  /** By the index of an enum parameter. */
  readonly groups?: Readonly<Record<number, string>>;
  readonly payload?: PayloadShape;
}

/** `gl-registry.json`. */
export interface Registry {
  readonly functions: Readonly<Record<string, GlSignature>>;
  /** Desktop GL's enums, without `GL_`. */
  readonly values: Readonly<Record<string, number>>;
  /** The usual name of each value from 16 up. */
  readonly names: Readonly<Record<number, string>>;
  /** The names of lower values, which mean something else in each group. */
  readonly groups: Readonly<Record<string, Readonly<Record<number, string>>>>;
}

export const bytesOf = (type: Scalar | "untyped"): number => (type === "untyped" ? 1 : Number(type.slice(1)) / 8);

export const wordsOf = (kind: ParamKind): number => (kind.endsWith("64") ? 2 : 1);

/** Where on the stack a parameter starts. */
export function wordOf({ params }: GlSignature, index: number): number {
  return params.slice(0, index).reduce((words, kind) => words + wordsOf(kind), 0);
}

export function signatureOf({ functions }: Registry, name: string): GlSignature | undefined {
  return Object.hasOwn(functions, name) ? functions[name] : undefined;
}

/** The value of an enum, given without `GL_`. */
export function enumValue({ values }: Registry, name: string): number {
  const value = values[name];
  if (value === undefined) throw new RangeError(`OpenGL has no GL_${name}.`);
  return value;
}
