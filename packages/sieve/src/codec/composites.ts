import { ValueProblem, within } from "../errors.ts";
import { isRecord, type Json, type JsonRecord } from "../json/text.ts";
import { ExactNaN, type Fields, type NumberList, type Value } from "../model.ts";
import type { FieldLayout, NumberType } from "../schema/layout.ts";
import { toHex } from "../text.ts";
import { type Codec, expected } from "./codec.ts";
import { Reader } from "./reader.ts";
import { hexBytes, scalars } from "./scalars.ts";
import type { Writer } from "./writer.ts";

/** How a list's length is stored. */
interface Count {
  readonly size: number;
  read(from: Reader): number;
  write(to: Writer, length: number): void;
}

const counts = {
  varint: { size: 1, read: (from) => from.varint(), write: (to, length) => to.varint(length) },
  u32: { size: 4, read: (from) => from.u32(), write: (to, length) => to.u32(length) },
} satisfies Record<string, Count>;

/** A length that is not stored, because the layout or an earlier field gives it. */
function implied(lengthFor: (owner: Fields) => number): Count {
  return {
    size: 0,
    read: (from) => lengthFor(from.owner),
    write(to, length): void {
      const needed = lengthFor(to.owner);
      if (length !== needed) throw new ValueProblem(`expected a list of ${needed}, found ${length}`);
    },
  };
}

function each<Element>(values: readonly Element[], visit: (value: Element, index: number) => void): void {
  let index = 0;
  try {
    for (; index < values.length; index++) visit(values[index] as Element, index);
  } catch (error) {
    throw within(index, error);
  }
}

function list(element: Codec, count: Count): Codec<Value[]> {
  return {
    size: count.size,
    read(from): Value[] {
      const start = from.offset;
      const length = from.fitting(count.read(from), element.size, start);
      const values = new Array<Value>(length);
      let index = 0;
      try {
        for (; index < length; index++) values[index] = element.read(from);
      } catch (error) {
        throw within(index, error);
      }
      return values;
    },
    write(to, values): void {
      if (!Array.isArray(values)) throw expected("a list", values);
      count.write(to, values.length);
      each(values, (value) => element.write(to, value));
    },
    toJson: (values, numbers) => values.map((value) => element.toJson(value, numbers)),
    fromJson(json, objects): Value[] {
      if (!Array.isArray(json)) throw expected("a list", json);
      const values: Value[] = [];
      each(json, (value) => values.push(element.fromJson(value, objects)));
      return values;
    },
    blank: () => [],
  };
}

function vector(component: Codec, length: number): Codec<Value[]> {
  const base = list(
    component,
    implied(() => length),
  );
  return {
    ...base,
    size: component.size * length,
    read(from): Value[] {
      const values = new Array<Value>(length);
      for (let index = 0; index < length; index++) values[index] = component.read(from);
      return values;
    },
    fromJson(json, objects): Value[] {
      if (!Array.isArray(json) || json.length !== length) throw expected(`a list of ${length} numbers`, json);
      return base.fromJson(json, objects);
    },
    blank: () => new Array<Value>(length).fill(0),
  };
}

interface NumberListClass {
  readonly name: string;
  new (source: ArrayBuffer | number): NumberList;
}

const listClasses = {
  ...{ u8: Uint8Array, u16: Uint16Array, u32: Uint32Array, f32: Float32Array },
  ...{ i8: Int8Array, i16: Int16Array, i32: Int32Array, f64: Float64Array },
} satisfies Record<NumberType, unknown> as Record<NumberType, NumberListClass>;

const bytesOf = (values: NumberList): Uint8Array => new Uint8Array(values.buffer, values.byteOffset, values.byteLength);

/** Numbers or vectors in one typed array. They are copied as bytes, so the host must be little-endian too. */
function numberList(type: NumberType, components: number | undefined, count: Count): Codec<NumberList> {
  const [List, scalar, width] = [listClasses[type], scalars[type], components ?? 1];
  const element: Codec = components ? vector(scalar, components) : scalar;
  const isHex = type === "u8" && !components;
  return {
    size: count.size,
    read(from): NumberList {
      const start = from.offset;
      return new List(from.copy(from.fitting(count.read(from), element.size, start) * element.size).buffer);
    },
    write(to, values): void {
      if (!(values instanceof List) || values.length % width !== 0) {
        throw expected(`a ${List.name}${components ? ` of ${components} numbers for each element` : ""}`, values);
      }
      count.write(to, values.length / width);
      to.bytes(bytesOf(values));
    },
    toJson(values, numbers): Json {
      if (isHex) return { hex: toHex(bytesOf(values)) };
      const from = new Reader(bytesOf(values));
      return Array.from({ length: values.length / width }, () => element.toJson(element.read(from), numbers));
    },
    fromJson(json, objects): NumberList {
      if (isHex && isRecord(json)) return hexBytes(json.hex);
      if (!Array.isArray(json)) throw expected(isHex ? '{"hex": "..."}' : "a list", json);
      // Checked first, so that what is allocated is no more than the text holds.
      const elements: Value[] = [];
      each(json, (value) => elements.push(element.fromJson(value, objects)));
      const values = new List(elements.length * width);
      for (let index = 0; index < values.length; index++) {
        const value = components ? (elements[Math.floor(index / width)] as Value[])[index % width] : elements[index];
        if (value instanceof ExactNaN) bytesOf(values).set(value.bytes, index * scalar.size);
        else values[index] = value as number;
      }
      return values;
    },
    blank: () => new List(0),
  };
}

