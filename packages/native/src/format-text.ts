import { bridge } from "./bridge.ts";
import { addressOf, memory } from "./process-memory.ts";

const expanded = new Uint8Array(1024);

/**
 * The bytes that a printf format and its `va_list` stand for, up to 1,023. A bad pointer among them gives the format
 * itself. So does a null list, which is how an observer gets a format that another thread's call has already expanded.
 */
export function formatText(format: number, list: number): Uint8Array {
  if (list === 0) return memory.terminatedBytes(format, expanded.length - 1);
  bridge.formatText(addressOf(expanded), expanded.length, format, list);
  return expanded.slice(0, expanded.indexOf(0));
}
