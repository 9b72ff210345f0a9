import { win32 as paths } from "node:path";
import { Signal } from "@melange/core";
import { cgImports, findProgramRecords, type ProgramRecord } from "@melange/engine";
import { type EnteringCall, hookFunction, memory, type ViewOf } from "@melange/native";
import * as cg from "./cg.ts";
import { type Choice, choose } from "./portable/choose.ts";
import { type Composition, compose, type Files, fingerprintOf, type Target } from "./portable/compose.ts";
import { needsFxaaFix } from "./portable/fxaa-fix.ts";
import type { Library } from "./portable/library.ts";
import { parseCgListing } from "./portable/listings.ts";
import { keyOf, type ProgramName } from "./portable/names.ts";
import type { Problem } from "./portable/problems.ts";
import type { ShaderSettings } from "./portable/settings.ts";
import { placeOf, type Source } from "./portable/source.ts";

const maxArguments = 64;

/** One of the game's programs, as the game last created it. */
export interface Program extends Target, Omit<cg.Compile, "context"> {
  /** Tells it from others of the same name. */
  readonly id: string;
  /** Its `CGprogram`, or 0. Only `Programs.live` says that the game has not destroyed it since. */
  handle: number;
  /** What it was compiled from. Undefined if no edit was looked for. */
  choice: Choice | undefined;
}

export interface LiveProgram {
  readonly program: Program;
  readonly record: ViewOf<typeof ProgramRecord>;
}

type Creation = EnteringCall<typeof cgImports.createProgramFromFile>;

function argumentsAt(list: number): string[] {
  const args: string[] = [];
  for (let at = list; memory.pointerAt(at) !== 0 && args.length < maxArguments; at += 4)
    args.push(cg.textAt(memory.u32(at)));
  return args;
}

/** Hands the game edited source in place of its own, and has it compile again when that changes. */
export class Programs {
  /** The game has created one, and may have destroyed any. */
  readonly onCreate: Signal<[program: Program]> = new Signal();
  readonly #library: Library;
  readonly #settings: ShaderSettings;
  readonly #filesIn: (folder: string) => Files;
  readonly #byId = new Map<string, Program>();

  constructor(library: Library, settings: ShaderSettings, filesIn: (folder: string) => Files) {
    this.#library = library;
    this.#settings = settings;
    this.#filesIn = filesIn;
  }

