import { type EffectError, effectIni, errorAt, quote } from "./definition.ts";
import { parseDecimal } from "./numbers.ts";

export interface Entry {
  /** In lower case. */
  readonly key: string;
  readonly value: string;
  readonly line: number;
}

export const identifier = /^[A-Za-z_]\w*$/;

export const iniError = (line: number, reason: string): EffectError => errorAt(effectIni, line, reason);

/** One `[kind.name]` of an `effect.ini`. Of a repeated key, the last counts. */
export class Section {
  /** In lower case. */
  readonly kind: string;
  readonly name: string;
  readonly line: number;
  readonly entries: Entry[] = [];

  constructor(kind: string, name: string, line: number) {
    this.kind = kind;
    this.name = name;
    this.line = line;
  }

  find(key: string): Entry | undefined {
    return this.entries.findLast((entry) => entry.key === key);
  }

  /** `parse` gives undefined for a value that is not `expected`. */
  read<Value>(key: string, fallback: Value, expected: string, parse: (text: string) => Value | undefined): Value {
    const entry = this.find(key);
    const value = entry ? parse(entry.value) : fallback;
    if (entry && value === undefined)
      throw iniError(entry.line, `${key} must be ${expected}, not ${quote(entry.value)}`);
    return value as Value;
  }

  /** The first option is the default. */
  choice<Option extends string>(key: string, options: readonly Option[]): Option {
    const expected = `${options.slice(0, -1).join(", ")} or ${options.at(-1)}`;
    return this.read(key, options[0] as Option, expected, (text) =>
      options.find((option) => option.toLowerCase() === text.toLowerCase()),
    );
  }

  flag(key: string): boolean {
    return this.choice(key, ["0", "1"]) === "1";
  }

  number(key: string, fallback: number): number {
    return this.read(key, fallback, "a number, with a point for decimals", parseDecimal);
  }
}

const keysByKind = new Map([
  ["effect", ["title", "stage", "order", "enabled"]],
  ["param", ["type", "default", "min", "max", "label", "hidden"]],
  ["texture", ["file", "filter", "wrap"]],
  ["pass", ["shader", "scale", "relative", "format", "inputs", "defines"]],
]);

const withoutComment = (text: string): string => (text.split(/(?:^|[ \t]);/, 1)[0] as string).trim();

function openSection(row: string, line: number): Section {
  const end = row.indexOf("]");
  if (end < 0) throw iniError(line, "this header has no closing ]");
  const [header, after] = [row.slice(1, end), withoutComment(row.slice(end + 1))];
  if (after) throw iniError(line, `${quote(after)} follows the header; start a comment with ;`);
  const [first = "", ...rest] = header.split(".");
  const [kind, name] = [first.trim().toLowerCase(), rest.join(".").trim()];
  if (!keysByKind.has(kind) || (kind === "effect" && rest.length > 0)) {
    throw iniError(line, `${quote(header)} is not a section; use [effect], [param.x], [texture.x] or [pass.x]`);
  }
  if (kind !== "effect" && !identifier.test(name)) {
    throw iniError(line, `a ${kind}'s name must be letters, digits and _, with no digit first, not ${quote(name)}`);
  }
  return new Section(kind, name, line);
}

function addEntry(section: Section | undefined, row: string, line: number): void {
  const equals = row.indexOf("=");
  if (equals < 0) throw iniError(line, `${quote(row)} is neither key=value nor a [section]`);
  const key = row.slice(0, equals).trim().toLowerCase();
  if (!section) throw iniError(line, `${quote(key)} comes before any section`);
  const keys = keysByKind.get(section.kind) ?? [];
  if (!keys.includes(key)) throw iniError(line, `${quote(key)} is not a key here; use ${keys.join(", ")}`);
  section.entries.push({ key, value: withoutComment(row.slice(equals + 1)), line });
}

/** Checks the syntax, the names and the keys, and leaves the values unread. */
export function readSections(text: string): Section[] {
  const sections: Section[] = [];
  const lineByName = new Map<string, number>();
  for (const [index, untrimmed] of text.split(/\r\n?|\n/).entries()) {
    const [row, line] = [untrimmed.trim(), index + 1];
    if (/^($|[;#])/.test(row)) continue;
    if (!row.startsWith("[")) {
      addEntry(sections.at(-1), row, line);
      continue;
    }
    const section = openSection(row, line);
    const name = section.name ? `${section.kind}.${section.name}` : section.kind;
    const earlier = lineByName.get(name.toLowerCase());
    if (earlier) throw iniError(line, `[${name}] is already on line ${earlier}`);
    lineByName.set(name.toLowerCase(), line);
    sections.push(section);
  }
  return sections;
}
