import { GL } from "@melange/gl";
import {
  type EffectDefinition,
  errorAt,
  type PassDefinition,
  type PassInput,
  type TargetFormat,
} from "../portable/definition.ts";
import type { EffectFiles } from "../portable/effect-files.ts";
import type { Param } from "../portable/param.ts";
import { ShaderText } from "../portable/shader-text.ts";
import { fallbackSizes, scaled } from "../portable/target-size.ts";
import type { Device } from "./device.ts";
import type { Drawable, Inputs } from "./drawable.ts";
import { loadImage } from "./image.ts";
import { Pass } from "./pass.ts";
import { Program } from "./program.ts";
import type { Surface, Target } from "./targets.ts";
import { deleteName } from "./textures.ts";

interface Step {
  readonly definition: PassDefinition;
  readonly pass: Pass;
  readonly format: TargetFormat;
  /** The last step that samples this one's target, after which that can serve again. */
  lastReader: Step | undefined;
  target: Target | undefined;
}

/** An effect from a folder. */
export class FileEffect implements Drawable {
  needsDepth = false;
  leavesGaps = false;
  lastPass = "";
  readonly #device: Device;
  readonly #definition: EffectDefinition;
  readonly #files: EffectFiles;
  readonly #params: ReadonlyMap<string, Param>;
  readonly #note: (text: string) => void;
  readonly #programs: Program[] = [];
  readonly #textures: number[] = [];
  readonly #steps: Step[] = [];

  constructor(
    device: Device,
    { definition, files }: { definition: EffectDefinition; files: EffectFiles },
    params: readonly Param[],
    note: (text: string) => void,
  ) {
    this.#device = device;
    this.#definition = definition;
    this.#files = files;
    this.#params = new Map(params.map((param) => [`p_${param.definition.name}`, param]));
    this.#note = note;
  }

