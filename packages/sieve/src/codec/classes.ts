import type { Fields, TypeRecord, XomFile } from "../model.ts";
import { type FieldLayout, newestVersion } from "../schema/layout.ts";
import type { Codec } from "./codec.ts";
import { record } from "./composites.ts";

/** A class at the versions that one file gives it and its parents. */
export interface BoundClass {
  readonly tagged: boolean;
  /** The layout cannot be wrong, so an object that does not fit it is damaged. */
  readonly certain: boolean;
  /** The file's version is above any that the layout mentions. */
  readonly newer: boolean;
  /** As stored, under the keys that `XomObject.fields` has. */
  readonly fields: readonly FieldLayout[];
  readonly codec: Codec<Fields>;
}

type Listing = Pick<XomFile, "schema" | "types">;

function bind({ schema, types }: Listing, type: TypeRecord): BoundClass | undefined {
  const layout = schema.identify(type);
  if (!layout) return undefined;
  const chain = schema.chain(layout);
  const fields: FieldLayout[] = [];
  const taken = new Set<string>();
  let newer = false;
  for (const link of layout.untagged ? chain.toReversed() : chain) {
    const version = (link === layout ? type : types.find((other) => schema.identify(other) === link))?.version ?? 0;
    newer ||= version > newestVersion(link);
    for (const field of link.fields) {
      if (version < (field.since ?? 0) || version >= (field.before ?? Number.POSITIVE_INFINITY)) continue;
      let { name } = field;
      while (taken.has(name)) name = `${link.name}.${name}`;
      taken.add(name);
      fields.push({ ...field, name });
    }
  }
  const certain = layout.engine === true && !newer && (layout.guid ?? type.guid) === type.guid;
  return { tagged: !layout.untagged, certain, newer, fields, codec: record(fields, true) };
}

// A listed class never changes its layout: a parent that is listed later gets the version it already had, 0.
const bound = new WeakMap<TypeRecord[], Map<string, BoundClass | undefined>>();

/** How a file stores a class. Nothing if the file does not list it or the schema does not know it. */
export function boundClass(file: Listing, className: string): BoundClass | undefined {
  let classes = bound.get(file.types);
  if (!classes) {
    classes = new Map();
    bound.set(file.types, classes);
  }
  const known = classes.get(className);
  if (known || classes.has(className)) return known;
  const type = file.types.find((type) => type.className === className);
  if (type) classes.set(className, bind(file, type));
  return classes.get(className);
}
