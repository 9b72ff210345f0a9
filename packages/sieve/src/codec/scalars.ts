import { ValueProblem } from "../errors.ts";
import { Float, isRecord, type Json } from "../json/text.ts";
import { ExactNaN, XomObject } from "../model.ts";
import type { ScalarType } from "../schema/layout.ts";
import { fromHex, toHex } from "../text.ts";
import { type Codec, expected } from "./codec.ts";

export function hexBytes(json: unknown, size?: number): Uint8Array {
  const bytes = typeof json === "string" ? fromHex(json) : undefined;
  if (bytes && (size === undefined || bytes.length === size)) return bytes;
  throw expected(size === undefined ? "pairs of hex digits" : `${size * 2} hex digits`, json);
}

/** `lenient` also takes the other signedness, for enums, whose sign the engine does not record. */
function integer(size: 1 | 2 | 4, signed: boolean, lenient = false): Codec<number> {
  const span = 2 ** (size * 8);
  const [least, most] = [signed || lenient ? -span / 2 : 0, (signed ? span / 2 : span) - 1];
  const check = (value: unknown): number => {
    if (Number.isInteger(value) && (value as number) >= least && (value as number) <= most) return value as number;
    throw expected(`a whole number from ${least} to ${most}`, value);
  };
  return {
    size,
    read(from): number {
      const value = size === 4 ? from.u32() : size === 1 ? from.u8() : from.view.getUint16(from.take(2), true);
      return value > most ? value - span : value;
    },
    write(to, value): void {
      const number = check(value);
      if (size === 4) to.u32(number);
      else to.u8(number);
      if (size === 2) to.u8(number >> 8);
    },
    toJson: (value) => value,
    fromJson: check,
    blank: () => 0,
  };
}

function longInteger(signed: boolean): Codec<bigint> {
  const wrap = signed ? BigInt.asIntN : BigInt.asUintN;
  const check = (value: unknown): bigint => {
    const long = Number.isSafeInteger(value) ? BigInt(value as number) : value;
    if (typeof long === "bigint" && wrap(64, long) === long) return long;
    throw expected(`${signed ? "a signed" : "an unsigned"} whole number of 64 bits`, value);
  };
  return {
    size: 8,
    read: (from) => wrap(64, from.view.getBigUint64(from.take(8), true)),
    write(to, value): void {
      const place = to.reserve(8);
      to.view.setBigUint64(place, check(value), true);
    },
    toJson: (value) => value,
    fromJson: check,
    blank: () => 0n,
  };
}

function float(size: 4 | 8): Codec<number | ExactNaN> {
  const [key, List] = size === 4 ? ["f32", Float32Array] : ["f64", Float64Array];
  const check = (value: unknown): number => {
    if (typeof value !== "number") throw expected("a number", value);
    if (size === 8 || Number.isFinite(Math.fround(value)) || !Number.isFinite(value)) return value;
    throw expected("a number that fits a 32-bit float", value);
  };
  return {
    size,
    read(from): number | ExactNaN {
      const start = from.take(size);
      const value = size === 4 ? from.view.getFloat32(start, true) : from.view.getFloat64(start, true);
      return Number.isNaN(value) ? new ExactNaN(from.bytes.slice(start, start + size)) : value;
    },
    write(to, value): void {
      if (value instanceof ExactNaN && value.bytes.length === size) {
        to.bytes(value.bytes);
        return;
      }
      const place = to.reserve(size);
      if (size === 4) to.view.setFloat32(place, check(value), true);
      else to.view.setFloat64(place, check(value), true);
    },
    toJson(value): Json {
      if (value instanceof ExactNaN) return { [key]: toHex(value.bytes) };
      return Number.isFinite(value) ? new Float(value) : { [key]: toHex(new Uint8Array(new List([value]).buffer)) };
    },
    fromJson(json): number | ExactNaN {
      if (typeof json === "bigint") return check(Number(json));
      if (!isRecord(json)) {
        if (!Number.isFinite(check(json))) throw expected("a finite number", json);
        return json as number;
      }
      const bytes = hexBytes(json[key], size);
      const value = new List(bytes.buffer as ArrayBuffer)[0] as number;
      return Number.isNaN(value) ? new ExactNaN(bytes) : value;
    },
    blank: () => 0,
  };
}

function checkBool(value: unknown): boolean | number {
  if (typeof value === "boolean" || (typeof value === "number" && value === (value & 255))) return value;
  throw expected("true or false", value);
}

const bool: Codec<boolean | number> = {
  size: 1,
  read(from): boolean | number {
    const byte = from.u8();
    return byte > 1 ? byte : byte === 1;
  },
  write: (to, value) => to.u8(Number(checkBool(value))),
  toJson: (value) => value,
  fromJson: checkBool,
  blank: () => false,
};

function checkString(value: unknown): string {
  if (typeof value !== "string") throw expected("a string", value);
  return value;
}

const str: Codec<string> = {
  size: 1,
  read(from): string {
    const start = from.offset;
    const id = from.varint();
    const text = from.strings[id];
    if (text === undefined) throw new ValueProblem(`string ${id} is not among the ${from.strings.length}`, start);
    if (from.repeatedStrings.size > 0 && from.repeatedStrings.has(id)) {
      throw new ValueProblem(`string ${id} repeats an earlier one`, start, "inexact");
    }
    return text;
  },
  write: (to, value) => to.string(checkString(value)),
  toJson: (value) => value,
  fromJson: checkString,
  blank: () => "",
};

function numberOf(value: unknown, numbers: ReadonlyMap<XomObject, number>): number {
  if (value === null) return 0;
  if (!(value instanceof XomObject)) throw expected("an object or null", value);
  const number = numbers.get(value);
  if (number === undefined) throw new ValueProblem(`it refers to a ${value.type} that is not in this file`);
  return number;
}

const ref: Codec<XomObject | null> = {
  size: 1,
  read(from): XomObject | null {
    const start = from.offset;
    const number = from.varint();
    if (number <= from.objects.length) return number === 0 ? null : from.object(number - 1);
    throw new ValueProblem(`it refers to #${number}, but there are ${from.objects.length} objects`, start);
  },
  write: (to, value) => to.varint(numberOf(value, to.numbers)),
  toJson: (value, numbers) => ({ ref: numberOf(value, numbers) }),
  fromJson(json, objects): XomObject | null {
    const number = isRecord(json) ? json.ref : json;
    const object = number === 0 ? null : typeof number === "number" ? objects[number - 1] : undefined;
    if (object === undefined) throw expected(`{"ref": n} with n from 0 to ${objects.length}`, number ?? json);
    return object;
  },
  blank: () => null,
};

const guid: Codec<string> = {
  size: 16,
  read: (from) => toHex(from.copy(16)),
  write: (to, value) => to.bytes(hexBytes(value, 16)),
  toJson: (value) => value,
  fromJson: (json) => toHex(hexBytes(json, 16)),
  blank: () => "0".repeat(32),
};

export const scalars = {
  ...{ u8: integer(1, false), u16: integer(2, false), u32: integer(4, false), u64: longInteger(false) },
  ...{ i8: integer(1, true), i16: integer(2, true), i32: integer(4, true), i64: longInteger(true) },
  ...{ enum: integer(4, false, true), f32: float(4), f64: float(8), bool, str, ref, guid },
} satisfies Record<ScalarType, Codec>;
