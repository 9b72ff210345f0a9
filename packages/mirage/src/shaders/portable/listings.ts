// What compilers write: Cg's listing, the `//var` lines of its output, and a GL driver's log.
import { type Composition, findFile } from "./compose.ts";
import type { Place, Problem } from "./problems.ts";
import { placeOf, type Source } from "./source.ts";

const maxMessages = 8;
const maxMessageLength = 400;

const rowsOf = (text: string): string[] =>
  text.split(/[\r\n\0]+/).flatMap((row) => row.trim().slice(0, maxMessageLength) || []);

/** The first messages, errors before warnings. A failure always has an error, and a success never. */
function settle(messages: Problem[], failed: boolean, place: Place, log: string): Problem[] {
  const errors = failed ? messages.filter(({ level }) => level === "error") : [];
  if (failed && errors.length === 0) {
    errors.push({ ...place, level: "error", text: rowsOf(log).slice(0, 3).join(" ") || "it failed, with no message" });
  }
  return [...errors, ...messages.filter(({ level }) => level !== "error")].slice(0, maxMessages);
}

/** Rows are `file(line) : error C0000: text`, with no file for the main text. Warnings on the game's lines are dropped. */
export function parseCgListing(listing: string, composition: Composition, failed: boolean): Problem[] {
  const main = composition.files.values().next().value as Source;
  const messages = rowsOf(listing).flatMap((row): Problem[] => {
    const [, file, line, text = "", kind] = /^(.*?)\((\d+)\) ?: ?((warning|error|fatal error)\b.*)/.exec(row) ?? [];
    if (!kind) return [];
    const source = file ? findFile(composition, file) : main;
    const place = source ? placeOf(source, Number(line)) : { mod: undefined, file: file as string, line: Number(line) };
    if (kind !== "warning") return [{ ...place, level: "error", text }];
    return place.mod ? [{ ...place, level: "warning", text }] : [];
  });
  return settle(messages, failed, placeOf(main, 0), listing);
}

/** Mesa writes `0:7(3): error: text`, Nvidia `0(7) : error C0000: text`, and AMD and Intel `ERROR: 0:7: text`. */
export function parseGlslLog(log: string, source: Source, failed: boolean): Problem[] {
  const messages = rowsOf(log).flatMap((row): Problem[] => {
    const [, kind, line, rest] = /^(?:(ERROR|WARNING): )?\d+[:(](\d+)\)?(?:\(\d+\))? ?: ?(.*)/.exec(row) ?? [];
    if (rest === undefined) return [];
    const text = kind ? `${kind.toLowerCase()}: ${rest}` : rest;
    return [{ ...placeOf(source, Number(line)), level: /^(\w+ )?warning/i.test(text) ? "warning" : "error", text }];
  });
  return settle(messages, failed, placeOf(source, 0), log);
}

export const withoutFirstIndex = (name: string): string => name.replace(/\[0\]$/, "");

/** The Cg name behind each uniform that Cg has renamed in its GLSL, both without a final `[0]`. */
export function parseVarLines(glsl: string): Map<string, string> {
  const names = new Map<string, string>();
  for (const [, line = ""] of glsl.matchAll(/^\/\/var (.*)/gm)) {
    const [declaration = "", semantic = "", resource = "", , used] = line.split(" : ").map((field) => field.trim());
    const renamed = withoutFirstIndex(resource.split(/[, ]/)[0] as string);
    const isVarying = /^\$v(in|out)/.test(semantic);
    if (used === "1" && renamed && !isVarying)
      names.set(renamed, withoutFirstIndex(declaration.split(" ").at(-1) as string));
  }
  return names;
}
