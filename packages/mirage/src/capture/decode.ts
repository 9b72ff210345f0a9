import { loggedWords, type Records } from "../trace/records.ts";
import type { Value } from "./format.ts";
import { type ParamKind, type Registry, type Scalar, signatureOf, wordsOf } from "./registry-format.ts";

export interface Arguments {
  readonly args: Value[];
  readonly text: string;
  readonly raw?: true;
  readonly truncated?: true;
}

const readers: Record<Scalar, (view: DataView, at: number) => number> = {
  i8: (view, at) => view.getInt8(at),
  u8: (view, at) => view.getUint8(at),
  i16: (view, at) => view.getInt16(at, true),
  u16: (view, at) => view.getUint16(at, true),
  i32: (view, at) => view.getInt32(at, true),
  u32: (view, at) => view.getUint32(at, true),
  i64: (view, at) => Number(view.getBigInt64(at, true)),
  u64: (view, at) => Number(view.getBigUint64(at, true)),
  f32: (view, at) => view.getFloat32(at, true),
  f64: (view, at) => view.getFloat64(at, true),
};

/** JSON has no NaN and no infinity. */
export function floatValue(value: number, digits = 9): Value {
  if (Number.isFinite(value)) return Number(value.toPrecision(digits));
  if (Number.isNaN(value)) return "nan";
  return value > 0 ? "inf" : "-inf";
}

export function readScalar(type: Scalar, view: DataView, at: number): Value {
  const value = readers[type](view, at);
  return type.startsWith("f") ? floatValue(value) : value;
}

export const upperHex = (value: number): string => `0x${value.toString(16).toUpperCase()}`;
export const addressText = (value: number): string => `0x${value.toString(16)}`;

function enumText({ names, groups }: Registry, value: number, group: string | undefined): string {
  const name = (group && groups[group]?.[value]) ?? names[value];
  return name ? `GL_${name}` : upperHex(value);
}

function decodeOne(registry: Registry, kind: ParamKind, view: DataView, at: number, group?: string): [Value, string] {
  const word = view.getUint32(at, true);
  switch (kind) {
    case "enum":
      return [word, enumText(registry, word, group)];
    case "bitfield":
      return [word, upperHex(word)];
    case "boolean":
      // A caller need only set the low byte.
      return [word & 0xff, ["GL_FALSE", "GL_TRUE"][word & 0xff] ?? String(word & 0xff)];
    case "pointer":
      return [addressText(word), word === 0 ? "NULL" : addressText(word)];
    case "f32":
    case "f64":
      return [readScalar(kind, view, at), String(floatValue(readers[kind](view, at), 6))];
    case "i64":
      return [readScalar(kind, view, at), String(view.getBigInt64(at, true))];
    case "u64":
      return [readScalar(kind, view, at), String(view.getBigUint64(at, true))];
    default:
      return [readScalar(kind, view, at), String(readScalar(kind, view, at))];
  }
}

/** The arguments of the call that `record` is at. */
export function decodeArguments(registry: Registry, name: string, record: Records): Arguments {
  const signature = signatureOf(registry, name);
  if (!signature) {
    return { args: Array.from({ length: loggedWords }, (_, word) => record.word(word)), text: "", raw: true };
  }
  const args: Value[] = [];
  const texts: string[] = [];
  let word = 0;
  for (const [index, kind] of signature.params.entries()) {
    if (word + wordsOf(kind) > loggedWords) return { args, text: texts.join(", "), truncated: true };
    const [value, text] = decodeOne(registry, kind, record.view, record.offsetOf(word), signature.groups?.[index]);
    args.push(value);
    texts.push(text);
    word += wordsOf(kind);
  }
  return { args, text: texts.join(", ") };
}
