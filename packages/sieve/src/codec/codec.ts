import { ValueProblem } from "../errors.ts";
import type { Json } from "../json/text.ts";
import type { Value, XomObject } from "../model.ts";
import type { Reader } from "./reader.ts";
import type { Writer } from "./writer.ts";

/** All that is done with the values of one type. A bad value throws a `ValueProblem`. */
export interface Codec<Type extends Value = Value> {
  /** The fewest bytes that a value takes. */
  readonly size: number;
  read(from: Reader): Type;
  /** Checks the value, since callers may have put anything in a field. */
  write(to: Writer, value: Value | undefined): void;
  toJson(value: Type, numbers: ReadonlyMap<XomObject, number>): Json;
  fromJson(json: unknown, objects: readonly XomObject[]): Type;
  /** Zero, empty or null. */
  blank(): Type;
}

function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}...` : value);
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function expected(what: string, value: unknown): ValueProblem {
  return new ValueProblem(value === undefined ? "it is missing" : `expected ${what}, found ${shown(value)}`);
}
