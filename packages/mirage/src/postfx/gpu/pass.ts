import { GL, type GlBatch, type GlContext } from "@melange/gl";
import { addressOf } from "@melange/native";
import { errorAt, type PassInput } from "../portable/definition.ts";
import { type Source, Vector } from "./built-ins.ts";
import type { Program, Uniform } from "./program.ts";

interface Setter {
  readonly procedure: string;
  readonly count: number;
  readonly whole: boolean;
}

const family = (suffix: string, ...types: number[]): [number, Setter][] =>
  types.map((type, index) => [
    type,
    { procedure: `glUniform${index + 1}${suffix}`, count: index + 1, whole: suffix !== "f" },
  ]);

/** By GL's number for a type: float, int, bool and uint, each from one to four components. */
const setters = new Map<number, Setter>([
  ...family("f", 0x1406, 0x8b50, 0x8b51, 0x8b52),
  ...family("i", 0x1404, 0x8b53, 0x8b54, 0x8b55),
  ...family("i", 0x8b56, 0x8b57, 0x8b58, 0x8b59),
  ...family("ui", 0x1405, 0x8dc6, 0x8dc7, 0x8dc8),
  [GL.FLOAT_MAT4, { procedure: "glUniformMatrix4fv", count: 16, whole: false }],
]);

const samplerRanges = [
  [0x8b5d, 0x8b64],
  [0x8dc0, 0x8dd8],
  [0x900c, 0x900f],
  [0x9108, 0x910d],
] as const;
const isSampler = (type: number): boolean =>
  !setters.has(type) && samplerRanges.some(([from, to]) => type >= from && type <= to);

interface Feed extends Setter {
  readonly location: number;
  readonly source: Source;
  /** Of a matrix's numbers. */
  readonly address: number;
  sent: number;
}

/** A linked program with its uniforms wired up. Only those that have changed are sent. */
export class Pass {
  readonly program: Program;
  /** What its shader does sample, by texture unit. */
  readonly inputs: readonly PassInput[];
  readonly #feeds: Feed[] = [];
  readonly #resolution = new Vector();

  /** Throws an `EffectError` for a sampler that is not among `offered`. */
  constructor(
    gl: GlContext,
    program: Program,
    offered: readonly PassInput[],
    sourceOf: (name: string) => Source | undefined,
  ) {
    this.program = program;
    const uniforms = program.uniforms();
    const samplers = uniforms.filter(({ type }) => isSampler(type));
    const units = gl.integer(GL.MAX_TEXTURE_IMAGE_UNITS);
    this.inputs = samplers.map(({ name, type }, unit) => {
      const input = offered.find(({ sampler }) => sampler === name);
      if (input && type === GL.SAMPLER_2D && unit < units) return input;
      const { file, line } = program.text.placeOfName(name);
      if (input && type !== GL.SAMPLER_2D) throw errorAt(file, line, `${name} must be a sampler2D`);
      if (input) throw errorAt(file, line, `it samples ${samplers.length} textures, and this GPU allows ${units}`);
      const listed = offered.map(({ sampler }) => sampler).join(", ") || "none";
      throw errorAt(file, line, `${name} is sampled, but is not among this pass's inputs= (${listed})`);
    });
    gl.call("glUseProgram", program.name);
    for (const [unit, { location }] of samplers.entries()) gl.call("glUniform1i", location, unit);
    for (const uniform of uniforms)
      this.#wire(uniform, uniform.name === "mg_resolution" ? this.#resolution : sourceOf(uniform.name));
  }

  /** Records making it current, for a target of this size. */
  use(batch: GlBatch, width: number, height: number): void {
    batch.add("glUseProgram", this.program.name);
    this.#resolution.setSize(width, height);
    for (const feed of this.#feeds) {
      const { source, count } = feed;
      if (feed.sent === source.revision) continue;
      feed.sent = source.revision;
      const call = batch.add(feed.procedure).int(feed.location);
      const { values } = source;
      if (count === 16) call.int(1).int(0).int(feed.address);
      else if (feed.whole) for (let index = 0; index < count; index++) call.int(Math.round(values[index] as number));
      else for (let index = 0; index < count; index++) call.float(values[index] as number);
    }
  }

  #wire({ type, location }: Uniform, source: Source | undefined): void {
    const setter = setters.get(type);
    const isMatrix = source?.values.length === 16;
    if (!source || !setter || isMatrix !== (setter.count === 16)) return;
    const address = isMatrix ? addressOf(source.values as Float32Array<ArrayBuffer>) : 0;
    const { procedure, count, whole } = setter;
    this.#feeds.push({ procedure, count, whole, location, source, address, sent: 0 });
  }
}
