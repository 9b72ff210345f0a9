import { DOMParser, type Element } from "@xmldom/xmldom";
import * as v from "valibot";
import { BadInput } from "../errors.ts";
import { type ClassLayout, type FieldLayout, fieldsOf, type NumberType, numberTypes } from "./layout.ts";
import { builtInSchema, type Schema } from "./schema.ts";

/** The types of both forms, in lower case and without the XML's leading X, in the notation of `fieldsOf`. */
const typeNames = new Map<string, string>([
  ...[...numberTypes, "bool", "enum", "ref", "guid", "u64", "i64"].map((type) => [type, type] as const),
  ...Object.entries({ string: "str", float: "f32", double: "f64", int: "i32", uint: "u32", uinthex: "u32" }),
  ...Object.entries({ int8: "i8", uint8: "u8", byte: "u8", base64byte: "u8", int16: "i16", uint16: "u16" }),
  ...Object.entries({ int64: "i64", uint64: "u64", bitfield32: "u32", bitfield64: "u64" }),
  ...Object.entries({ matrix: "f32x16", matrix4f: "f32x16", matrix34: "f32x12", matrix43f: "f32x12" }),
  ...Object.entries({ matrix3f: "f32x9", boundbox: "f32x6", boundsphere: "f32x4", quat: "f32x4" }),
  ...Object.entries({ frustum: "f32x7", ray: "f32x7", color4444: "u16x1", color1555: "u16x1" }),
]);
const componentTypes: Record<string, NumberType> = { f: "f32", s: "i16", b: "i8", ub: "u8" };

type Shape = Pick<FieldLayout, "type" | "components">;

function shapeOf(typeName: string): Shape | undefined {
  const name = typeName.toLowerCase().replace(/^x/, "");
  const [, count, suffix = ""] = /^(?:vector|coord|normal|color)([1-4])(f|s|b|ub)$/.exec(name) ?? [];
  if (count) return { type: componentTypes[suffix] as NumberType, components: Number(count) };
  const notation = typeNames.get(name);
  return notation ? fieldsOf(`${notation}: field`)[0] : undefined;
}

/** A class with a field of a type that is not understood is left out, with its descendants, and so stays opaque. */
function usable(drafts: (Omit<ClassLayout, "fields"> & { fields: (FieldLayout | undefined)[] })[]): ClassLayout[] {
  const base = builtInSchema();
  const dropped = new Set(drafts.filter(({ fields }) => fields.includes(undefined)).map(({ name }) => name));
  const byName = new Map(drafts.map((draft) => [draft.name, draft]));
  const isUsable = (name: string | undefined, depth = 0): boolean =>
    name === undefined ||
    depth > 32 ||
    (depth > 0 && base.named(name) !== undefined) ||
    (!dropped.has(name) && isUsable(byName.get(name)?.parent, depth + 1));
  return drafts.filter(({ name }) => isUsable(name)) as ClassLayout[];
}

const childrenOf = (element: Element): Element[] =>
  Array.from(element.childNodes).filter((node): node is Element => node.nodeType === node.ELEMENT_NODE);

function xmlShape(element: Element): Shape | undefined {
  const parts = Array.from(element.attributes).filter(({ name }) => !/^(X[a-z]+|Nver|href|id)$/.test(name));
  if (childrenOf(element).length > 0) return undefined;
  if (element.hasAttribute("href")) return parts.length === 0 ? { type: "ref" } : undefined;
  const [first] = parts;
  if (!first) return shapeOf(element.textContent?.trim() ?? "");
  const type = numberTypes.find((type) => type === shapeOf(first.value)?.type);
  return type && parts.every(({ value }) => value === first.value) ? { type, components: parts.length } : undefined;
}

function xmlField(element: Element): FieldLayout | undefined {
  const [shape, kind] = [xmlShape(element), element.getAttribute("Xtype")];
  if (!shape || (kind && kind !== "XCollection")) return undefined;
  const [since, before] = ["Xver", "Nver"].map((name) => Number(element.getAttribute(name)) || undefined);
  return { ...shape, name: element.tagName, list: kind ? "varint" : undefined, since, before };
}

