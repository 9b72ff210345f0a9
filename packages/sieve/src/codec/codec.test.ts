import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  addImage,
  addObject,
  addResource,
  BadInput,
  builtInSchema,
  classesOf,
  ExactNaN,
  type FieldLayout,
  listClass,
  newXom,
  Refused,
  readXom,
  Schema,
  storedFields,
  type Value,
  writeXom,
  type XomFile,
} from "../index.ts";
import { differences, fromJson, JsonView, parseJson } from "../json/index.ts";

const rare = "0123456789abcdef0123456789abcdef";
const withRare = (fields: string) => builtInSchema().with(classesOf(`Rare ${rare} ${fields}`));
const schema = withRare("u64: A; i64: B; f64: C; f64[]: D; i16x2[]: E; guid[]: F; enum[]: G; u64[]: H; i8x3: I");

const textOf = (file: XomFile) => [...new JsonView(file).text()].join("");
const throughJson = (file: XomFile) => writeXom(fromJson(parseJson(textOf(file)), file.schema));
const hex = (bytes: Uint8Array) => Buffer.from(bytes).toString("hex");

function expectLossless(bytes: Uint8Array, options: Parameters<typeof readXom>[1] = {}) {
  const file = readXom(bytes, options);
  expect(hex(writeXom(file))).toBe(hex(bytes));
  expect(hex(throughJson(file))).toBe(hex(bytes));
  return file;
}

const lists = { u8: Uint8Array, i8: Int8Array, u16: Uint16Array, i16: Int16Array, u32: Uint32Array, i32: Int32Array };
const allLists: Record<string, any> = { ...lists, f32: Float32Array, f64: Float64Array };

/** Any value of a field, with numbers made of random bytes so that every bit pattern occurs. */
function anyValue(file: XomFile, { type, components, list }: FieldLayout, next: () => number): Value {
  const bytes = (length: number) => Uint8Array.from({ length }, () => [0, 0x80, 0x7f, 0xff, next()][next() % 5]!);
  const times = <T>(length: number, make: () => T) => Array.from({ length }, make);
  const List = typeof type === "string" && allLists[type];
  if (list && List) return new List(bytes((next() % 4) * (components ?? 1) * List.BYTES_PER_ELEMENT).buffer);
  if (list) return times(next() % 3, () => anyValue(file, { name: "", type }, next));
  if (components) return times(components, () => anyValue(file, { name: "", type }, next));
  if (typeof type !== "string") return Object.fromEntries(type.map((part) => [part.name, anyValue(file, part, next)]));
  if (List) {
    const raw = bytes(List.BYTES_PER_ELEMENT);
    const [number] = new List(raw.buffer);
    return Number.isNaN(number) ? new ExactNaN(raw) : number;
  }
  if (type === "u64" || type === "i64")
    return new (type === "u64" ? BigUint64Array : BigInt64Array)(bytes(8).buffer)[0]!;
  if (type === "ref") return file.objects[next() % (file.objects.length + 1)] ?? null;
  if (type === "str") return String.fromCharCode(...bytes(next() % 4).filter(Boolean));
  return type === "guid" ? hex(bytes(16)) : type === "bool" ? [false, true, 7][next() % 3]! : next();
}

const classNames = schema.classes.filter(({ guid }) => guid).map(({ name }) => name);
const anyFile = fc
  .record({
    names: fc.array(fc.constantFrom(...classNames, "Rare", "Rare", "XAnimClipLibrary"), { minLength: 1, maxLength: 8 }),
    seed: fc.integer({ min: 1, max: 2 ** 30 }),
  })
  .map(({ names, seed }) => {
    let state = seed;
    const next = () => {
      state = (state * 48_271) % 2_147_483_647;
      return state >> 8;
    };
    const file = newXom(schema);
    for (const name of names) listClass(file, name);
    file.types = file.types.map((type) => ({ ...type, version: next() % (type.version + 1) }));
    for (const name of names) file.root = addObject(file, name);
    for (const { type, fields } of file.objects) {
      for (const field of storedFields(file, type)) fields[field.name] = anyValue(file, field, next);
      if (type === "XAnimClipLibrary") fields.Name = `XCULLED${fields.Name}`;
    }
    return file;
  });

