import { boundClass } from "../codec/classes.ts";
import { objectsByClass } from "../codec/write.ts";
import { Refused } from "../errors.ts";
import type { TypeRecord, XomFile, XomObject } from "../model.ts";
import { numbersOf } from "../model.ts";
import { toHex } from "../text.ts";
import { type Json, type JsonRecord, jsonText } from "./text.ts";

export const jsonFormat = "melange-xom/1";

function typeJson({ className, name, version, guid, reserved, rawName }: TypeRecord, count: number): JsonRecord {
  return {
    ...{ name, version, count, guid },
    ...(reserved && { c: reserved }),
    ...(rawName && { rawname: toHex(rawName) }),
    ...(className !== name && { class: className }),
  };
}

/** A file in the JSON model. Objects are converted one at a time, since all of them at once can be very large. */
export class JsonView {
  readonly #file: XomFile;
  readonly #groups: Map<string, XomObject[]>;
  /** In the order of their numbers. */
  readonly objects: readonly XomObject[];
  readonly numbers: ReadonlyMap<XomObject, number>;

  constructor(file: XomFile) {
    this.#file = file;
    this.#groups = objectsByClass(file);
    this.objects = ([] as XomObject[]).concat(...this.#groups.values());
    this.numbers = numbersOf(this.objects);
  }

  fields({ type, fields, undecoded }: XomObject): JsonRecord {
    if (undecoded) return {};
    const layout = boundClass(this.#file, type);
    if (!layout) throw new Refused(`the class ${type} is not in the schema`);
    return layout.codec.toJson(fields, this.numbers) as JsonRecord;
  }

  object(object: XomObject): JsonRecord {
    const { type, undecoded, internalFlags, userFlags } = object;
    if (undecoded?.bytes) return { type, raw: toHex(undecoded.bytes, true), error: undecoded.reason };
    if (undecoded) return { type, in_tail: true };
    const fields = this.fields(object);
    const isTagged = boundClass(this.#file, type)?.tagged;
    return isTagged ? { type, iflags: internalFlags, uflags: userFlags, dxcount: 0, fields } : { type, fields };
  }

  /** The whole document, with `objects` as given. */
  document(objects: Json[]): JsonRecord {
    const { header, types, strings, root, rawStrings, tail, trailer } = this.#file;
    const hasReserved = [...header.reserved08, ...header.reserved24].some((byte) => byte !== 0);
    return {
      format: jsonFormat,
      header: {
        version: toHex(header.version),
        ...(hasReserved && { reserved_08: toHex(header.reserved08), reserved_24: toHex(header.reserved24) }),
      },
      types: types.map((type) => typeJson(type, this.#groups.get(type.className)?.length ?? 0)),
      guid_rec: [...header.guidRecord],
      schm_rec: [...header.schemaRecord],
      strings,
      root: (root && this.numbers.get(root)) ?? 0,
      objects,
      ...(rawStrings && { strs_raw: toHex(rawStrings) }),
      ...(tail && { tail_raw: toHex(tail.bytes), tail_error: tail.reason }),
      ...(trailer && { trailer: toHex(trailer) }),
    };
  }

  /** The document's text, in pieces. */
  *text(): Generator<string> {
    const slot = '\n "objects": [';
    // A line break inside a string is escaped, so this matches only the key.
    const [before, after] = jsonText(this.document([]), "").split(slot);
    yield before + slot;
    for (const [index, object] of this.objects.entries()) {
      yield `${index > 0 ? "," : ""}\n  ${jsonText(this.object(object), "  ")}`;
    }
    yield `${this.objects.length > 0 ? "\n " : ""}${after}\n`;
  }
}
