import { type AnsiDecoder, encodingOf, type IniEncoding } from "./ini-encoding.ts";

export const maxValueLength = 32_767;

/** A name or value that the file cannot hold, worded for the user. */
export class SettingError extends Error {}

interface Line {
  /** In the units of the file's encoding, without the line ending. */
  units: string;
  ending: string;
}

/** A key that counts, spelt as in the file. */
export interface IniEntry {
  readonly section: string;
  readonly key: string;
  readonly value: string;
  /** From 1. */
  readonly line: number;
}

interface Section {
  /** The lines from the first header of this name up to the next header. New keys go here. */
  readonly lines: Line[];
  /** By lower-case name, every line that sets the key. The first counts. */
  readonly keys: Map<string, Line[]>;
}

const isBlank = (units: string, index: number): boolean => units[index] === " " || units[index] === "\t";

/** Where a key's value starts and ends, without the blanks and the comment around it. */
function valueSpan(units: string): [number, number] {
  let start = units.indexOf("=") + 1;
  let end = units.indexOf(";", start);
  if (end < 0) end = units.length;
  while (end > start && isBlank(units, end - 1)) end--;
  while (start < end && isBlank(units, start)) start++;
  return [start, end];
}

const isQuoted = (text: string): boolean => /^(["']).*\1$/s.test(text);

/** Throws unless the file can hold this entry and give it back unchanged. */
export function checkEntry(section: string, key: string, value: string): void {
  const refuse = (why: string): never => {
    throw new SettingError(`[${section}] ${key} cannot be saved: ${why}.`);
  };
  const isName = (name: string): boolean =>
    name !== "" && name === name.trim() && !/[\p{Cc}\p{Cs}[\]=;]|^#/u.test(name);
  if (!isName(section) || !isName(key))
    refuse("a name needs text, with no [ ] = ; or line break and no blanks round it");
  if (/[;\0\r\n\p{Cs}]/u.test(value)) refuse("a value cannot hold a semicolon, a line break or a broken character");
  if (value.length > maxValueLength) refuse(`a value has at most ${maxValueLength} characters`);
}

/** The content of an `.ini` file, which edits leave byte for byte as it was outside the lines they change. */
export class IniFile {
  /** The numbers of the lines that are neither a header, a section's key, a comment nor blank. */
  readonly strayLines: number[] = [];
  readonly #encoding: IniEncoding;
  readonly #newline: string;
  readonly #blocks: Line[][] = [];
  readonly #sections = new Map<string, Section>();

  constructor(bytes: Buffer = Buffer.alloc(0), decodeAnsi?: AnsiDecoder) {
    this.#encoding = encodingOf(bytes, decodeAnsi);
    const units = this.#encoding.toUnits(bytes.subarray(this.#encoding.byteOrderMark.length));
    if (units.includes("\0")) throw new Error("it holds zero bytes; save it again as UTF-8, or delete it");
    const pieces = units.split(/(\r\n|\n|\r)/);
    this.#newline = pieces[1] ?? "\r\n";
    this.#parse(pieces);
  }

  /** Each value the key is given, the one that counts first. Undefined stands for text in an unknown encoding. */
  values(section: string, key: string): (string | undefined)[] {
    return this.#linesOf(section, key).map(({ units }) => {
      const [start, end] = valueSpan(units);
      const text = units.slice(start, end);
      if (isQuoted(text)) return this.#encoding.decode(text.slice(1, -1));
      // Quotes do not protect a semicolon: `"a;b"` is `a`.
      return this.#encoding.decode(isQuoted(units.slice(start).trimEnd()) ? text.slice(1) : text);
    });
  }

  hasKeysIn(section: string): boolean {
    return Boolean(this.#sections.get(section.toLowerCase())?.keys.size);
  }

  /** Changes the value where it stands, or adds the key. The comments go above a key or section that is new. */
  set(section: string, key: string, value: string, comments: { section?: string; key?: string } = {}): void {
    checkEntry(section, key, value);
    const written = this.#encoding.encode(/^[\s"']|\s$/.test(value) ? `"${value}"` : value);
    const [existing] = this.#linesOf(section, key);
    if (existing) {
      const [start, end] = valueSpan(existing.units);
      existing.units = existing.units.slice(0, start) + written + existing.units.slice(end);
      return;
    }
    const { lines, keys } = this.#sections.get(section.toLowerCase()) ?? this.#addSection(section, comments.section);
    const line = { units: `${this.#encoding.encode(key)}=${written}`, ending: this.#newline };
    // Blank lines and comments at the end of a section belong to the next one.
    const last = lines.findLastIndex(({ units }) => /^[ \t]*[^ \t;#]/.test(units));
    this.#finish(lines[last]);
    lines.splice(last + 1, 0, ...this.#comment(comments.key), line);
    keys.set(key.toLowerCase(), [line]);
  }

  /** Takes out every block of this name. Comments after a block's last key stay, as they belong to the next. */
  removeSection(name: string): void {
    const wanted = name.toLowerCase();
    for (const block of this.#blocks) {
      const header = block.findIndex(({ units }) => /^\s*\[/.test(units));
      const text = this.#encoding.decode(block[header]?.units ?? "") ?? "";
      if (/\[([^\];=]*)/.exec(text)?.[1]?.trim().toLowerCase() !== wanted) continue;
      const last = block.findLastIndex(({ units }) => /^[ \t]*[^ \t;#]/.test(units));
      block.splice(0, last + 1);
    }
    this.#sections.delete(wanted);
  }

  /** The file for showing. Bytes in an unknown encoding stand as their Latin-1 letters. */
  describe(): { encoding: string; text: string; entries: IniEntry[] } {
    const lines = this.#blocks.flat();
    const numbers = new Map(lines.map((line, index) => [line, index + 1]));
    const textOf = (units = ""): string => this.#encoding.decode(units) ?? units;
    const entries = [...this.#sections].flatMap(([name, { lines: own, keys }]) => {
      const section = own.map(({ units }) => /^\s*\[([^\];=]*)/.exec(textOf(units))?.[1]).find(Boolean) ?? name;
      return [...keys].map(([key, [first]]) => ({
        section: section.trim(),
        key: textOf(first?.units.split("=", 1)[0]).trim(),
        value: this.values(name, key)[0] ?? textOf(first?.units.slice(...valueSpan(first.units))),
        line: numbers.get(first as Line) ?? 0,
      }));
    });
    return {
      encoding: this.#encoding.name,
      text: lines.map((line) => textOf(line.units) + line.ending).join(""),
      entries,
    };
  }

  toBytes(): Buffer {
    const units = this.#blocks.flatMap((lines) => lines.map((line) => line.units + line.ending)).join("");
    return Buffer.concat([this.#encoding.byteOrderMark, this.#encoding.toBytes(units)]);
  }

  #parse(pieces: readonly string[]): void {
    let section: Section | undefined;
    let block: Line[] = [];
    this.#blocks.push(block);
    for (let index = 0; index < pieces.length; index += 2) {
      const line = { units: pieces[index] ?? "", ending: pieces[index + 1] ?? "" };
      if (!line.units && !line.ending) break;
      const [beforeValue = "", mark] = line.units.split(/([=;])/, 2);
      const head = (this.#encoding.decode(beforeValue) ?? beforeValue).trim().toLowerCase();
      if (head.startsWith("[")) {
        block = [];
        this.#blocks.push(block);
        const name = (head.slice(1).split("]", 1)[0] ?? "").trim();
        section = this.#sections.get(name) ?? { lines: block, keys: new Map() };
        this.#sections.set(name, section);
      } else if (head && !head.startsWith("#")) {
        if (!section || mark !== "=") this.strayLines.push(index / 2 + 1);
        else if (section.keys.has(head)) section.keys.get(head)?.push(line);
        else section.keys.set(head, [line]);
      }
      block.push(line);
    }
  }

  #linesOf(section: string, key: string): Line[] {
    return this.#sections.get(section.toLowerCase())?.keys.get(key.toLowerCase()) ?? [];
  }

  #addSection(name: string, comment: string | undefined): Section {
    const last = this.#blocks.at(-1)?.at(-1);
    this.#finish(last);
    const gap = last?.units.trim() ? [this.#line("")] : [];
    const section = { lines: [...gap, ...this.#comment(comment), this.#line(`[${name}]`)], keys: new Map() };
    this.#blocks.push(section.lines);
    this.#sections.set(name.toLowerCase(), section);
    return section;
  }

  #finish(line: Line | undefined): void {
    if (line) line.ending ||= this.#newline;
  }

  #comment(text: string | undefined): Line[] {
    return text ? text.split(/[\r\n]+/).map((row) => this.#line(`; ${row}`)) : [];
  }

  #line(text: string): Line {
    return { units: this.#encoding.encode(text), ending: this.#newline };
  }
}
