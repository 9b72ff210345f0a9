import { boundClass } from "./codec/classes.ts";
import { codecOf } from "./codec/composites.ts";
import { Writer } from "./codec/writer.ts";
import { BadInput, Refused, refusing, within } from "./errors.ts";
import { decoded, isBlank } from "./fields.ts";
import { ExactNaN, type Fields, type Value, type XomFile, XomObject } from "./model.ts";
import { type FieldLayout, newestVersion } from "./schema/layout.ts";
import { builtInSchema, type Schema, storedNameLength } from "./schema/schema.ts";

/** A file with no classes and no objects. */
export function newXom(schema: Schema = builtInSchema()): XomFile {
  const header = {
    ...{ version: Uint8Array.of(0, 0, 0, 2), reserved08: new Uint8Array(16), reserved24: new Uint8Array(28) },
    ...{ guidRecord: [0, 0, 0], schemaRecord: [1, 0, 0] },
  };
  return { schema, header, types: [], strings: [""], objects: [], root: null };
}

/** Lists a class and its parents after the others, at the versions they have in `like` or else at the newest. */
export function listClass(file: XomFile, className: string, like?: XomFile): void {
  const { schema, types } = file;
  if (types.some((type) => type.className === className)) return;
  const layout = schema.named(className);
  if (!layout) throw new Refused(`the class ${className} is not in the schema`);
  const listed = types.map((type) => type.className);
  for (const link of schema.chain(layout).reverse()) {
    if (listed.includes(link.name)) continue;
    const model = like?.types.find((type) => type.className === link.name);
    const guid = model?.guid ?? link.guid;
    if (!guid) throw new Refused(`the GUID of ${link.name} is not known`);
    // Objects of a listed class are already stored as if an unlisted parent had version 0.
    const inUse = listed.some((name) => schema.isA(name, link.name));
    const version = inUse ? 0 : like ? (model?.version ?? 0) : newestVersion(link);
    types.push({ className: link.name, name: link.name.slice(0, storedNameLength), version, guid });
  }
}

/** The fields that `file` stores for a class, in order. */
export function storedFields(file: XomFile, className: string): readonly FieldLayout[] {
  return boundClass(file, className)?.fields ?? [];
}

/** Sets one field after checking that it exists and that the value fits. Throws `BadInput` or `Refused`. */
export function setField(file: XomFile, object: XomObject, name: string, value: Value): void {
  const fields = decoded(object);
  const field = storedFields(file, object.type).find((field) => field.name === name);
  if (!field) throw new BadInput(`${object.type} has no field ${name}`);
  // References are checked when the file is written, by when their targets have been added.
  if (field.type !== "ref" && typeof field.type === "string") {
    refusing(
      () => object.type,
      () => {
        try {
          codecOf(field).write(new Writer(), value);
        } catch (error) {
          throw within(name, error);
        }
      },
    );
  }
  fields[name] = value;
}

/** Adds an object. The fields that are not given are zero, empty or null. */
export function addObject(file: XomFile, className: string, fields: Fields = {}): XomObject {
  listClass(file, className);
  const layout = boundClass(file, className);
  if (!layout) throw new Refused(`the class ${className} is not in the schema`);
  const object = new XomObject(className, layout.codec.blank());
  for (const [name, value] of Object.entries(fields)) {
    if (Object.hasOwn(object.fields, name)) object.fields[name] = value;
    else if (!isBlank(value)) throw new Refused(`${className} has no field ${name} in this file`);
  }
  file.objects.push(object);
  return object;
}

function mapValue(value: Value, target: (object: XomObject) => XomObject): Value {
  if (typeof value !== "object" || value === null || value instanceof ExactNaN) return value;
  if (value instanceof XomObject) return target(value);
  if (ArrayBuffer.isView(value)) return Object.getPrototypeOf(Uint8Array.prototype).slice.call(value);
  if (Array.isArray(value)) return value.map((element) => mapValue(element, target));
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, mapValue(field, target)]));
}

function visitReferences(value: Value, visit: (object: XomObject) => void): void {
  if (value instanceof XomObject) visit(value);
  else if (typeof value === "object" && value !== null && !ArrayBuffer.isView(value)) {
    for (const part of Object.values(value)) visitReferences(part, visit);
  }
}

/** What an object refers to, in the order of its fields. Throws `BadInput` if it is not decoded. */
export function referencesOf(object: XomObject): XomObject[] {
  const found: XomObject[] = [];
  visitReferences(decoded(object), (target) => found.push(target));
  return found;
}

/** An object and all that it refers to, however indirectly. Throws `BadInput` if one of them is not decoded. */
export function reachableFrom(object: XomObject): XomObject[] {
  const found = new Set([object]);
  for (const next of found) visitReferences(decoded(next), (target) => found.add(target));
  return [...found];
}

/**
 * Copies an object of `source` and all that it reaches into `target`, which may be the same file, and gives the copy.
 * What was shared stays shared. Where `target` has another version of a class, new fields are blank, obsolete ones are
 * dropped, and a value that the older version cannot hold is refused.
 */
export function deepCopy(target: XomFile, source: XomFile, object: XomObject): XomObject {
  const originals = reachableFrom(object);
  const used = new Set(originals.map(({ type }) => type));
  for (const { className } of source.types) if (used.has(className)) listClass(target, className, source);
  const copies = new Map(originals.map((original) => [original, addObject(target, original.type)]));
  const copyOf = (original: XomObject): XomObject => copies.get(original) as XomObject;
  for (const [{ type, fields, internalFlags, userFlags }, copy] of copies) {
    Object.assign(copy, { internalFlags, userFlags });
    for (const { name, before } of storedFields(source, type)) {
      const value = fields[name] as Value;
      if (Object.hasOwn(copy.fields, name)) copy.fields[name] = mapValue(value, copyOf);
      else if (before === undefined && !isBlank(value)) {
        throw new Refused(`the target has an older version of ${type}, which cannot hold its ${name}`);
      }
    }
  }
  return copyOf(object);
}
