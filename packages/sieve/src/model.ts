import type { Schema } from "./schema/schema.ts";

/** A NaN by its bytes, since a JavaScript number need not keep which NaN it is. */
export class ExactNaN {
  readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  valueOf(): number {
    return Number.NaN;
  }
}

/** A list of numbers or of vectors. Vectors lie flat, component after component. */
export type NumberList =
  Uint8Array | Int8Array | Uint16Array | Int16Array | Uint32Array | Int32Array | Float32Array | Float64Array;

/** A reference is the object itself or null, a GUID is hex, one vector is an array, and a 64-bit integer a bigint. */
export type Value = number | bigint | boolean | string | null | ExactNaN | XomObject | NumberList | Value[] | Fields;

export interface Fields {
  [name: string]: Value;
}

/** Why an object has no fields. Without `bytes` it lies in the file's tail. */
export interface Undecoded {
  readonly reason: string;
  /** Everything after its `CTNR`. */
  readonly bytes?: Uint8Array;
}

export class XomObject {
  /** The class's full name. */
  type: string;
  fields: Fields;
  internalFlags = 0;
  userFlags = 0;
  undecoded: Undecoded | undefined = undefined;

  constructor(type: string, fields: Fields) {
    this.type = type;
    this.fields = fields;
  }
}

/** A class as one file lists it. */
export interface TypeRecord {
  /** The full name, which objects carry. Unique within a file. */
  readonly className: string;
  /** The name as stored, which is cut to 31 characters. */
  readonly name: string;
  readonly version: number;
  /** 32 hex digits, in the file's byte order. */
  readonly guid: string;
  readonly reserved?: number;
  /** All 32 bytes of the name, if its padding is not zeros. */
  readonly rawName?: Uint8Array;
}

export interface Header {
  readonly version: Uint8Array;
  readonly reserved08: Uint8Array;
  readonly reserved24: Uint8Array;
  readonly guidRecord: readonly number[];
  readonly schemaRecord: readonly number[];
}

export interface XomFile {
  readonly schema: Schema;
  readonly header: Header;
  types: TypeRecord[];
  /** By id. Writing appends the strings that are missing. */
  strings: string[];
  /** Writing groups them by class and numbers them, so new ones are simply pushed. */
  objects: XomObject[];
  root: XomObject | null;
  /** The string table's bytes, if they are not in the usual order. */
  rawStrings?: Uint8Array;
  /** The rest of the file, from the first object whose end could not be found. */
  tail?: Required<Undecoded>;
  /** Bytes after the last object. */
  trailer?: Uint8Array;
  /** Objects that must keep their numbers, because undecoded bytes may refer to them. */
  pinned?: readonly XomObject[];
}

export const limits = { fileBytes: 512 * 2 ** 20, objects: 4_000_000, types: 4096 } as const;

/** Each object's number, counted from 1. */
export function numbersOf(objects: readonly XomObject[]): Map<XomObject, number> {
  const numbers = new Map<XomObject, number>();
  for (const object of objects) numbers.set(object, numbers.size + 1);
  return numbers;
}
