import { posix } from "node:path";

/** One of the game's programs: a Cg file without its folder, and an entry function. */
export interface ProgramName {
  readonly file: string;
  readonly entry: string;
}

export const labelOf = ({ file, entry }: ProgramName): string => `${file}:${entry}`;

/** Files ignore case, as Windows does. Entries do not, as Cg does not. */
export const keyOf = ({ file, entry }: ProgramName): string => `${file.toLowerCase()}:${entry}`;

/** One spelling for every way to write a path below the shader folder. */
export const fileKey = (name: string): string =>
  posix.normalize(name.replaceAll("\\", "/").replace(/^\/+/, "")).toLowerCase();

/** `File.cg:Entry`. */
export function parseLabel(text: string): ProgramName | undefined {
  const colon = text.indexOf(":");
  const [file, entry] = [text.slice(0, colon).trim(), text.slice(colon + 1).trim()];
  return colon >= 0 && file && entry ? { file, entry } : undefined;
}

/** The program that `<File>.<Entry>.glsl` replaces. */
export function parseGlslName(name: string): ProgramName | undefined {
  const [, file, entry] = /^([^/]+)\.([^./]+)\.glsl$/i.exec(name) ?? [];
  return file && entry ? { file: file.includes(".") ? file : `${file}.cg`, entry } : undefined;
}

/** With `*` and `?`, ignoring case. No pattern takes more than length times length steps. */
export function matchesPattern(wanted: string, given: string): boolean {
  const [pattern, text] = [wanted.toLowerCase(), given.toLowerCase()];
  let [at, used, star, usedAtStar] = [0, 0, -1, 0];
  while (used < text.length) {
    if (pattern[at] === "*") [star, usedAtStar] = [at++, used];
    else if (pattern[at] === "?" || pattern[at] === text[used]) [at, used] = [at + 1, used + 1];
    else if (star >= 0) [at, used] = [star + 1, ++usedAtStar];
    else return false;
  }
  return /^\**$/.test(pattern.slice(at));
}
