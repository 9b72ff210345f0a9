// Valve's KeyValues text, as in libraryfolders.vdf, appmanifest_*.acf and localconfig.vdf.
import { readFileSync } from "node:fs";
import { statOf } from "./files.ts";

const maxBytes = 32 * 2 ** 20;
const maxDepth = 32;

export interface VdfEntry {
  /** The blocks that it is in and then its own key, in lower case. */
  readonly keys: readonly string[];
  readonly value: string;
}

/** Every value, in order. A file that is cut short or nested too deep gives those up to there. */
export function* vdfEntries(text: string): Generator<VdfEntry> {
  const blocks: string[] = [];
  let key: string | undefined;
  for (const [token, quoted, closed] of text.matchAll(/"([^"\\]*(?:\\.[^"\\]*)*)("?)|\/\/.*|[{}]|[^\s"{}]+/g)) {
    if (closed === "" || blocks.length > maxDepth) return;
    if (token.startsWith("//") || token.startsWith("[$")) continue;
    const word = quoted?.replace(/\\([\\"])/g, "$1") ?? token;
    if (token === "{") blocks.push(key ?? "");
    else if (token === "}") blocks.pop();
    else if (key !== undefined) yield { keys: [...blocks, key], value: word };
    key = key === undefined && token !== "{" && token !== "}" ? word.toLowerCase() : undefined;
  }
}

/** A file that is absent, closed to us or over 32 MB holds nothing. */
export function readVdf(path: string): VdfEntry[] {
  try {
    if ((statOf(path)?.size ?? 0) > maxBytes) return [];
    const bytes = readFileSync(path);
    return [...vdfEntries(new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes))];
  } catch {
    return [];
  }
}
