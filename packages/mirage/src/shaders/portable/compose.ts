import { posix } from "node:path";
import { fixFxaa, isFxaaHeader } from "./fxaa-fix.ts";
import { findLoop, type Include, includesOf } from "./includes.ts";
import { fileKey, type ProgramName } from "./names.ts";
import { applyPatch, parsePatch } from "./patch.ts";
import { attempt, type Problem } from "./problems.ts";
import { placeOf, type Source } from "./source.ts";

const maxFiles = 200;

/** A folder of shader files: the game's, or a mod's. */
export interface Files {
  read(name: string): Source | undefined;
}

export interface ModFiles extends Files {
  readonly id: string;
}

/** A program to be compiled. */
export interface Target extends ProgramName {
  readonly game: Files;
  readonly fixesFxaa: boolean;
}

/** A program's text with every edit made. */
export interface Composition {
  /** By `fileKey`, the main file first. Empty if nobody has that. */
  readonly files: ReadonlyMap<string, Source>;
  /** The mods that have changed any of them, in load order. */
  readonly mods: readonly string[];
  /** By a mod, or by the FXAA fix. */
  readonly edited: boolean;
  /** Edits that were left out. */
  readonly problems: readonly Problem[];
  /** Why the compiler must not be given this. */
  readonly refusal: Problem | undefined;
}

function patched(source: Source, mod: ModFiles, name: string, entry: string): Source {
  const patch = mod.read(`${name}.patch`);
  return patch ? applyPatch(source, parsePatch(patch.text, placeOf(patch, 0)), name, entry) : source;
}

/** The last mod's whole file or else the game's, then every mod's patch in load order, then the FXAA fix. */
export function compose(target: Target, mods: readonly ModFiles[]): Composition {
  const files = new Map<string, Source>();
  const includes = new Map<string, Include[]>();
  const editors = new Set<string>();
  const problems: Problem[] = [];
  let fixed = false;

  function edit(name: string): Source | undefined {
    const owner = mods.findLast((mod) => attempt(problems, () => mod.read(name)));
    const original = (owner ?? target.game).read(name);
    if (!original) return undefined;
    if (owner) editors.add(owner.id);
    let source = original;
    for (const mod of mods) {
      const before = source;
      source = attempt(problems, () => patched(before, mod, name, target.entry)) ?? before;
      if (source !== before) editors.add(mod.id);
    }
    if (!target.fixesFxaa || !isFxaaHeader(name)) return source;
    const result = fixFxaa(source, owner !== undefined || source !== original, problems);
    fixed = result !== source;
    return result;
  }

  /** Gives the file's key, if anyone has it. */
  function gather(name: string): string | undefined {
    const key = fileKey(name);
    if (files.has(key)) return key;
    const source = files.size <= maxFiles && !key.startsWith("../") ? edit(name) : undefined;
    if (!source) return undefined;
    files.set(key, source);
    const found = includesOf(source).flatMap((include) => {
      const beside = posix.join(posix.dirname(name), include.name.replaceAll("\\", "/"));
      const included = gather(beside) ?? (key.includes("/") ? gather(include.name) : undefined);
      return included === undefined ? [] : { ...include, name: included };
    });
    includes.set(key, found);
    return key;
  }

  gather(target.file);
  const used = mods.map(({ id }) => id).filter((id) => editors.has(id));
  return { files, mods: used, edited: fixed || used.length > 0, problems, refusal: refusalOf(files, includes) };
}

function refusalOf(files: Map<string, Source>, includes: Map<string, Include[]>): Problem | undefined {
  const loop = findLoop(includes);
  if (loop) return { ...loop.at.place, level: "error", text: `the includes form a loop: ${loop.route.join(" > ")}` };
  const tooMany = [...files.values()][maxFiles];
  return tooMany && { ...placeOf(tooMany, 0), level: "error", text: `a program has at most ${maxFiles} files` };
}

/** The file that the compiler means by a name, which it may have written from another folder. */
export function findFile({ files }: Composition, name: string): Source | undefined {
  const key = fileKey(name);
  return files.get(key) ?? [...files].find(([known]) => known.endsWith(`/${key}`))?.[1];
}

/** Equal for compositions that compile alike. */
export function fingerprintOf({ files, edited }: Composition): string {
  return edited ? JSON.stringify([...files].map(([key, { text }]) => [key, text])) : "";
}