describe("any file", () => {
  test("reads back with the same values, and returns byte for byte, also through JSON", async () => {
    const holds = (file: XomFile) => {
      const read = expectLossless(writeXom(file), { schema, mode: "strict" });
      expect([...differences(file, read)]).toEqual([]);
    };
    await fc.assert(fc.property(anyFile, holds), { seed: 1, numRuns: 300 });
  });

  test("is refused with an offset when cut anywhere", async () => {
    const holds = (file: XomFile, back: number) => {
      const bytes = writeXom(file);
      const cut = bytes.subarray(0, bytes.length - 1 - (back % bytes.length));
      expect(() => readXom(cut, { schema })).toThrow(/^at offset \d+ .*, field /);
    };
    const back = fc.oneof(fc.nat(200), fc.nat());
    await fc.assert(fc.property(anyFile, back, holds), { seed: 2, numRuns: 500 });
  });

  test("is refused or kept exactly when a byte changes, or when no class is known", async () => {
    const holds = (file: XomFile, back: number, byte: number, mode: "lenient" | undefined, known: Schema) => {
      const bytes = writeXom(file);
      bytes[bytes.length - 1 - (back % bytes.length)] = byte;
      try {
        expectLossless(bytes, { schema: known, mode });
      } catch (error) {
        if (!(error instanceof BadInput && error.message.startsWith("at offset"))) throw error;
      }
    };
    const rest = [fc.constantFrom(undefined, "lenient" as const), fc.constantFrom(schema, builtInSchema())] as const;
    const back = fc.oneof(fc.nat(200), fc.nat());
    await fc.assert(fc.property(anyFile, back, fc.nat(255), ...rest, holds), { seed: 3, numRuns: 800 });
  });
});

test("the smallest bank has the bytes that the format gives", () => {
  const file = newXom();
  file.root = addObject(file, "XDataBank");
  const bytes = writeXom(file);
  expect(bytes.length).toBe(257);
  expect(hex(bytes.subarray(0, 0x24))).toBe(`4d4f494b00000002${"00".repeat(16)}020000000100000001000000`);
  expect(hex(bytes.subarray(-33))).toBe(`5354525301000000010000000000000000${"43544e52"}${"00".repeat(12)}`);
});

/** Two objects of the class Rare, then one of `last`. */
function rareFile(fields: string, values: Record<string, Value>, last = "XIndexSet") {
  const file = newXom(withRare(fields));
  for (const _ of [1, 2]) addObject(file, "Rare", values);
  file.root = addObject(file, last);
  return Buffer.from(writeXom(file));
}

