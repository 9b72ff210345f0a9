import { ApiError, type Data, Float, float } from "@melange/sandbox";

export const numberTypes = {
  u8: Uint8Array,
  i8: Int8Array,
  u16: Uint16Array,
  i16: Int16Array,
  u32: Uint32Array,
  i32: Int32Array,
  f32: Float32Array,
  f64: Float64Array,
  ptr: Uint32Array,
} as const;

export type NumberType = keyof typeof numberTypes;

export const maxBytes = 1 << 20;

const isFloat = (type: NumberType): boolean => type === "f32" || type === "f64";

// A new `ArrayBuffer` for each value would cost several times the rest of a read or write.
const scratch = new ArrayBuffer(8);
const scratchBytes = new Uint8Array(scratch);
const views = Object.fromEntries(Object.entries(numberTypes).map(([type, View]) => [type, new View(scratch)]));

export function decodeNumbers(type: NumberType, bytes: Uint8Array): Data[] {
  const size = numberTypes[type].BYTES_PER_ELEMENT;
  const numbers: Data[] = [];
  for (let at = 0; at < bytes.length; at += size) {
    for (let index = 0; index < size; index++) scratchBytes[index] = bytes[at + index] as number;
    const number = views[type]?.[0] as number;
    numbers.push(isFloat(type) ? float(number) : number);
  }
  return numbers;
}

export function bytesOf(type: NumberType, number: number): Uint8Array {
  views[type]?.fill(number, 0, 1);
  return scratchBytes.slice(0, numberTypes[type].BYTES_PER_ELEMENT);
}

/** An integer keeps its low bits, as in C. */
export function encodeNumber(type: NumberType, value: Data): Uint8Array {
  let number = value instanceof Float ? value.value : value;
  if (typeof number === "bigint") number = Number(isFloat(type) ? number : BigInt.asUintN(32, number));
  if (typeof number !== "number") throw new ApiError(`a number expected for ${type}`);
  if (!isFloat(type) && !Number.isInteger(number)) throw new ApiError(`an integer expected for ${type}, got ${number}`);
  return bytesOf(type, number);
}

const isByte = (item: Data): boolean => typeof item === "number" && item === (item & 255);

/** A string, or from TypeScript also an array of bytes. */
export function encodeBytes(value: Data, terminated: boolean): Uint8Array {
  const isBytes = value instanceof Uint8Array || (Array.isArray(value) && value.every(isByte));
  if (!isBytes && typeof value !== "string") throw new ApiError("a string or a list of bytes expected");
  const bytes = Buffer.from(value as string);
  if (bytes.length > maxBytes) throw new ApiError(`at most ${maxBytes >> 20} MB can be passed at once`);
  const result = new Uint8Array(bytes.length + Number(terminated));
  result.set(bytes);
  return result;
}

/** What an argument of a native call becomes: a word, or bytes to point at. `{f32 = 1}` is a float however whole. */
export function encodeArgument(value: Data): number | Uint8Array {
  if (value === undefined || value === null || typeof value === "boolean") return Number(value ?? 0);
  if (typeof value === "string" || value instanceof Uint8Array) return encodeBytes(value, true);
  const wrapped = value instanceof Map ? value.get("f32") : (value as { f32?: Data }).f32;
  const isWhole = typeof value === "bigint" || Number.isInteger(value);
  if (wrapped === undefined && typeof value === "object" && !(value instanceof Float)) {
    throw new ApiError("an argument must be an integer, a float, a boolean, a string or nil");
  }
  return decodeNumbers("u32", encodeNumber(isWhole ? "u32" : "f32", wrapped ?? value))[0] as number;
}