  get all(): Program[] {
    return [...this.#byId.values()];
  }

  /** Those that the engine lists now. */
  get live(): LiveProgram[] {
    const byName = Map.groupBy(this.#byId.values(), keyOf);
    return findProgramRecords(memory).flatMap((record) => {
      const namesakes = byName.get(keyOf({ file: paths.basename(record.path ?? ""), entry: record.entry ?? "" }));
      const program = namesakes?.find(({ handle }) => handle === record.handle) ?? namesakes?.[0];
      return program ? { program, record } : [];
    });
  }

  /** What the game last gave one of a program's uniforms. */
  valueIn(wanted: ProgramName, name: string): number[] | undefined {
    const found = this.live.find(({ program, record }) => record.handle !== 0 && keyOf(program) === keyOf(wanted));
    const parameter = found && cg.findParameter(found.record.handle, name);
    const values = parameter ? [...cg.valuesOf(parameter)] : [];
    return values.length > 0 ? values : undefined;
  }

  hook(): Disposable {
    return hookFunction(cgImports.createProgramFromFile, {
      onEnter: (call) => this.#create(call),
      onLeave: ({ result }, program) => {
        if (!program) return;
        program.handle = result;
        this.onCreate.emit(program);
      },
    });
  }

  problemsOf({ id }: Program): readonly Problem[] {
    return this.#library.problems.about(`cg ${id}`);
  }

  /** Its text as it runs. */
  compositionOf(program: Program): Composition {
    return program.choice?.composition ?? compose(program, []);
  }

  /** Has the game create again each program whose text has changed and each that `isForced` picks. Gives how many. */
  reload(isForced: (program: Program) => boolean): number {
    return this.live.filter(({ program, record }) => {
      const forced = isForced(program);
      const running = program.choice ? fingerprintOf(program.choice.composition) : "";
      const test = (composition: Composition): Problem[] => {
        if (!this.#settings.TestCompile || (!forced && fingerprintOf(composition) === running)) return [];
        const { handle, problems } = this.#compile(program, cg.privateContext(), composition);
        cg.destroyProgram(handle);
        return problems;
      };
      const choice = this.#choose(program, test);
      const composition = choice?.composition;
      const changed = (composition ? fingerprintOf(composition) : "") !== running;
      // Text that is the same may be another version of a mod, which is then the one to fall back on.
      if (!changed) program.choice = choice;
      if (!changed && !forced) return false;
      // The game's own file may have been edited too.
      if (forced && !composition?.edited && !record.failed && !this.#passes(program, test)) return false;
      record.reload = true;
      record.failed = false;
      return true;
    }).length;
  }

  /** For when we no longer hook: the game goes back to its own files. */
  restore(): void {
    for (const { program, record } of this.live) if (program.choice?.composition.mods.length) record.reload = true;
  }

  #passes(program: Program, test: (composition: Composition) => Problem[]): boolean {
    const own = compose(program, []);
    const problems = own.refusal ? [own.refusal] : own.files.size > 0 ? test(own) : [];
    if (problems.length > 0) this.#library.problems.report(`cg ${program.id}`, problems);
    return problems.length === 0;
  }

  #create(call: Creation): Program | undefined {
    const [context, type, path, profile, entry] = [call.arg(0), call.arg(1), call.arg(2), call.arg(3), call.arg(4)];
    if (type !== cg.cgSource || !path) return undefined;
    const name: ProgramName = { file: paths.basename(path), entry: entry ?? "main" };
    const args = argumentsAt(call.arg(5));
    const id = [keyOf(name), profile, ...args].join(" ");
    const program: Program = this.#byId.get(id) ?? {
      ...{ ...name, id, profile, args, handle: 0, choice: undefined },
      game: this.#filesIn(paths.dirname(path)),
      fixesFxaa: this.#settings.FixFxaa && needsFxaaFix(name, cg.profileName(profile)),
    };
    this.#byId.set(id, program);

    const compiled = new Map<string, number>();
    program.choice = this.#choose(program, (composition) => {
      if (!this.#settings.TestCompile) return [];
      const { handle, problems } = this.#compile(program, context, composition);
      compiled.set(fingerprintOf(composition), handle);
      if (handle === 0 || cg.loadProgram(handle)) return problems;
      const main = composition.files.values().next().value as Source;
      const text = `${name.entry} compiles, but the graphics driver refuses it. It may be too long for this GPU`;
      return [{ ...placeOf(main, 0), level: "error", text }];
    });
    const composition = program.choice?.composition;
    const chosen = composition?.edited && !program.choice?.failed ? fingerprintOf(composition) : undefined;
    for (const [fingerprint, handle] of compiled) if (fingerprint !== chosen) cg.destroyProgram(handle);
    if (composition && chosen) call.skip(compiled.get(chosen) ?? this.#compileUntested(program, context, composition));
    return program;
  }

  /** A failure stays pending, for the game to find. */
  #compileUntested(program: Program, context: number, composition: Composition): number {
    const { program: handle, listing } = cg.compile({ ...program, context }, composition);
    const problems = [...composition.problems, ...parseCgListing(listing, composition, handle === 0)];
    this.#library.problems.report(`cg ${program.id}`, problems);
    return handle;
  }

  #compile(program: Program, context: number, composition: Composition): { handle: number; problems: Problem[] } {
    const { program: handle, listing } = cg.compile({ ...program, context }, composition);
    cg.takeError();
    return { handle, problems: parseCgListing(listing, composition, handle === 0) };
  }

  #choose(program: Program, compile: (composition: Composition) => Problem[]): Choice | undefined {
    const { mods, problems } = this.#library;
    const mayBeEdited = mods.length > 0 || program.fixesFxaa;
    const choice = mayBeEdited ? choose(program, mods, program.choice?.sound ?? new Map(), compile) : undefined;
    problems.report(`cg ${program.id}`, choice?.problems ?? []);
    return choice;
  }
}
