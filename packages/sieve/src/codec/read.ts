import { BadInput, ValueProblem, within } from "../errors.ts";
import { limits, type TypeRecord, type XomFile, type XomObject } from "../model.ts";
import { fieldsOf } from "../schema/layout.ts";
import { builtInSchema, Schema } from "../schema/schema.ts";
import { latin1Text, sameBytes, toHex } from "../text.ts";
import { located, type ReadOptions, readObjects } from "./read-objects.ts";
import { Reader } from "./reader.ts";
import { readStrings, repeatedIds, stringTable } from "./strings.ts";

/** Names the part of the file and the field that `read` fails in. */
function part<Result>(owner: string, field: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof ValueProblem ? located(within(field, error) as ValueProblem, owner) : error;
  }
}

function readTag(from: Reader, owner: string, tag: string, meaning = ""): void {
  part(owner, "tag", () => {
    const start = from.offset;
    if (latin1Text(from.copy(4)) !== tag) throw new ValueProblem(`expected ${tag}${meaning}`, start);
  });
}

function readCount(from: Reader, field: string, size: number, most: number): number {
  return part("the header", field, () => {
    const start = from.offset;
    const count = from.fitting(from.u32(), size, start);
    if (count > most) throw new ValueProblem(`${count} is over the limit of ${most}`, start);
    return count;
  });
}

function readTypes(from: Reader, length: number, schema: Schema): { types: TypeRecord[]; counts: number[] } {
  const counts: number[] = [];
  const taken = new Set<string>();
  const types = Array.from({ length }, (_, index): TypeRecord => {
    const owner = `TYPE record ${index + 1}`;
    readTag(from, owner, "TYPE");
    const version = part(owner, "version", () => from.u32());
    const start = from.offset;
    counts.push(part(owner, "count", () => from.u32()));
    const [reserved, guid] = part(owner, "guid", () => [from.u32(), toHex(from.copy(16))] as const);
    const rawName = part(owner, "name", () => from.copy(32));
    const [name = "", ...padding] = latin1Text(rawName).split("\0");
    if ((counts[index] as number) > from.bytes.length) {
      part(`${owner} ${name}`, "count", () => from.fitting(counts[index] as number, 1, start));
    }
    let className = schema.identify({ guid, name })?.name ?? name;
    while (taken.has(className)) className += `~${index + 1}`;
    taken.add(className);
    return { className, name, version, guid, ...(reserved && { reserved }), ...(padding.join("") && { rawName }) };
  });
  return { types, counts };
}

function readWords(from: Reader, tag: string): number[] {
  readTag(from, `the ${tag} record`, tag);
  return part(`the ${tag} record`, "words", () => [from.u32(), from.u32(), from.u32()]);
}

function readWith(bytes: Uint8Array, schema: Schema, options: ReadOptions): XomFile {
  const from = new Reader(bytes);
  readTag(from, "the header", "MOIK", ", so this is not a .xom file");
  const [version, reserved08] = part("the header", "version", () => [from.copy(4), from.copy(16)] as const);
  const typeCount = readCount(from, "type count", 64, limits.types);
  const objectCount = readCount(from, "object count", 1, limits.objects);
  const [root, reserved24] = part("the header", "root", () => [from.u32(), from.copy(28)] as const);
  const { types, counts } = readTypes(from, typeCount, schema);
  const listed = counts.reduce((sum, count) => sum + count, 0);
  if (listed !== objectCount) {
    const problem = new ValueProblem(`it is ${objectCount}, but the TYPE records count ${listed}`, 0x1c);
    throw located(problem, "the header, field object count");
  }
  if (root > objectCount) {
    throw located(new ValueProblem(`it is #${root} of ${objectCount} objects`, 0x20), "the header, field root");
  }
  const [guidRecord, schemaRecord] = [readWords(from, "GUID"), readWords(from, "SCHM")];

  const tableStart = from.offset;
  readTag(from, "the STRS record", "STRS");
  const strings = part("the STRS record", "strings", () => readStrings(from));
  const header = { version, reserved08, reserved24, guidRecord, schemaRecord };
  const file: XomFile = { schema, header, types, strings, objects: [], root: null };
  if (!sameBytes(stringTable(strings), from.bytes.subarray(tableStart + 4, from.offset))) {
    file.rawStrings = from.bytes.slice(tableStart, from.offset);
  }

  Object.assign(from, {
    strings,
    repeatedStrings: repeatedIds(strings),
    objects: new Array(objectCount).fill(undefined),
  });
  readObjects(from, file, counts, options);
  file.objects = from.objects as XomObject[];
  file.root = file.objects[root - 1] ?? null;
  if (file.objects.some(({ undecoded }) => undecoded)) file.pinned = [...file.objects];
  return file;
}

const descriptorBase = "XBaseResourceDescriptor";

/** Earlier games give a descriptor's section one byte, under the same version. Such a bundle is not damaged. */
function readEarlierBundle(bytes: Uint8Array, schema: Schema): XomFile | undefined {
  const shorter = schema.classes.map((layout) =>
    layout.name === descriptorBase ? { ...layout, fields: fieldsOf("str: ResourceId; u8: SectionId") } : layout,
  );
  try {
    const { objects } = readWith(bytes, new Schema(shorter), {});
    const last = objects.findLastIndex(({ type }) => schema.isA(type, descriptorBase));
    // Only a tag after them shows that they end where they should, and not where the file was cut.
    const isConfirmed = objects
      .slice(last + 1)
      .some(({ type, undecoded }) => !undecoded && schema.isA(type, "XContainer"));
    if (last < 0 || !isConfirmed) return undefined;
    // The JSON model has no way to say which width was meant, so the descriptors stay undecoded.
    return readWith(bytes, new Schema(schema.classes.filter(({ name }) => !schema.isA(name, descriptorBase))), {});
  } catch (error) {
    if (error instanceof BadInput) return undefined;
    throw error;
  }
}

/** Decodes a file, or throws `BadInput`. The result shares no memory with `bytes`. */
export function readXom(bytes: Uint8Array, options: ReadOptions & { readonly schema?: Schema } = {}): XomFile {
  if (bytes.length > limits.fileBytes) throw new BadInput(`it is over the limit of ${limits.fileBytes / 2 ** 20} MB`);
  const { schema = builtInSchema(), mode } = options;
  try {
    return readWith(bytes, schema, options);
  } catch (error) {
    const earlier = error instanceof BadInput && mode !== "strict" && readEarlierBundle(bytes, schema);
    if (!earlier) throw error;
    return earlier;
  }
}