/** From the braced form to the file's byte order. */
function xmlGuid(element: Element): string {
  const [, ...groups] =
    /^\{?([\da-f]{8})-([\da-f]{4})-([\da-f]{4})-([\da-f]{4})-([\da-f]{12})\}?$/.exec(
      element.getAttribute("guid")?.toLowerCase() ?? "",
    ) ?? [];
  if (groups.length === 0) throw new BadInput(`line ${element.lineNumber}: ${element.tagName} has a malformed guid`);
  return groups.map((group, index) => (index < 3 ? group.match(/../g)?.reverse().join("") : group)).join("");
}

function fromXml(text: string): Schema {
  let root: Element | null;
  try {
    const onError = (level: string, message: string): void => {
      if (level !== "warning") throw new Error(message);
    };
    root = new DOMParser({ onError }).parseFromString(text, "text/xml").documentElement;
  } catch (error) {
    throw new BadInput(`it is neither XML nor JSON: ${(error as Error).message.split("\n")[0]}`);
  }
  if (root?.tagName !== "xomSCHM") throw new BadInput("it is not a class schema: its root is not <xomSCHM>");
  const elements = Array.from(root.getElementsByTagName("*")).filter((element) => element.hasAttribute("guid"));
  const drafts = elements.map((element) => ({
    name: element.tagName,
    guid: xmlGuid(element),
    parent: element.parentNode === root ? undefined : (element.parentNode as Element).tagName,
    untagged: element.getAttribute("NoCntr") === "true",
    fields: childrenOf(element)
      .filter((child) => !child.hasAttribute("guid"))
      .map(xmlField),
  }));
  return builtInSchema().with(usable(drafts), { otherGame: (root.getAttribute("Xgame") || "WUM") !== "WUM" });
}

const Gate = v.nullish(
  v.object({ FromVersion: v.nullish(v.pipe(v.union([v.string(), v.number()]), v.transform(Number), v.integer())) }),
);
const JsonField = v.object({
  name: v.string(),
  type: v.string(),
  array: v.optional(v.boolean()),
  transient: v.optional(v.boolean()),
  obsolete: v.optional(v.boolean()),
  attrs: v.nullish(v.object({ Schema: Gate, Obsolete: Gate })),
});
const JsonSchema = v.object({
  classes: v.record(
    v.string(),
    v.object({ parent: v.nullish(v.string()), guid: v.nullish(v.string()), fields: v.array(JsonField) }),
  ),
});

function jsonFields(fields: v.InferOutput<typeof JsonField>[]): (FieldLayout | undefined)[] {
  return fields.flatMap(({ name, type, array, transient, obsolete, attrs }) => {
    const [since, before] = [attrs?.Schema?.FromVersion ?? undefined, attrs?.Obsolete?.FromVersion ?? undefined];
    if (transient || (obsolete && before === undefined)) return [];
    const shape = shapeOf(type.replace(/^math\W/, ""));
    return [shape && { ...shape, name, list: array ? ("varint" as const) : undefined, since, before }];
  });
}

function fromJson(text: string): Schema {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new BadInput((error as Error).message);
  }
  const { success, output, issues } = v.safeParse(JsonSchema, json);
  if (!success) throw new BadInput(`it is not a class schema: ${v.getDotPath(issues[0])}: ${issues[0].message}`);
  const drafts = Object.entries(output.classes).map(([name, { parent, guid, fields }]) => ({
    name,
    guid: guid?.toLowerCase(),
    parent: parent ?? "XContainer",
    fields: jsonFields(fields),
  }));
  return builtInSchema().with(usable(drafts));
}

/** The built-in classes and those of a community schema: Xom2Xml's `XOMSCHM.dat`, or a `schema.json`. */
export function schemaWith(text: string): Schema {
  return text.trimStart().startsWith("{") ? fromJson(text) : fromXml(text.trimStart());
}
