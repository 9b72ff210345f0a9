import { nameOf } from "../fields.ts";
import { ExactNaN, type Value, type XomFile, XomObject } from "../model.ts";
import { sameBytes } from "../text.ts";
import { Float, isRecord, type Json, type JsonRecord, jsonText } from "./text.ts";
import { JsonView } from "./to-json.ts";

const longestValue = 200;

function shown(json: Json | undefined): string {
  if (json === undefined) return "(absent)";
  const text = jsonText(json);
  return text.length > longestValue ? `${text.slice(0, longestValue)}... (${text.length} characters)` : text;
}

/** Long strings are mostly pixels in hex, where the place of the first change says more than their starts do. */
function change(a: Json | undefined, b: Json | undefined): string {
  if (typeof a !== "string" || typeof b !== "string" || Math.max(a.length, b.length) < longestValue) {
    return `${shown(a)} -> ${shown(b)}`;
  }
  let start = 0;
  while (a[start] === b[start]) start++;
  start -= start % 6;
  const excerpt = (text: string): string => JSON.stringify(`...${text.slice(start, start + 48)}...`);
  return `${excerpt(a)} -> ${excerpt(b)} (from character ${start}; ${a.length} -> ${b.length} in all)`;
}

function* changes(a: Json | undefined, b: Json | undefined, path: string): Generator<string> {
  if (Array.isArray(a) && Array.isArray(b)) {
    for (let index = 0; index < Math.max(a.length, b.length); index++) {
      yield* changes(a[index], b[index], `${path}[${index}]`);
    }
  } else if (isRecord(a) && isRecord(b)) {
    for (const key of new Set([...Object.keys(a), ...Object.keys(b)])) {
      yield* changes((a as JsonRecord)[key], (b as JsonRecord)[key], path ? `${path}.${key}` : key);
    }
  } else if (a instanceof Float && b instanceof Float ? !Object.is(a.value, b.value) : a !== b) {
    yield `${path}: ${change(a, b)}`;
  }
}

/** One line for each value that differs between objects of the same number, and for what else differs in the files. */
export function* differences(fileA: XomFile, fileB: XomFile): Generator<string> {
  const [viewA, viewB] = [new JsonView(fileA), new JsonView(fileB)];
  const bytesOf = (view: ArrayBufferView): Uint8Array => new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
  // Most objects are the same, and this spares converting them.
  const same = (a: Value | undefined, b: Value | undefined): boolean => {
    if (typeof a !== "object" || typeof b !== "object" || !a || !b) return Object.is(a, b);
    if (a.constructor !== b.constructor || a instanceof ExactNaN) return false;
    if (a instanceof XomObject) return viewA.numbers.get(a) === viewB.numbers.get(b as XomObject);
    if (ArrayBuffer.isView(a)) return sameBytes(bytesOf(a), bytesOf(b as typeof a));
    const [entries, other] = [Object.entries(a), b as Record<string, Value>];
    return entries.length === Object.keys(b).length && entries.every(([key, value]) => same(value, other[key]));
  };
  const traits = (object: XomObject): Value => [object.type, object.internalFlags, object.userFlags, object.fields];

  for (let index = 0; index < Math.max(viewA.objects.length, viewB.objects.length); index++) {
    const [a, b] = [viewA.objects[index], viewB.objects[index]];
    if (!a || !b) yield `#${index + 1}: only in ${a ? "a" : "b"}`;
    else if (a.undecoded || b.undecoded || !same(traits(a), traits(b))) {
      const label = [`#${index + 1}`, nameOf(a) ?? []].flat().join(" ");
      const [{ error: _a, ...jsonA }, { error: _b, ...jsonB }] = [viewA.object(a), viewB.object(b)];
      for (const line of changes(jsonA, jsonB, "")) yield `${label} ${line}`;
    }
  }

  const rest = (view: JsonView, { strings, pinned }: XomFile): JsonRecord => {
    const { root = 0, tail_raw, trailer } = view.document([]);
    // Undecoded objects hold only the ids of their strings, so a changed text shows nowhere else.
    return { root, ...(tail_raw && { tail_raw }), ...(trailer && { trailer }), ...(pinned && { strings }) };
  };
  for (const line of changes(rest(viewA, fileA), rest(viewB, fileB), "")) yield `file ${line}`;
}
