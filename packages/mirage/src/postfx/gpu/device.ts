import type { Jobs } from "@melange/core/jobs";
import { GL, type GlContext } from "@melange/gl";
import { addressOf } from "@melange/native";
import type { PassInput } from "../portable/definition.ts";
import { ShaderText } from "../portable/shader-text.ts";
import { BuiltIns } from "./built-ins.ts";
import { Pass } from "./pass.ts";
import { Program } from "./program.ts";
import { Recorder } from "./recorder.ts";
import { type Surface, Targets } from "./targets.ts";

/** A colour that no effect would fill the screen with. A pixel that still has it was not written. */
export const unwritten = [3 / 255, 251 / 255, 7 / 255, 13 / 255] as const;

const copying = (test: string): string => `uniform sampler2D mg_scene; varying vec2 mg_uv;
void main() { vec4 colour = texture2D(mg_scene, mg_uv); ${test} gl_FragColor = colour; }`;

const sceneAndDepth: PassInput[] = [
  { kind: "scene", sampler: "mg_scene" },
  { kind: "depth", sampler: "mg_depth" },
];

/** What all effects share in one GL context. */
export class Device {
  readonly gl: GlContext;
  readonly jobs: Jobs;
  readonly batch: Recorder;
  readonly targets: Targets;
  readonly builtIns = new BuiltIns();
  readonly #corners: number;
  readonly #copy: Pass;
  readonly #copyWritten: Pass;

  constructor(gl: GlContext, jobs: Jobs) {
    this.gl = gl;
    this.jobs = jobs;
    this.batch = new Recorder(gl);
    this.targets = new Targets(gl);
    const corners = Float32Array.of(-1, -1, 3, -1, -1, 3);
    this.#corners = gl.fetch("glGenBuffers", 1);
    gl.call("glBindBuffer", GL.ARRAY_BUFFER, this.#corners);
    gl.call("glBufferData", GL.ARRAY_BUFFER, corners.byteLength, addressOf(corners), GL.STATIC_DRAW);
    this.#copy = this.compileNow("copy", copying(""));
    this.#copyWritten = this.compileNow("copy", copying(`if (distance(colour, vec4(${unwritten})) < 0.002) discard;`));
  }

  /** A shader with no files of its own, which may sample the scene and its depth. Throws an `EffectError`. */
  compileNow(name: string, source: string): Pass {
    const program = new Program(this.gl, ShaderText.of(name, source));
    try {
      program.finish();
      return new Pass(this.gl, program, sceneAndDepth, (uniform) => this.builtIns.find(uniform));
    } catch (error) {
      program.release();
      throw error;
    }
  }

  /** Records what `drawTriangle` needs: one triangle that covers the viewport. */
  bindCorners(): void {
    this.batch.add("glBindBuffer", GL.ARRAY_BUFFER, this.#corners);
    this.batch.add("glVertexAttribPointer", 0, 2, GL.FLOAT, 0, 0, 0);
    this.batch.add("glEnableVertexAttribArray", 0);
  }

  copy(texture: number, to: Surface): void {
    this.#draw(this.#copy, texture, to);
  }

  /** Leaves out the pixels that are `unwritten`. */
  copyWritten(texture: number, to: Surface): void {
    this.#draw(this.#copyWritten, texture, to);
  }

  #draw(pass: Pass, texture: number, to: Surface): void {
    this.batch.bindSurface(to);
    this.batch.bindTexture(0, texture);
    pass.use(this.batch, to.width, to.height);
    this.batch.drawTriangle();
  }
}
