import { addressOf } from "@melange/native";
import * as GL from "./constants.ts";
import type { GlBatch, GlContext } from "./context.ts";

const source = `#version 120
#extension GL_ARB_shader_texture_lod : enable
uniform sampler2D image;
uniform vec2 samplesPerPixel;
uniform float isAtlas;
void main() {
  vec2 uv = gl_TexCoord[0].xy;
  vec2 across = dFdx(uv) * samplesPerPixel.x, up = dFdy(uv) * samplesPerPixel.y;
  vec2 toCentre = 0.5 - fract(gl_FragCoord.xy / samplesPerPixel);
  uv += toCentre.x * across + toCentre.y * up;
#ifdef GL_ARB_shader_texture_lod
  vec4 texel = texture2DGradARB(image, uv, across, up);
#else
  vec4 texel = texture2D(image, uv);
#endif
  gl_FragColor = gl_Color * vec4(max(texel.rgb, isAtlas), texel.a);
}\0`;

const lines = new Uint32Array(1);

/**
 * Under true supersampling, text and images would be filtered twice: up to the scene's size, and down again. This
 * program gives all the samples of a window pixel the texel of its centre, so they stay as sharp as without.
 */
export class PixelSnap {
  /** 0 if the driver refused it, which leaves the drawing a little soft. */
  readonly #program: number;
  readonly #samplesPerPixel: number = -1;
  readonly #isAtlas: number = -1;

  constructor(gl: GlContext) {
    const text = Buffer.from(`${source}samplesPerPixel\0isAtlas\0`, "latin1");
    lines[0] = addressOf(text);
    const [program, shader] = [gl.call("glCreateProgram"), gl.call("glCreateShader", GL.FRAGMENT_SHADER)];
    gl.call("glShaderSource", shader, 1, addressOf(lines), 0);
    gl.call("glCompileShader", shader);
    gl.call("glAttachShader", program, shader);
    gl.call("glLinkProgram", program);
    gl.call("glDeleteShader", shader);
    this.#program = gl.fetch("glGetProgramiv", program, GL.LINK_STATUS) ? program : 0;
    if (this.#program === 0) return;
    const locate = (name: string): number =>
      gl.call("glGetUniformLocation", program, addressOf(text) + text.lastIndexOf(name));
    this.#samplesPerPixel = locate("samplesPerPixel");
    this.#isAtlas = locate("isAtlas");
  }

  recordUse(batch: GlBatch, across: number, down: number): void {
    batch.add("glUseProgram", this.#program);
    if (this.#program !== 0) batch.add("glUniform2f", this.#samplesPerPixel, across, down);
  }

  recordTexture(batch: GlBatch, isAtlas: boolean): void {
    if (this.#program !== 0) batch.add("glUniform1f", this.#isAtlas, isAtlas ? 1 : 0);
  }
}
