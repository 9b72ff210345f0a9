import {
  type ActiveUniform,
  activeUniforms,
  type Built,
  compileShader,
  GL,
  type GlContext,
  linkProgram,
} from "@melange/gl";
import * as cg from "./cg.ts";
import { readGlsl } from "./portable/glsl-includes.ts";
import type { Library } from "./portable/library.ts";
import { parseCgListing, parseGlslLog, parseVarLines } from "./portable/listings.ts";
import { keyOf, labelOf } from "./portable/names.ts";
import { attempt, type Problem } from "./portable/problems.ts";
import type { Replacement } from "./portable/replacements.ts";
import { placeOf, type Source } from "./portable/source.ts";
import type { Program, Programs } from "./programs.ts";

/** One stage of a GLSL program: a mod's text, or what Cg has made of the game's. */
export interface GlslStage {
  readonly program: Program;
  readonly shader: number;
  readonly source?: Source;
  /** Only for Cg's. */
  readonly cgNames?: ReadonlyMap<string, string>;
}

export interface Linked {
  readonly name: number;
  /** Vertex, then fragment. */
  readonly stages: readonly GlslStage[];
  readonly uniforms: readonly ActiveUniform[];
}

type Version = () => GlslStage | undefined;

const shaderTypes = [GL.VERTEX_SHADER, GL.FRAGMENT_SHADER];

/** Compiles and links GLSL replacements in one context. A replacement that fails draws as it last worked, or not at all. */
export class Linker {
  readonly gl: GlContext;
  readonly #library: Library;
  readonly #programs: Programs;
  /** By stage and text. */
  readonly #shaders = new Map<string, Built>();
  readonly #linked = new Map<string, Built & { uniforms: readonly ActiveUniform[] }>();
  readonly #translations = new Map<Program, string>();
  /** The text that last linked, by mod and program. */
  readonly #sound: Map<string, Source>;

  constructor(gl: GlContext, library: Library, programs: Programs, predecessor?: Linker) {
    this.gl = gl;
    this.#library = library;
    this.#programs = programs;
    this.#sound = predecessor ? predecessor.#sound : new Map();
  }

  /** The game has compiled it anew. */
  forgetTranslation(program: Program): void {
    this.#translations.delete(program);
  }

  /** Deletes all that was made. The context must be current, with none of it in use. */
  clear(): void {
    for (const { name } of this.#linked.values()) if (name) this.gl.call("glDeleteProgram", name);
    for (const { name } of this.#shaders.values()) if (name) this.gl.call("glDeleteShader", name);
    this.#linked.clear();
    this.#shaders.clear();
    const shipped = new Set(this.#library.replacements.all.map(soundKey));
    for (const key of this.#sound.keys()) if (!shipped.has(key)) this.#sound.delete(key);
  }

  /** The stage as its file now has it, if that compiles. Its mistakes are reported. */
  compileNewest(program: Program, stage: number, replacement: Replacement): GlslStage | undefined {
    const problems: Problem[] = [];
    const source = attempt(problems, () => readGlsl(replacement.mod, replacement.name));
    const { name, log } = source ? this.#compile(stage, source.text) : { name: 0, log: "" };
    if (source) problems.push(...parseGlslLog(log, source, name === 0));
    this.#library.problems.report(`glsl ${keyOf(program)}`, problems);
    return source && name ? { program, shader: name, source } : undefined;
  }

  /** Undefined if Cg should draw the pair. Adds to `problems` what is wrong with it as a pair. */
  link(pair: readonly Program[], problems: Problem[]): Linked | undefined {
    const replacements = pair.map((program) => this.#library.replacements.active(program));
    const versions = pair.map((program, stage) => this.#versions(program, stage, replacements[stage], problems));
    const [vertices, fragments] = versions as [Version[], Version[]];
    for (const [vertex, fragment] of vertices.flatMap((vertex) => fragments.map((other) => [vertex, other] as const))) {
      const stages = [vertex(), fragment()].filter((stage) => stage !== undefined);
      const blamed = stages.findLast(({ source }) => source)?.source;
      if (stages.length < 2 || !blamed) continue;
      // Uniforms belong to a GL program, so pairs with the same text must not share one.
      const key = stages.map(({ program, shader }) => `${program.id} ${shader}`).join(" ");
      const { name, log, uniforms } = this.#linked.get(key) ?? this.#linkAnew(key, stages);
      if (name === 0) {
        const failure = `it does not link as ${pair.map(labelOf).join(" + ")}: ${log.trim().replace(/\s+/g, " ")}`;
        problems.push({ ...placeOf(blamed, 0), level: "error", text: failure.slice(0, 600) });
        continue;
      }
      for (const [stage, { source }] of stages.entries()) {
        if (source) this.#sound.set(soundKey(replacements[stage] as Replacement), source);
      }
      return { name, stages, uniforms };
    }
    return undefined;
  }

  /** The ways to fill a stage, best first. Each is made only when it is asked for. */
  #versions(program: Program, stage: number, replacement: Replacement | undefined, problems: Problem[]): Version[] {
    const translated = (): GlslStage | undefined => this.#translate(program, stage, problems);
    if (!replacement) return [translated];
    const sound = (): GlslStage | undefined => {
      const source = this.#sound.get(soundKey(replacement));
      const shader = source && this.#compile(stage, source.text).name;
      return source && shader ? { program, shader, source } : undefined;
    };
    return [() => this.compileNewest(program, stage, replacement), sound, translated];
  }

  #translate(program: Program, stage: number, problems: Problem[]): GlslStage | undefined {
    const composition = this.#programs.compositionOf(program);
    const main = composition.files.values().next().value;
    const place = main ? placeOf(main, 0) : { mod: undefined, file: program.file, line: 0 };
    const refuse = (reason: string): undefined => {
      const text = `${program.entry} cannot be drawn beside a GLSL replacement, so Cg draws both: ${reason}`;
      problems.push({ ...place, level: "error", text });
    };
    if (!main) return refuse("its file is missing");
    let glsl = this.#translations.get(program);
    if (glsl === undefined) {
      const job = { ...program, context: cg.privateContext(), profile: cg.glslProfile(stage) };
      const { program: handle, listing } = cg.compile(job, composition);
      cg.takeError();
      if (handle === 0) return refuse(parseCgListing(listing, composition, true)[0]?.text as string);
      glsl = cg.compiledText(handle);
      cg.destroyProgram(handle);
      this.#translations.set(program, glsl);
    }
    const { name, log } = this.#compile(stage, glsl);
    return name ? { program, shader: name, cgNames: parseVarLines(glsl) } : refuse(log.trim().slice(0, 400));
  }

  #compile(stage: number, text: string): Built {
    const built = this.#shaders.get(stage + text) ?? compileShader(this.gl, shaderTypes[stage] as number, text);
    this.#shaders.set(stage + text, built);
    return built;
  }

  #linkAnew(key: string, stages: readonly GlslStage[]): Built & { uniforms: readonly ActiveUniform[] } {
    const built = linkProgram(
      this.gl,
      stages.map(({ shader }) => shader),
    );
    const linked = { ...built, uniforms: built.name ? activeUniforms(this.gl, built.name) : [] };
    this.#linked.set(key, linked);
    return linked;
  }
}

const soundKey = (replacement: Replacement): string => `${replacement.mod.id}/${keyOf(replacement)}`;