  *prepare(): Iterator<boolean, void> {
    const { passes, textures } = this.#definition;
    // All are started before any is waited for, since a driver may compile several at a time.
    for (const pass of passes) {
      this.#programs.push(new Program(this.#device.gl, new ShaderText(this.#files, pass)));
      yield false;
    }
    for (const texture of textures) yield* loadImage(this.#device, this.#files, texture, this.#textures);
    if (this.#programs[0]?.isDone === undefined) yield true;
    for (const [index, program] of this.#programs.entries()) {
      while (program.isDone === false) yield true;
      const step = this.#link(program, passes[index] as PassDefinition, index === passes.length - 1);
      yield false;
      this.#warmUp(step);
      yield false;
    }
  }

  endsBySampling(kind: "scene" | "depth"): boolean {
    return this.#last.pass.inputs.some((input) => input.kind === kind);
  }

  begin(inputs: Inputs): boolean {
    const { batch } = this.#device;
    const steps = this.#steps;
    for (let index = 0; index < steps.length - 1; index++) {
      const step = steps[index] as Step;
      const target = this.#takeTarget(step, inputs);
      if (!target) {
        for (const each of steps) this.#free(each);
        return false;
      }
      step.target = target;
      batch.bindSurface(target);
      batch.add("glClear", GL.COLOR_BUFFER_BIT);
      this.#draw(step, inputs, target);
      if (!step.lastReader) this.#free(step);
    }
    return true;
  }

  end(inputs: Inputs, out: Surface): void {
    this.#device.batch.bindSurface(out);
    this.#draw(this.#last, inputs, out);
  }

  release(): void {
    for (const program of this.#programs) program.release();
    for (const texture of this.#textures) deleteName(this.#device.gl, "Textures", texture);
  }

  get #last(): Step {
    return this.#steps[this.#steps.length - 1] as Step;
  }

  #draw(step: Step, inputs: Inputs, { width, height }: Surface): void {
    const { batch } = this.#device;
    const { pass } = step;
    pass.use(batch, width, height);
    for (let unit = 0; unit < pass.inputs.length; unit++) {
      batch.bindTexture(unit, this.#textureOf(pass.inputs[unit] as PassInput, inputs));
    }
    batch.drawTriangle();
    for (const input of pass.inputs) {
      const read = input.kind === "pass" ? this.#steps[input.index] : undefined;
      if (read?.lastReader === step) this.#free(read);
    }
  }

  #textureOf(input: PassInput, inputs: Inputs): number {
    if (input.kind === "pass") return this.#steps[input.index]?.target?.texture ?? 0;
    return input.kind === "texture" ? (this.#textures[input.index] as number) : inputs[input.kind];
  }

  #free(step: Step): void {
    if (step.target) step.target.busy = false;
    step.target = undefined;
  }

  #takeTarget({ definition, format }: Step, scene: Inputs): Target | undefined {
    const { targets } = this.#device;
    const base = definition.relative === "window" ? scene.window : scene;
    const width = scaled(base.width, definition.scale);
    const height = scaled(base.height, definition.scale);
    const whole = targets.take(width, height, format);
    if (whole) return whole;
    for (const size of fallbackSizes(width, height, targets.maxSide)) {
      const smaller = targets.take(...size, format);
      if (!smaller) continue;
      const cause =
        Math.max(width, height) > targets.maxSide ? "is beyond this GPU" : "does not fit in the game's memory";
      this.#note(`The pass ${definition.name} runs at ${size.join("x")}, because ${width}x${height} ${cause}.`);
      return smaller;
    }
    return undefined;
  }

  #link(program: Program, definition: PassDefinition, isLast: boolean): Step {
    const { gl, builtIns, targets } = this.#device;
    const { text } = program;
    const warnings = program.finish();
    if (warnings) this.#note(warnings);
    if (!text.mentions(/gl_FragColor|gl_FragData|out/)) {
      const { file, line } = text.placeOfName("main");
      throw errorAt(file, line, "it draws nothing, since it sets no gl_FragColor");
    }
    const pass = new Pass(gl, program, definition.inputs, (name) => this.#params.get(name) ?? builtIns.find(name));
    let format = isLast ? "rgba8" : definition.format;
    if (!targets.canDrawTo(format)) {
      this.#note(`The pass ${definition.name} uses rgba8, because this GPU cannot draw to ${format}.`);
      format = "rgba8";
    }
    const step: Step = { definition, pass, format, lastReader: undefined, target: undefined };
    for (const input of pass.inputs) {
      if (input.kind === "pass") (this.#steps[input.index] as Step).lastReader = step;
      this.needsDepth ||= input.kind === "depth";
    }
    this.leavesGaps = text.mentions(/discard/);
    if (isLast) {
      const { file, line } = text.placeOfName(this.leavesGaps ? "discard" : "main");
      this.lastPass = `${file}(${line})`;
    }
    this.#steps.push(step);
    return step;
  }

  /** Drivers finish compiling at a program's first draw, for the formats that it then finds. So it draws one pixel. */
  #warmUp(step: Step): void {
    const { batch, targets } = this.#device;
    const taken: Target[] = [];
    const tiny = (format: TargetFormat | "depth"): Target | undefined => {
      const target = targets.take(1, 1, format);
      if (target) taken.push(target);
      return target;
    };
    const out = tiny(step.format);
    if (!out) return;
    const textures = step.pass.inputs.map((input) => {
      if (input.kind === "texture") return this.#textures[input.index];
      const format = input.kind === "pass" ? this.#steps[input.index]?.format : undefined;
      return tiny(input.kind === "depth" ? "depth" : (format ?? "rgba8"))?.texture;
    });
    this.#device.bindCorners();
    batch.bindSurface(out);
    step.pass.use(batch, 1, 1);
    for (const [unit, texture] of textures.entries()) batch.bindTexture(unit, texture ?? 0);
    batch.drawTriangle();
    batch.add("glFlush");
    batch.flush();
    for (const target of taken) target.busy = false;
  }
}
