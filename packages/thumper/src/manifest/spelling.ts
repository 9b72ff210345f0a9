import type { GenericSchema } from "valibot";
import { isObject } from "../json-file.ts";

/** The parts of valibot's schemas that hold others. */
interface Shape {
  readonly type?: string;
  readonly wrapped?: Shape;
  readonly entries?: Readonly<Record<string, Shape>>;
  readonly item?: Shape;
  readonly value?: Shape;
  readonly options?: readonly unknown[];
}

function declaredAs<Name>(names: readonly Name[], given: string): Name | undefined {
  const wanted = given.toLowerCase();
  return names.find((name) => typeof name === "string" && name.toLowerCase() === wanted);
}

function respell(shape: Shape, value: unknown, place: string, unknown: string[]): unknown {
  const { type, wrapped, entries, item, options } = shape;
  if (wrapped) return respell(wrapped, value, place, unknown);
  if (type === "picklist" && typeof value === "string") return declaredAs(options ?? [], value) ?? value;
  if (Array.isArray(value)) {
    // valibot would take a list for an object.
    if (!item) return entries || shape.value ? null : value;
    return value.map((each, index) => respell(item, each, `${place}${index}.`, unknown));
  }
  if (!isObject(value) || !(entries || shape.value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([given, member]) => {
      const key = !entries || Object.hasOwn(entries, given) ? given : declaredAs(Object.keys(entries), given);
      if (key === undefined) unknown.push(place + given);
      // Where both spellings are present, the exact one counts.
      if (key === undefined || (key !== given && Object.hasOwn(value, key))) return [given, member];
      return [key, respell((entries?.[key] ?? shape.value) as Shape, member, `${place}${key}.`, unknown)];
    }),
  );
}

/** Gives keys and fixed words the letter case that the schema has, and lists the keys that it does not know. */
export function spellAsDeclared(schema: GenericSchema, json: unknown): { value: unknown; unknownKeys: string[] } {
  const unknownKeys: string[] = [];
  return { value: respell(schema, json, "", unknownKeys), unknownKeys };
}
