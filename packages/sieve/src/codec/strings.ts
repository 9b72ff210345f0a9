import { ValueProblem } from "../errors.ts";
import { latin1Bytes, latin1Text } from "../text.ts";
import type { Reader } from "./reader.ts";
import { Writer } from "./writer.ts";

/** Reads the string table that follows the `STRS` tag. */
export function readStrings(from: Reader): string[] {
  const start = from.offset;
  const [count, size] = [from.u32(), from.u32()];
  const offsets = from.take(from.fitting(count, 4, start) * 4);
  const blob = latin1Text(from.bytes.subarray(from.take(from.fitting(size, 1, start + 4)), from.offset));
  // Strings may overlap, so a small table could otherwise stand for gigabytes of text.
  let allowance = size * 8 + 2 ** 20;
  return Array.from({ length: count }, (_, id) => {
    const place = offsets + id * 4;
    const first = from.view.getUint32(place, true);
    const end = blob.indexOf("\0", first);
    if (end < 0) throw new ValueProblem(`string ${id} does not end within the table's ${size} bytes`, place);
    allowance -= end - first;
    if (allowance < 0) throw new ValueProblem("the strings overlap to over eight times the table's size", place);
    return blob.slice(first, end);
  });
}

/** The table as the game's tools write it: each distinct string once, in byte order. */
export function stringTable(strings: readonly string[]): Uint8Array {
  const distinct = [...new Set(["", ...strings])].sort();
  const offsets = new Map<string, number>();
  let size = 0;
  for (const text of distinct) {
    offsets.set(text, size);
    size += text.length + 1;
  }
  const to = new Writer();
  to.u32(strings.length);
  to.u32(size);
  for (const text of strings) to.u32(offsets.get(text) as number);
  to.bytes(latin1Bytes(`${distinct.join("\0")}\0`));
  return to.finish();
}

export function repeatedIds(strings: readonly string[]): Set<number> {
  const [seen, repeated] = [new Set<string>(), new Set<number>()];
  for (const [id, text] of strings.entries()) if (seen.size === seen.add(text).size) repeated.add(id);
  return repeated;
}