describe("an unknown class", () => {
  test("is kept byte for byte, between objects that are decoded", () => {
    const file = expectLossless(rareFile("u16: A", { A: 0x1234 }));
    expect(file.objects.map(({ undecoded }) => undecoded?.bytes && hex(undecoded.bytes))).toEqual([
      ...["0000003412", "0000003412", undefined],
    ]);
  });

  test("takes the rest of the file with it before an object with no tag, or when its data looks like one", () => {
    const lookalike = rareFile("u8[]: A", { A: new Uint8Array(Buffer.from("..CTNR....")) });
    for (const bytes of [rareFile("u16: A", {}, "XGraphSet"), lookalike]) {
      expect(expectLossless(bytes).tail?.bytes.length).toBeGreaterThan(7);
    }
  });

  test("without a tag starts the tail", () => {
    const file = newXom();
    for (const name of ["XIndexSet", "XNullDescriptor", "XNullDescriptor", "XPalette"]) addObject(file, name);
    const bytes = Buffer.from(writeXom(file));
    bytes.write("0123456789abcdefUnknown", bytes.indexOf("XNullDescriptor") - 16);
    expect(expectLossless(bytes).objects.map(({ undecoded }) => !undecoded)).toEqual([true, false, false, false]);
  });

  test("fails in strict mode, and when the file is cut before the last object", () => {
    const bytes = rareFile("u16: A", {});
    expect(() => readXom(bytes, { mode: "strict" })).toThrow("object #1 Rare: the class is not in the schema");
    expect(() => readXom(bytes.subarray(0, -9))).toThrow(/object #2 Rare, field CTNR: the file is cut/);
  });

  test("allows objects to be appended, but not to be renumbered", () => {
    const file = readXom(rareFile("u16: A", {}));
    addObject(file, "XPalette");
    expect(readXom(writeXom(file)).objects).toHaveLength(4);
    addObject(file, "XIndexSet");
    expect(readXom(writeXom(file)).objects).toHaveLength(5);
    file.objects.shift();
    expect(() => writeXom(file)).toThrow(Refused);

    const json: any = parseJson(textOf(readXom(rareFile("u16: A", {}))));
    json.objects.unshift(json.objects[0]);
    expect(() => fromJson(json)).toThrow("renumbers later ones");
  });
});

test("a class that another game lays out differently is kept as bytes", () => {
  const file = expectLossless(rareFile("u32: A B", {}), { schema: withRare("u32: A") });
  expect(file.objects[0]!.undecoded?.reason).toContain("not followed by CTNR");
  expect(file.objects[2]!.undecoded).toBeUndefined();
});

test("so is one whose layout here runs on past the next tag", () => {
  const file = newXom(withRare("u32: A"));
  for (const name of ["Rare", "Rare", "XIndexSet", "XIndexSet"]) addObject(file, name);
  const { objects } = expectLossless(writeXom(file), { schema: withRare("u32: A B") });
  expect(objects.map(({ undecoded }) => !undecoded)).toEqual([false, false, true, true]);
});

test("a bundle of an earlier game, whose sections are one byte, is kept from its descriptors on", () => {
  const base = builtInSchema().named("XBaseResourceDescriptor")!;
  const fields = [base.fields[0]!, { name: "SectionId", type: "u8" as const }];
  const file = newXom(new Schema([{ ...base, fields }, ...builtInSchema().classes]));
  addObject(file, "XIndexSet");
  for (const SectionId of [1, 2, 3]) addObject(file, "XCustomDescriptor", { SectionId, Flags: 0x7700 });
  addObject(file, "XPalette");
  const bytes = writeXom(file);
  expect(expectLossless(bytes).objects.map(({ undecoded }) => !undecoded)).toEqual([true, false, false, false, false]);
  expect(() => readXom(bytes.subarray(0, -1))).toThrow(BadInput);
});

test("a bundle that is cut inside its last descriptor is not taken for one of those", () => {
  const file = newXom();
  addObject(file, "XMeshDescriptor", { GraphSet: addObject(file, "XGraphSet") });
  expect(() => readXom(writeXom(file).subarray(0, -1))).toThrow("#2 XMeshDescriptor, field Flags");
});

test("an accent that was typed as a letter and a mark is stored as one character", () => {
  const file = newXom();
  addObject(file, "XShader", { Name: "Café" });
  const bytes = writeXom(file);
  expect(hex(writeXom(fromJson(parseJson(textOf(readXom(bytes)).normalize("NFD")))))).toBe(hex(bytes));
});

describe("damage", () => {
  function bank() {
    const file = newXom();
    file.root = addObject(file, "XDataBank");
    addResource(file, "String", "Greeting", "hello");
    addImage(file, "dot", { width: 1, height: 1, channels: 3, pixels: Uint8Array.of(1, 2, 3) });
    return Buffer.from(writeXom(file));
  }
  const [first, image, strings] = [bank().indexOf("CTNR"), bank().lastIndexOf("CTNR"), bank().indexOf("STRS")];
  const huge = [0xff, 0xff, 0xff, 0x7f];

  test.each([
    [0, [0], "the header, field tag: expected MOIK"],
    [0x18, huge, "the header, field type count: a count of 2147483647"],
    [0x1c, huge, "the header, field object count: a count of 2147483647"],
    [0x20, [9], "the header, field root: it is #9 of 3"],
    [0x88, huge, "TYPE record 2 XDataBank, field count: a count of"],
    [strings + 4, huge, "the STRS record, field strings: a count of"],
    [first + 8, huge, "object #1 XDataBank, field IntResources: a count of 268435455"],
    [first + 11, [99], "object #1 XDataBank, field StringResources[0]: it refers to #99"],
    [image, [0], "object #3 XImage, field CTNR"],
    [image + 7, [99], "object #3 XImage, field Name: string 99"],
    [image + 30, huge, "object #3 XImage, field Data: a count of"],
  ])("at offset %i is named", (offset, patch, message) => {
    const bytes = bank();
    bytes.set(patch, offset);
    expect(() => readXom(bytes)).toThrow(`at offset ${offset} (0x${offset.toString(16)}), ${message}`);
  });

  test("is kept as it is in lenient mode", () => {
    const bytes = bank();
    bytes.set(huge, first + 8);
    expect(expectLossless(bytes, { mode: "lenient" }).objects[2]!.fields.Name).toBe("dot");
  });

  test("is not found in a trailer, a DxFieldCount, or reserved bytes and padding", () => {
    const bytes = Buffer.concat([bank(), Buffer.from("end")]);
    for (const offset of [first + 6, 0x08, 0x3f, 0x4c, 0x7f]) bytes[offset] = 1;
    const file = expectLossless(bytes);
    expect([file.trailer?.length, file.objects[0]!.undecoded?.reason]).toEqual([3, "field DxFieldCount: it is not 0"]);
  });

  test("is not found in an unusual string table, which is kept until a string is added", () => {
    const bytes = bank();
    bytes.write("zello", bytes.indexOf("Greeting"));
    const file = expectLossless(bytes);
    expect(file.rawStrings).toBeDefined();
    file.objects[2]!.fields.Name = "spot";
    const changed = readXom(writeXom(file));
    expect([changed.rawStrings, changed.strings]).toEqual([undefined, [...file.strings, "spot"]]);
  });
});

test("a clip library that is not culled has one track for each channel, with no count", () => {
  const file = newXom();
  const track = { Flag1: true, Flag8: false, Flag4: false, Flag2: false, BitsA: 1, BitsB: 2, Keys: new Float32Array() };
  const Channels = [{ Byte4: 1, Word6: 2, Byte5: 3, Name: "" }];
  const clip = { Duration: 2, Name: "", Tracks: [track] };
  addObject(file, "XAnimClipLibrary", { Channels, Clips: [clip] });
  const bytes = writeXom(file);
  expect(hex(bytes.subarray(-21))).toBe("000000400001000000010000000200000000000000");
  expectLossless(bytes);
  clip.Tracks.push(track);
  expect(() => writeXom(file)).toThrow("field Clips[0].Tracks: expected a list of 1, found 2");
});

test("floats print as Python prints them, and a repeated name gets its class", () => {
  const file = newXom();
  addObject(file, "DetailEntityStore", {
    Position: [-0, 1, 2 ** -20],
    Scale: [2 ** 60, 0.5, Number.NEGATIVE_INFINITY],
  });
  const text = textOf(file).replace(/\s+/g, "");
  expect(text).toContain('"Position":[-0.0,1.0,9.5367431640625e-07]');
  expect(text).toContain('"Scale":[1.152921504606847e+18,0.5,{"f32":"000080ff"}]');
  expect(text).toContain('"XNode.Name":""');
});
