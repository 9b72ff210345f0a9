import { EffectError, effectIni, errorAt, type PassDefinition, quote } from "./definition.ts";
import { type EffectFiles, mayBeIncluded } from "./effect-files.ts";

const maxIncludeDepth = 4;
const maxIncludes = 1024;
const maxMegabytes = 4;
const versions = [110, 120, 130, 140, 150, 330, 400, 410, 420, 430, 440, 450, 460];

type Reader = Pick<EffectFiles, "text">;

interface Place {
  readonly file: string;
  readonly line: number;
}

/** As long as the text, with its comments blanked out. */
const withoutComments = (text: string): string =>
  text.replace(/\/\/.*|\/\*[\s\S]*?(\*\/|$)/g, (comment) =>
    comment.replace(/[^\n]+/g, (run) => " ".repeat(run.length)),
  );

/** Some drivers refuse anything but ASCII, even in a comment. */
const asAscii = (text: string): string => text.replace(/[^\t\n -~]/g, (odd) => (odd.trim() ? "?" : " "));

const withPlainBreaks = (text: string): string => text.replace(/\r\n?/g, "\n");

const countLines = (text: string): number => text.split("\n").length - 1;

/**
 * A fragment shader as the driver gets it. Drivers disagree by one on what `#line` means, so none is written: each
 * stretch of the text is traced back to its file here.
 */
export class ShaderText {
  readonly version: number = 120;
  /** The first line, for the vertex shader too. */
  readonly versionLine: string = "#version 120";
  /** Where the version is asked for, or would be. */
  readonly place: Place;
  source = "";
  readonly #stretches: (Place & { readonly start: number })[] = [];
  readonly #files: Reader;
  #lines = 0;
  #includes = 0;

  /** Throws an `EffectError`. */
  constructor(files: Reader, { shader, defines, line }: Pick<PassDefinition, "shader" | "defines" | "line">) {
    this.#files = files;
    let text = withPlainBreaks(files.text(shader, `${effectIni}(${line}): `));
    const code = withoutComments(text);
    const start = Math.max(0, code.search(/\S/));
    const [directive, rest = ""] = /^#[ \t]*version\b(.*)/.exec(code.slice(start)) ?? [];
    this.place = { file: shader, line: countLines(text.slice(0, start)) + 1 };
    if (directive) {
      const [number, profile = "", extra] = rest.trim().split(/\s+/);
      this.version = Number(number);
      if (!versions.includes(this.version) || !["", "core", "compatibility"].includes(profile) || extra) {
        const expected = "a version from 110 to 460, and at most core or compatibility";
        throw errorAt(shader, this.place.line, `#version takes ${expected}, not ${quote(rest.trim())}`);
      }
      this.versionLine = `#version ${this.version} ${profile}`.trim();
      text = text.slice(0, start) + text.slice(start + directive.trimEnd().length);
    }
    this.#append(this.versionLine, this.place);
    for (const [name, value] of defines) this.#append(`#define ${name} ${value}`.trim(), { file: effectIni, line });
    this.#expand(text, [shader]);
  }

  /** A shader that is no file, and so can include none. */
  static of(name: string, source: string): ShaderText {
    const text = (file: string, place = ""): string => {
      if (file === name) return source;
      throw new EffectError(`${place}only a shader in an effect's folder can include files`);
    };
    return new ShaderText({ text }, { shader: name, defines: [], line: 0 });
  }

  /** Whether its code, comments aside, has such a word. */
  mentions(word: RegExp): boolean {
    return new RegExp(`\\b(${word.source})\\b`).test(withoutComments(this.source));
  }

  /** Where a line of `source`, counted from 1, was written. */
  placeOf(line: number): Place {
    const stretch = this.#stretches.findLast(({ start }) => start <= line);
    return stretch ? { file: stretch.file, line: stretch.line + line - stretch.start } : this.place;
  }

  /** The first lines of a driver's log, with its places as `file(line)`. It knows Mesa's, Nvidia's and AMD's form. */
  explain(log: string): string {
    const rows = log.split(/[\r\n\0]+/).filter((row) => row.trim());
    const explained = rows.slice(0, 8).map((row) => {
      const [, kind, number, message] =
        /^\s*(?:(ERROR|WARNING): )?\d+[:(](\d+)\)?(?:\(\d+\))? ?: ?(.*)/.exec(row) ?? [];
      if (!number) return `${this.place.file}: ${row.trim()}`;
      const { file, line } = this.placeOf(Number(number));
      return `${file}(${line}): ${kind ? `${kind.toLowerCase()}: ` : ""}${message?.trim()}`;
    });
    return [...new Set(explained)].map((row) => row.slice(0, 400)).join("\n");
  }

  /** Where a name is first used, for a fault that the driver does not place. */
  placeOfName(name: string): Place {
    const at = withoutComments(this.source).search(new RegExp(`\\b${name.replace(/\W.*/, "")}\\b`));
    return at < 0 ? this.place : this.placeOf(countLines(this.source.slice(0, at)) + 1);
  }

  #append(text: string, place: Place): void {
    this.#stretches.push({ ...place, start: this.#lines + 1 });
    this.#lines += countLines(text) + 1;
    this.source += `${asAscii(text)}\n`;
    if (this.source.length > maxMegabytes << 20) {
      throw errorAt(place.file, place.line, `with its includes, the shader is over ${maxMegabytes} MB`);
    }
  }

  /** `chain` is the files that are open, with that of `text` last. */
  #expand(text: string, chain: readonly string[]): void {
    const file = chain.at(-1) as string;
    let [done, line] = [0, 1];
    for (const { 0: whole, 1: indent = "", 2: rest = "", index } of withoutComments(text).matchAll(
      /^([ \t]*)#[ \t]*include\b(.*)/gm,
    )) {
      const before = text.slice(done, index + indent.length);
      this.#append(before, { file, line });
      line += countLines(before);
      done = index + whole.trimEnd().length;
      this.#include(rest.trim(), chain, line);
    }
    this.#append(text.slice(done), { file, line });
  }

  #include(argument: string, chain: readonly string[], line: number): void {
    const file = chain.at(-1) as string;
    const refuse = (reason: string): Error => errorAt(file, line, reason);
    const name = /^"([^"]+)"$/.exec(argument)?.[1];
    if (!name) throw refuse(`write #include "file", with nothing after it`);
    if (!mayBeIncluded(name)) throw refuse(`${quote(name)} is outside the effect's folder and those beside it`);
    const route = [...chain, name].join(" > ");
    if (chain.some((open) => open.toLowerCase() === name.toLowerCase()))
      throw refuse(`the includes form a loop: ${route}`);
    if (chain.length > maxIncludeDepth) throw refuse(`includes nest at most ${maxIncludeDepth} deep: ${route}`);
    if (++this.#includes > maxIncludes) throw refuse(`a shader can have at most ${maxIncludes} includes`);
    this.#expand(withPlainBreaks(this.#files.text(name, `${file}(${line}): `)), [...chain, name]);
  }
}
