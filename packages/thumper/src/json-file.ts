import { readFileSync, statSync } from "node:fs";
import { parse } from "@humanwhocodes/momoa";

const maxBytes = 1 << 20;

export type Checked<Value> = { readonly value: Value } | { readonly mistake: string };

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function commonSlip(text: string, offset: number): string | undefined {
  const found = text.charAt(offset);
  if (/[‘’“”„]/.test(found)) return 'a curly quote, where JSON needs a straight one (")';
  if (found === "/") return "a comment, which JSON does not allow";
  return /[}\]]/.test(found) && text.slice(0, offset).trimEnd().endsWith(",")
    ? `a comma before this ${found}`
    : undefined;
}

/** `JSON.parse` gives no position for some mistakes, so a second parser is asked where this one is. */
function locateMistake(text: string): string {
  if (text.trim() === "") return "it is empty";
  if (text.includes("\0")) return "it is not saved as UTF-8 text";
  try {
    parse(text);
  } catch (error) {
    const { line, column, offset, message } = error as Error & { line?: number; column?: number; offset?: number };
    if (offset === undefined) return "it is not valid JSON";
    const what = commonSlip(text, offset) ?? message.replace(/( found)?\.? \(\d+:\d+\)$/, "").slice(0, 80);
    return `line ${line}, column ${column} is not valid JSON (${what})`;
  }
  return "it is not valid JSON";
}

/** Reads a JSON file that people edit. Throws only if the system cannot read it. */
export function readJsonFile(path: string): Checked<unknown> {
  if (statSync(path).size > maxBytes) return { mistake: `it is larger than ${maxBytes >> 20} MB` };
  return parseJson(readFileSync(path, "utf8").replace(/^\uFEFF/, ""));
}

export function parseJson(text: string): Checked<unknown> {
  try {
    return { value: JSON.parse(text) };
  } catch {
    return { mistake: locateMistake(text) };
  }
}

export function formatJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** As the state files write a time. */
export function timestamp(time: Date = new Date()): string {
  return time.toISOString().replace(/\.\d+/, "");
}
