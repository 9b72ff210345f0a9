export const numberTypes = ["u8", "i8", "u16", "i16", "u32", "i32", "f32", "f64"] as const;
export type NumberType = (typeof numberTypes)[number];
export type ScalarType = NumberType | "enum" | "u64" | "i64" | "bool" | "str" | "ref" | "guid";

export interface FieldLayout {
  readonly name: string;
  /** A list of fields is a record, such as an entry of a graph set. */
  readonly type: ScalarType | readonly FieldLayout[];
  /** Makes it a vector, colour or matrix of that many numbers. */
  readonly components?: number;
  /** Makes it a list, and says how its length is stored. `tracks` is the clip library's own rule. */
  readonly list?: "varint" | "u32" | "tracks";
  /** Stored from this version of its class on. */
  readonly since?: number;
  /** Stored below this version of its class. */
  readonly before?: number;
}

export interface ClassLayout {
  readonly name: string;
  /** 32 hex digits in the file's byte order. Without one, the class is found by name alone. */
  readonly guid?: string;
  /** `XContainer` for a class that is stored after `CTNR` and has no other parent. */
  readonly parent?: string;
  /** Stored without `CTNR`, and with its parent's fields first. */
  readonly untagged?: boolean;
  /** Part of the engine, so the same in every game that uses it. The others differ between games. */
  readonly engine?: boolean;
  /** Its own, without its parent's. */
  readonly fields: readonly FieldLayout[];
}

/**
 * Reads groups such as `u32: Flags SortKey>=2; f32x3[]: Coord`: a type, its components, `[]` for a list, and then
 * names, each with the versions that store it.
 */
export function fieldsOf(notation: string): FieldLayout[] {
  return [...notation.matchAll(/(\w+?)(?:x(\d+))?(\[\])?:([^;]+)/g)].flatMap(([, type, components, list, names = ""]) =>
    [...names.matchAll(/(\w+)(?:>=(\d+))?(?:<(\d+))?/g)].map(([, name = "", since, before]) => ({
      name,
      type: type as ScalarType,
      ...(components && { components: Number(components) }),
      ...(list && { list: "varint" as const }),
      ...(since && { since: Number(since) }),
      ...(before && { before: Number(before) }),
    })),
  );
}

/** Rows of `Name < Parent guid`, each followed by its fields in the notation of `fieldsOf`. */
export function classesOf(table: string): ClassLayout[] {
  const [, ...parts] = table.split(/^(\w+)(?: < (\w+))? ([0-9a-f]{32})/m);
  return Array.from({ length: parts.length / 4 }, (_, row) => {
    const [name = "", parent = "XContainer", guid, fields = ""] = parts.slice(row * 4, row * 4 + 4);
    return { name, parent, guid, fields: fieldsOf(fields) };
  });
}

/** The version at which the game writes the class today. */
export function newestVersion({ fields }: ClassLayout): number {
  return fields.reduce((newest, { since = 0, before = 0 }) => Math.max(newest, since, before), 0);
}
