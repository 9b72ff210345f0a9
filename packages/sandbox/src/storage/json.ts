import { isUtf8 } from "node:buffer";
import { ApiError, type Data, Float, float } from "../api/data.ts";

// JSON has no bytes, so a byte of a Lua string that is not UTF-8 is written as the lone surrogate U+DC00 + its value.
const byteEscapes = 0xdc00;
const escapedByte = /([\udc80-\udcff])/u;

function escapeBytes(bytes: Uint8Array): string {
  const latin1 = Buffer.from(bytes).toString("latin1");
  return latin1.replace(/[\x80-\xff]/g, (byte) => String.fromCharCode(byteEscapes + byte.charCodeAt(0)));
}

function unescapeBytes(text: string): string | Uint8Array {
  if (text.isWellFormed()) return text;
  const parts = text.split(escapedByte);
  const bytes = Buffer.concat(
    parts.map((part, place) => (place % 2 ? Buffer.of(part.charCodeAt(0) - byteEscapes) : Buffer.from(part))),
  );
  return isUtf8(bytes) ? bytes.toString() : Uint8Array.from(bytes);
}

/** A key as it stands in the file. */
export function keyText(key: string | Uint8Array): string {
  return typeof key === "string" ? key : escapeBytes(key);
}

function numberText(value: number, isFloat: boolean): string {
  if (!Number.isFinite(value)) throw new ApiError(`${value} cannot be stored`);
  const text = Object.is(value, -0) && isFloat ? "-0" : String(value);
  return isFloat && !/[.e]/.test(text) ? `${text}.0` : text;
}

function membersText(entries: Iterable<readonly [Data, Data]>): string {
  const members: string[] = [];
  for (const [key, value] of entries) {
    if (typeof key !== "string" && !(key instanceof Uint8Array)) {
      throw new ApiError("a table that is not a sequence needs string keys");
    }
    if (value !== undefined) members.push(`${toJson(key)}:${toJson(value)}`);
  }
  return `{${members.join()}}`;
}

/** Unlike `JSON.stringify`, it keeps whole floats, 64-bit integers and bytes, and refuses what would not read back. */
export function toJson(value: Data): string {
  if (typeof value === "number") return numberText(value, Math.abs(value) > 2 ** 53);
  if (typeof value === "bigint") {
    if (value !== BigInt.asIntN(64, value)) throw new ApiError("an integer of more than 64 bits cannot be stored");
    return String(value);
  }
  if (typeof value !== "object" || value === null) return JSON.stringify(value ?? null);
  if (value instanceof Float) return numberText(value.value, true);
  if (value instanceof Uint8Array) return JSON.stringify(escapeBytes(value));
  if (Array.isArray(value)) return `[${value.map(toJson).join()}]`;
  return membersText(value instanceof Map ? value : Object.entries(value));
}

function revive(_key: string, value: unknown, context?: { source?: string }): unknown {
  if (typeof value === "string") return unescapeBytes(value);
  if (typeof value === "number") {
    const source = context?.source ?? "";
    if (/[.e]/i.test(source)) return float(value);
    return Number.isSafeInteger(value) || BigInt(source) !== BigInt.asIntN(64, BigInt(source)) ? value : BigInt(source);
  }
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  if (Object.keys(value).every((key) => key.isWellFormed())) return value;
  return new Map(Object.entries(value).map(([key, item]) => [unescapeBytes(key), item]));
}

/** The members of a JSON object. Throws an error if the bytes are anything else. */
export function membersOf(bytes: Buffer): [string, Data][] {
  const text = isUtf8(bytes) ? bytes.toString() : escapeBytes(bytes);
  const value: unknown = text.trim() ? JSON.parse(text, revive) : {};
  if (value instanceof Map) return [...value].map(([key, item]) => [keyText(key), item]);
  if (Object.getPrototypeOf(value ?? 0) !== Object.prototype) throw new Error("it is not a JSON object, in { }");
  return Object.entries(value as Record<string, Data>);
}

/** The inverse of `keyText`. */
export const keyData: (text: string) => string | Uint8Array = unescapeBytes;
