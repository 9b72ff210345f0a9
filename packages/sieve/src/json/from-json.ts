import * as v from "valibot";
import { boundClass } from "../codec/classes.ts";
import { expected } from "../codec/codec.ts";
import { Reader } from "../codec/reader.ts";
import { hexBytes, scalars } from "../codec/scalars.ts";
import { readStrings } from "../codec/strings.ts";
import { BadInput, Refused, refusing, ValueProblem, within } from "../errors.ts";
import { limits, type TypeRecord, type XomFile, XomObject } from "../model.ts";
import { builtInSchema, type Schema } from "../schema/schema.ts";
import { fromHex, latin1Text } from "../text.ts";
import { isRecord } from "./text.ts";
import { jsonFormat } from "./to-json.ts";

const Word = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1));
const Words = v.pipe(v.array(Word), v.length(3));
const Hex = v.pipe(
  v.string(),
  v.transform(fromHex),
  v.instance(Uint8Array<ArrayBufferLike>, "expected pairs of hex digits"),
);
const sized = (size: number): v.GenericSchema<string, Uint8Array> =>
  v.pipe(
    Hex,
    v.check((bytes) => bytes.length === size, `expected ${size * 2} hex digits`),
  );

const Document = v.object({
  header: v.object({
    version: sized(4),
    reserved_08: v.optional(sized(16), "00".repeat(16)),
    reserved_24: v.optional(sized(28), "00".repeat(28)),
  }),
  types: v.pipe(
    v.array(
      v.object({
        name: v.pipe(v.string(), v.regex(/^[^\u0100-\uffff]*$/, "expected Latin-1 text")),
        version: Word,
        count: v.optional(v.number()),
        guid: v.pipe(v.string(), v.regex(/^[\da-f]{32}$/i, "expected 32 hex digits"), v.toLowerCase()),
        c: v.optional(Word),
        rawname: v.optional(sized(32)),
        class: v.optional(v.string()),
      }),
    ),
    v.maxLength(limits.types),
  ),
  guid_rec: Words,
  schm_rec: Words,
  strings: v.array(v.pipe(v.string(), v.normalize())),
  root: Word,
  objects: v.pipe(v.array(v.unknown()), v.maxLength(limits.objects)),
  strs_raw: v.optional(Hex),
  tail_raw: v.optional(Hex),
  tail_error: v.optional(v.string(), ""),
  trailer: v.optional(Hex),
});
type Document = v.InferOutput<typeof Document>;

