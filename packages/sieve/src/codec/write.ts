import { Refused, refusing, ValueProblem } from "../errors.ts";
import { numbersOf, type TypeRecord, type XomFile, type XomObject } from "../model.ts";
import { latin1Bytes } from "../text.ts";
import { boundClass } from "./classes.ts";
import { objectTag } from "./read-objects.ts";
import { Reader } from "./reader.ts";
import { hexBytes } from "./scalars.ts";
import { readStrings, stringTable } from "./strings.ts";
import { checkText, Writer } from "./writer.ts";

/** The objects of each listed class, in the order in which they are written. */
export function objectsByClass(file: XomFile): Map<string, XomObject[]> {
  const groups = new Map(file.types.map(({ className }) => [className, [] as XomObject[]]));
  for (const [index, object] of file.objects.entries()) {
    const group = groups.get(object.type);
    if (!group) throw new Refused(`object #${index + 1}: its class ${object.type} is not among the file's types`);
    group.push(object);
  }
  return groups;
}

function checkPinned({ pinned, tail }: XomFile, objects: readonly XomObject[]): void {
  if (!pinned || (pinned.every((object, index) => object === objects[index]) && !(tail && objects[pinned.length]))) {
    return;
  }
  const index = pinned.findIndex(({ undecoded }) => undecoded);
  throw new Refused(
    `this would renumber objects, and the references inside #${index + 1} ${pinned[index]?.type} cannot follow, ` +
      `since it is not decoded (${pinned[index]?.undecoded?.reason}). A schema that has the class would help`,
  );
}

function writeObject(to: Writer, file: XomFile, object: XomObject): void {
  if (object.undecoded) {
    if (!object.undecoded.bytes) return;
    to.u32(objectTag);
    to.bytes(object.undecoded.bytes);
    return;
  }
  const layout = boundClass(file, object.type);
  if (!layout) throw new ValueProblem("the class is not in the schema");
  if (layout.tagged) {
    to.u32(objectTag);
    to.u8(object.internalFlags);
    to.u8(object.userFlags);
    to.u8(0);
  }
  layout.codec.write(to, object.fields);
}

function writeType(to: Writer, type: TypeRecord, count: number): void {
  to.bytes(latin1Bytes("TYPE"));
  for (const word of [type.version, count, type.reserved ?? 0]) to.u32(word);
  to.bytes(hexBytes(type.guid, 16));
  to.bytes(type.rawName ?? latin1Bytes(type.name.slice(0, 32).padEnd(32, "\0")));
}

function writeStrings(to: Writer, { rawStrings }: XomFile, strings: readonly string[]): void {
  const stored = rawStrings && readStrings(new Reader(rawStrings.subarray(4)));
  if (rawStrings && stored?.length === strings.length && stored.every((text, id) => text === strings[id])) {
    to.bytes(rawStrings);
    return;
  }
  checkText(strings.join(""));
  to.bytes(latin1Bytes("STRS"));
  to.bytes(stringTable(strings));
}

/** Encodes a file, or throws `Refused`. What `readXom` gave comes back byte for byte. */
export function writeXom(file: XomFile): Uint8Array<ArrayBuffer> {
  const groups = objectsByClass(file);
  const objects = ([] as XomObject[]).concat(...groups.values());
  checkPinned(file, objects);
  const numbers = numbersOf(objects);
  if (numbers.size !== objects.length) throw new Refused("an object is in the file twice");
  const root = file.root ? numbers.get(file.root) : 0;
  if (root === undefined) throw new Refused("the root is not among the file's objects");

  // The objects come first, because they may add strings.
  const body = new Writer(file.strings, numbers);
  let index = 0;
  refusing(
    () => `object #${index + 1} ${objects[index]?.type}`,
    () => {
      for (; index < objects.length; index++) writeObject(body, file, objects[index] as XomObject);
    },
  );
  for (const rest of [file.tail?.bytes, file.trailer]) if (rest) body.bytes(rest);

  const { header } = file;
  const head = new Writer();
  for (const bytes of [latin1Bytes("MOIK"), header.version, header.reserved08]) head.bytes(bytes);
  for (const word of [file.types.length, objects.length, root]) head.u32(word);
  head.bytes(header.reserved24);
  for (const type of file.types) writeType(head, type, groups.get(type.className)?.length ?? 0);
  for (const [tag, words] of Object.entries({ GUID: header.guidRecord, SCHM: header.schemaRecord })) {
    head.bytes(latin1Bytes(tag));
    for (const word of words) head.u32(word);
  }
  refusing(
    () => "strings",
    () => writeStrings(head, file, body.strings),
  );
  return head.finish(body);
}
