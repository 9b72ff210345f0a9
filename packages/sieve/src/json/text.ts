/** A number that prints as a float even when it is whole. */
export class Float {
  readonly value: number;

  constructor(value: number) {
    this.value = value;
  }
}

export type Json = number | bigint | boolean | string | Float | Json[] | JsonRecord;

export interface JsonRecord {
  [key: string]: Json;
}

/** Python's notation, so that files match those of the original tool. */
function floatText(value: number): string {
  if (value === 0) return Object.is(value, -0) ? "-0.0" : "0.0";
  const size = Math.abs(value);
  if (size < 1e-4 || size >= 1e16) return value.toExponential().replace(/e([+-])(\d)$/, "e$10$2");
  return Number.isInteger(value) ? `${value}.0` : String(value);
}

/** On one line, or with `indent` one element a line, each level a space deeper. */
export function jsonText(json: Json, indent?: string): string {
  if (typeof json === "string") return JSON.stringify(json);
  if (typeof json !== "object") return String(json);
  if (json instanceof Float) return floatText(json.value);
  const inner = indent === undefined ? undefined : `${indent} `;
  const isList = Array.isArray(json);
  const parts = isList
    ? json.map((element) => jsonText(element, inner))
    : Object.keys(json).map((key) => `${JSON.stringify(key)}: ${jsonText(json[key] as Json, inner)}`);
  const body =
    inner === undefined || parts.length === 0 ? parts.join(", ") : `\n${inner}${parts.join(`,\n${inner}`)}\n${indent}`;
  return isList ? `[${body}]` : `{${body}}`;
}

/** `JSON.parse`, but an integer too long for a number becomes a bigint. */
export function parseJson(text: string): unknown {
  // A reviver is slow, and such integers are rare.
  if (!/[:[,]\s*-?\d{16,}\s*[,\]}]/.test(text)) return JSON.parse(text);
  return JSON.parse(text, (_key, value: unknown, context?: { source?: string }) =>
    typeof value === "number" && /^-?\d{16,}$/.test(context?.source ?? "") ? BigInt(context?.source ?? 0) : value,
  );
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}