function parseDocument(json: unknown): Document {
  if (!isRecord(json) || json.format !== jsonFormat) throw new BadInput(`its "format" is not "${jsonFormat}"`);
  const { success, output, issues } = v.safeParse(Document, json, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  throw new BadInput(`${v.getDotPath(issue)}: ${issue.received === "undefined" ? "it is missing" : issue.message}`);
}

function typesOf({ types }: Document): TypeRecord[] {
  const taken = new Set<string>();
  return types.map(({ name, version, guid, c, rawname, class: className = name }) => {
    if (taken.size === taken.add(className).size) throw new Refused(`types lists ${className} twice`);
    return {
      className,
      name: name.length > 32 ? name.slice(0, 31) : name,
      version,
      guid,
      reserved: c,
      rawName: rawname,
    };
  });
}

function checkRawStrings(bytes: Uint8Array): void {
  const from = new Reader(bytes);
  try {
    if (latin1Text(from.copy(4)) !== "STRS") throw new ValueProblem("it does not start with STRS");
    readStrings(from);
    if (from.remaining > 0) throw new ValueProblem("it goes on after the table");
  } catch (error) {
    throw error instanceof ValueProblem ? new BadInput(error.explain("strs_raw")) : error;
  }
}

function fill(file: XomFile, object: XomObject, json: Record<string, unknown>): void {
  const keyed = <Result>(key: string, convert: (value: unknown) => Result): Result => {
    try {
      return convert(json[key]);
    } catch (error) {
      throw within(key, error);
    }
  };
  if (json.in_tail === true) {
    if (!file.tail) throw new ValueProblem("it is in the tail, but there is no tail_raw");
    object.undecoded = { reason: file.tail.reason };
  } else if (json.raw !== undefined) {
    object.undecoded = { reason: String(json.error ?? ""), bytes: keyed("raw", hexBytes) };
  } else {
    const layout = boundClass(file, object.type);
    if (!layout) throw new ValueProblem("the class is not in the schema; give the schema that it was unpacked with");
    if (json.dxcount) throw within("dxcount", expected("0", json.dxcount));
    object.internalFlags = keyed("iflags", (value) => scalars.u8.fromJson(value ?? 0, []));
    object.userFlags = keyed("uflags", (value) => scalars.u8.fromJson(value ?? 0, []));
    if (!isRecord(json.fields)) throw within("fields", expected("named fields", json.fields));
    object.fields = layout.codec.fromJson(json.fields, file.objects);
  }
}

/** The counts in `types` are those of the unpacked file, so they show whether objects have moved since. */
function checkUndecodedStayed({ objects }: XomFile, { types }: Document, counts: readonly number[]): void {
  const undecoded = objects.findIndex(({ undecoded }) => undecoded);
  const changed = types.findIndex(({ count }, place) => count !== undefined && count !== counts[place]);
  if (undecoded < 0 || changed < 0 || types.slice(changed + 1).every(({ count }) => !count)) return;
  throw new Refused(
    `the number of ${types[changed]?.name} objects has changed, which renumbers later ones, but the references ` +
      `inside #${undecoded + 1} ${objects[undecoded]?.type} are not decoded. Unpack with a schema that has the ` +
      "class, or, if they are right, correct the count in types",
  );
}

/** From parsed JSON. Throws `BadInput` if it is not the model, and `Refused` for objects that could not be written. */
export function fromJson(json: unknown, schema: Schema = builtInSchema()): XomFile {
  const document = parseDocument(json);
  const { header, guid_rec, schm_rec, strs_raw, tail_raw, root } = document;
  if (strs_raw) checkRawStrings(strs_raw);
  const objects = document.objects.map(() => new XomObject("", {}));
  if (root > objects.length) throw new Refused(`root is #${root}, but there are ${objects.length} objects`);
  const file: XomFile = {
    schema,
    header: {
      ...{ version: header.version, reserved08: header.reserved_08, reserved24: header.reserved_24 },
      ...{ guidRecord: guid_rec, schemaRecord: schm_rec },
    },
    ...{ types: typesOf(document), strings: document.strings, objects, root: objects[root - 1] ?? null },
    rawStrings: strs_raw,
    tail: tail_raw && { bytes: tail_raw, reason: document.tail_error },
    trailer: document.trailer,
  };

  const places = new Map(file.types.map(({ className }, place) => [className, place]));
  const counts = file.types.map(() => 0);
  for (const [index, object] of objects.entries()) {
    const [entry, previous] = [document.objects[index], objects[index - 1]];
    const fillObject = (): void => {
      if (!isRecord(entry) || typeof entry.type !== "string") throw expected('an object with a "type"', entry);
      object.type = entry.type;
      const place = places.get(object.type);
      if (place === undefined) throw new ValueProblem("its class is missing from types");
      if (previous && place < (places.get(previous.type) ?? 0)) {
        throw new ValueProblem(`it follows a ${previous.type}, but objects must be in the order of types`);
      }
      counts[place] = (counts[place] ?? 0) + 1;
      fill(file, object, entry);
      const followsTail = previous?.undecoded && !previous.undecoded.bytes;
      if (followsTail && entry.in_tail !== true) throw new ValueProblem("nothing can follow the objects of the tail");
    };
    refusing(() => `object #${index + 1} ${object.type}`.trim(), fillObject);
  }
  checkUndecodedStayed(file, document, counts);
  if (objects.some(({ undecoded }) => undecoded)) file.pinned = [...objects];
  return file;
}
