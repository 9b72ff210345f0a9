import { BadInput } from "./errors.ts";
import { type Fields, type Value, XomObject } from "./model.ts";

/** An object's fields. Throws `BadInput` if it was not decoded. */
export function decoded({ type, fields, undecoded }: XomObject): Fields {
  if (!undecoded) return fields;
  throw new BadInput(`a ${type} is needed but is not decoded (${undecoded.reason}). A schema that has it would help`);
}

/** The object that a reference field holds, if any. */
export function refOf(object: XomObject | undefined, field: string): XomObject | undefined {
  const value = object && decoded(object)[field];
  return value instanceof XomObject ? value : undefined;
}

/** The objects of a list of references, without the nulls. */
export function refsOf(object: XomObject | undefined, field: string): XomObject[] {
  const value = object && decoded(object)[field];
  return Array.isArray(value) ? value.filter((element) => element instanceof XomObject) : [];
}

/** A vector, colour or matrix. */
export function vectorOf(object: XomObject, field: string): number[] {
  const value = decoded(object)[field];
  return Array.isArray(value) ? value.map(Number) : [];
}

/** What an object is called, if its class has a name for it. */
export function nameOf({ fields }: XomObject): string | undefined {
  return [fields.ResourceId, fields.Name].find((name): name is string => typeof name === "string" && name !== "");
}

/** Whether a value is zero, empty or null. */
export function isBlank(value: Value): boolean {
  if (Array.isArray(value)) return value.every((element) => element === 0);
  return ArrayBuffer.isView(value) ? value.length === 0 : !value;
}
