import { type Binding, bindingsByFeature, fileCheckJump, isFileCheckBypassed } from "@melange/engine/bindings";
import { findImportSlot, formatAddress, formatBytes, type Memory, matches, parsePattern } from "@melange/native/layout";
import type { Check } from "./report.ts";

/** The exe as Windows lays it out, from a file or in the running game. */
export interface Image {
  readonly memory: Memory;
  readonly base: number;
  /** Readable bytes, as they would be without Melange's own patches. */
  bytes(address: number, length: number): Uint8Array;
  /** Where another program has written over those patches. */
  readonly overwritten?: readonly { readonly address: number; readonly length: number }[];
}

type Outcome = Pick<Check, "verdict" | "detail">;

const different = (detail: string): Outcome => ({ verdict: "different", detail });

function hasImport({ memory, base }: Image, dll: string, name: string | number): boolean {
  try {
    return findImportSlot(memory, base, dll, name) !== undefined;
  } catch {
    // A damaged file's import table may lead outside the image.
    return false;
  }
}

function compare(image: Image, binding: Binding): Outcome {
  if ("import" in binding) {
    const { dll, import: name } = binding;
    const what = `${typeof name === "number" ? `ordinal ${name}` : name} from ${dll}`;
    return hasImport(image, dll, name) ? { verdict: "confirmed" } : different(`the exe does not import ${what}`);
  }
  const { startsWith, address, checkedFrom: start = address } = binding;
  const expected = parsePattern(startsWith);
  const place = formatAddress(start);
  if (expected.length === 0) return { verdict: "not checkable", detail: `no bytes are known for ${place}` };
  if (!image.memory.isReadable(start, expected.length)) return different(`${place} is outside the exe`);

  // Another plugin that hooks an import goes on to call ours; one that overwrites code does not.
  if (image.overwritten?.some((lost) => lost.address < start + expected.length && start < lost.address + lost.length)) {
    const found = formatBytes(image.memory.bytes(start, expected.length));
    return different(`at ${place} found ${found}: another plugin has written over Melange's hook`);
  }
  const found = image.bytes(start, expected.length);
  if (matches(expected, found)) return { verdict: "confirmed" };
  if (binding === fileCheckJump && isFileCheckBypassed(image.memory)) {
    return { verdict: "confirmed", detail: "the file check is switched off, as by WUMPatch" };
  }
  return different(`at ${place} found ${formatBytes(found)}, expected ${startsWith}`);
}

/** Compares every binding of every feature with the image. */
export function compareBindings(image: Image): Check[] {
  return Object.entries(bindingsByFeature).flatMap(([feature, bindings]) =>
    Object.entries(bindings).map(([name, binding]) => ({ feature, name, ...compare(image, binding) })),
  );
}