/** `isOwner` marks an object's own fields, as against a record inside one. */
export function record(fields: readonly FieldLayout[], isOwner = false): Codec<Fields> {
  const names = fields.map(({ name }) => name);
  const codecs = fields.map(codecOf);
  // A copy of this has every key at once, which is faster than adding them.
  const template: Fields = Object.fromEntries(names.map((name) => [name, null]));
  const mapped = <Result>(make: (codec: Codec, name: string) => Result): Record<string, Result> => {
    const results = { ...template } as Record<string, Result>;
    let index = 0;
    try {
      for (; index < names.length; index++) {
        results[names[index] as string] = make(codecs[index] as Codec, names[index] as string);
      }
    } catch (error) {
      throw within(names[index] as string, error);
    }
    return results;
  };
  return {
    size: codecs.reduce((size, codec) => size + codec.size, 0),
    read(from): Fields {
      const values = { ...template };
      if (isOwner) from.owner = values;
      let index = 0;
      try {
        for (; index < names.length; index++) values[names[index] as string] = (codecs[index] as Codec).read(from);
      } catch (error) {
        throw within(names[index] as string, error);
      }
      return values;
    },
    write(to, value): void {
      if (typeof value !== "object" || value === null) throw expected("named fields", value);
      const values = value as Fields;
      if (isOwner) to.owner = values;
      let index = 0;
      try {
        for (; index < names.length; index++) (codecs[index] as Codec).write(to, values[names[index] as string]);
      } catch (error) {
        throw within(names[index] as string, error);
      }
    },
    toJson: (values, numbers): JsonRecord => mapped((codec, name) => codec.toJson(values[name] as Value, numbers)),
    fromJson(json, objects): Fields {
      if (!isRecord(json)) throw expected("named fields", json);
      const stranger = Object.keys(json).find((key) => !Object.hasOwn(template, key));
      if (stranger !== undefined) {
        const meant = names.find((name) => name.toLowerCase() === stranger.trim().toLowerCase());
        const hint = meant ? `; it is spelled ${meant}` : " at this version of the class";
        throw within(stranger, new ValueProblem(`there is no such field${hint}`));
      }
      return mapped((codec, name) => codec.fromJson(json[name], objects));
    },
    blank: () => mapped((codec) => codec.blank()),
  };
}

/** A culled clip library counts a clip's tracks and numbers each. Any other has one for every channel. */
function tracks(fields: readonly FieldLayout[]): Codec<Value[]> {
  const culled = list(record(fields), counts.u32);
  const whole = list(
    record(fields.filter(({ name }) => name !== "Channel")),
    implied((library) => (library.Channels as Value[]).length),
  );
  const forLibrary = ({ Name }: Fields): Codec<Value[]> => (String(Name).startsWith("XCULLED") ? culled : whole);
  const forTracks = (values: unknown): Codec<Value[]> =>
    Array.isArray(values) && isRecord(values[0]) && "Channel" in values[0] ? culled : whole;
  return {
    size: 0,
    read: (from) => forLibrary(from.owner).read(from),
    write: (to, values) => forLibrary(to.owner).write(to, values),
    toJson: (values, numbers) => forTracks(values).toJson(values, numbers),
    fromJson: (json, objects) => forTracks(json).fromJson(json, objects),
    blank: () => [],
  };
}

export function codecOf({ type, components, list: stored }: FieldLayout): Codec {
  if (typeof type !== "string") {
    return stored === "tracks" ? tracks(type) : stored ? list(record(type), counts[stored]) : record(type);
  }
  if (!stored) return components ? vector(scalars[type], components) : scalars[type];
  const count = stored === "u32" ? counts.u32 : counts.varint;
  return type in listClasses ? numberList(type as NumberType, components, count) : list(scalars[type], count);
}
