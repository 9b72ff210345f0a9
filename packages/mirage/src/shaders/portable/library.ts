import { join } from "node:path";
import { type Logger, Signal } from "@melange/core";
import { Watcher } from "@melange/sandbox";
import type { Files } from "./compose.ts";
import { readGlsl } from "./glsl-includes.ts";
import { listFiles, ModShaders, type ShaderFolder } from "./mod-shaders.ts";
import { type ProgramName, parseGlslName } from "./names.ts";
import { type ParamRow, parseParamsIni } from "./params-ini.ts";
import { parsePatch } from "./patch.ts";
import { attempt, type Problem, Problems } from "./problems.ts";
import type { Replacements } from "./replacements.ts";
import { SamplerChoices } from "./sampler-choices.ts";
import { Sliders } from "./sliders.ts";
import { placeOf, type Source } from "./source.ts";

const paramsIni = "params.ini";

interface Watched {
  readonly where: ShaderFolder;
  readonly watcher: Watcher;
  files: ModShaders;
  /** From the last `params.ini` that could be read. */
  rows: readonly ParamRow[];
}

export interface LibraryOptions {
  /** The mods in use, in load order. */
  folders(): readonly ShaderFolder[];
  readonly game: Files;
  readonly replacements: Replacements;
  readonly log: Logger;
}

/** All that mods have in their shader folders, kept up to date. Nothing is read until it is first asked for. */
export class Library implements Disposable {
  /** After any file, or the list of mods that have some, has changed. Not after the first look. */
  readonly onChange: Signal<[]> = new Signal();
  readonly problems: Problems;
  readonly samplers: SamplerChoices = new SamplerChoices();
  /** What the game last gave a uniform of one of its programs. The running module sets it. */
  gameValue: ((program: ProgramName, name: string) => number[] | undefined) | undefined;
  readonly #options: LibraryOptions;
  readonly #sliders = new Sliders();
  #watched = new Map<string, Watched>();
  #mods: readonly ModShaders[] | undefined;

  constructor(options: LibraryOptions) {
    this.#options = options;
    this.problems = new Problems(options.log);
  }

  /** Those that have shader files, in load order. */
  get mods(): readonly ModShaders[] {
    return this.#mods ?? this.#look();
  }

  get sliders(): Sliders {
    if (!this.#mods) this.#look();
    return this.#sliders;
  }

  get replacements(): Replacements {
    if (!this.#mods) this.#look();
    return this.#options.replacements;
  }

  /** Asks again which mods are in use, and lists the folders of the new ones and of those that `isStale` picks. */
  refresh(isStale?: (id: string) => boolean): void {
    const before = this.#mods;
    if (before && this.#look(isStale) !== before) this.onChange.emit();
  }

  [Symbol.dispose](): void {
    for (const { watcher } of this.#watched.values()) watcher[Symbol.dispose]();
  }

  #look(isStale?: (id: string) => boolean): readonly ModShaders[] {
    const before = this.#watched;
    this.#watched = new Map();
    const unchecked: Watched[] = [];
    for (const where of this.#options.folders()) {
      const key = join(where.dir, where.folder);
      const known = before.get(key);
      const watched = known ?? this.#watch(where);
      const files = known && isStale?.(where.id) ? new ModShaders(where) : watched.files;
      if (!known || !files.isSameAs(known.files)) {
        watched.files = files;
        unchecked.push(watched);
      }
      before.delete(key);
      this.#watched.set(key, watched);
    }
    for (const { watcher, where } of before.values()) {
      watcher[Symbol.dispose]();
      this.problems.report(`mod ${where.id}`, []);
    }
    const all = [...this.#watched.values()];
    const mods = all.map(({ files }) => files).filter(({ names }) => names.length > 0);
    for (const watched of unchecked) this.#check(watched, mods);
    if (this.#mods?.length === mods.length && this.#mods.every((mod, index) => mod === mods[index])) return this.#mods;
    this.#mods = mods;
    this.#sliders.declare(all.flatMap(({ rows }) => rows));
    this.#options.replacements.declare(mods);
    return mods;
  }

  #watch(where: ShaderFolder): Watched {
    const root = join(where.dir, where.folder);
    const stamps = (): Map<string, string> => {
      // Naming a file in the folder has it watched, also while it is empty or absent.
      const { names, complete } = listFiles(root);
      const awaited = (complete && names.length > 0 ? names : [".none"]).map((name) => [join(root, name), ""] as const);
      return new Map([...awaited, ...watched.files.stamps]);
    };
    const onSaved = (): void => this.refresh((id) => id === where.id);
    const watcher = new Watcher({ dir: where.dir, stamps, onSaved }, this.#options.log);
    const watched: Watched = { where, watcher, files: new ModShaders(where), rows: [] };
    watcher.refresh();
    return watched;
  }

  /** Finds what is wrong with a mod's files whether or not the game has asked for them yet. */
  #check(watched: Watched, mods: readonly ModShaders[]): void {
    const { files, where } = watched;
    const problems: Problem[] = files.refusal ? [files.refusal.problem] : [];
    const readRows = (): ParamRow[] => {
      const source = files.read(paramsIni);
      return source ? parseParamsIni(source.text, placeOf(source, 0)) : [];
    };
    watched.rows = attempt(problems, readRows) ?? watched.rows;

    for (const name of files.names) {
      const warn = (text: string): number =>
        problems.push({ mod: files.id, file: `${where.folder}/${name}`, line: 0, level: "warning", text });
      const isPatch = /\.patch$/i.test(name);
      const target = isPatch ? name.slice(0, -".patch".length) : parseGlslName(name)?.file;
      if (target === undefined) {
        if (/\.glsl$/i.test(name)) warn("it is not used: name it <File>.<Entry>.glsl, directly in the folder");
      } else if (!this.#options.game.read(target) && !mods.some((mod) => mod.has(target))) {
        warn(`it is not used: the game has no ${target}`);
      } else if (isPatch) {
        attempt(problems, () => {
          const source = files.read(name) as Source;
          parsePatch(source.text, placeOf(source, 0));
        });
      } else {
        attempt(problems, () => readGlsl(files, name));
      }
    }
    this.problems.report(`mod ${files.id}`, problems);
  }
}
