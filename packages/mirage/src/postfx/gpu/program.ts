import { GL, type GlContext } from "@melange/gl";
import { addressOf } from "@melange/native";
import { EffectError, errorAt } from "../portable/definition.ts";
import type { ShaderText } from "../portable/shader-text.ts";

export interface Uniform {
  readonly name: string;
  readonly type: number;
  readonly location: number;
}

const textBytes = 4096;
let scratch: Buffer<ArrayBuffer> | undefined;

/** The text that a GL function writes where it is told to. */
function readText(write: (capacity: number, address: number) => unknown): string {
  scratch ??= Buffer.alloc(textBytes);
  scratch[0] = 0;
  write(textBytes, addressOf(scratch));
  return scratch.toString("latin1", 0, scratch.indexOf(0));
}

/** Calls `use` with the address of a C string, and gives its result. */
function withText<Result>(text: string, use: (address: number) => Result): Result {
  const bytes = Buffer.alloc(text.length + 1);
  bytes.write(text, "latin1");
  const result = use(addressOf(bytes));
  // Also keeps the bytes alive until here.
  bytes.fill(0);
  return result;
}

const pointer = new Uint32Array(new ArrayBuffer(4));

function compile(gl: GlContext, kind: number, source: string): number {
  const shader = gl.call("glCreateShader", kind);
  withText(source, (address) => {
    pointer[0] = address;
    gl.call("glShaderSource", shader, 1, addressOf(pointer), 0);
  });
  gl.call("glCompileShader", shader);
  return shader;
}

function vertexSource({ version, versionLine }: ShaderText): string {
  const [input, output] = version < 130 ? ["attribute", "varying"] : ["in", "out"];
  return `${versionLine}
${input} vec2 mg_corner;
${output} vec2 mg_uv;
void main() { mg_uv = mg_corner * 0.5 + 0.5; gl_Position = vec4(mg_corner, 0.0, 1.0); }
`;
}

/** A fragment shader behind the full-screen vertex shader. Making one only asks the driver to start on it. */
export class Program {
  readonly name: number;
  readonly text: ShaderText;
  readonly #gl: GlContext;
  readonly #fragment: number;

  constructor(gl: GlContext, text: ShaderText) {
    const highest = Math.round(100 * Number.parseFloat(gl.string(GL.SHADING_LANGUAGE_VERSION)));
    if (text.version > highest) {
      const reason = `it needs GLSL ${text.version}, and the graphics driver has ${highest}. Update the driver`;
      throw errorAt(text.place.file, text.place.line, reason);
    }
    this.#gl = gl;
    this.text = text;
    this.name = gl.call("glCreateProgram");
    this.#fragment = compile(gl, GL.FRAGMENT_SHADER, text.source);
    for (const shader of [compile(gl, GL.VERTEX_SHADER, vertexSource(text)), this.#fragment]) {
      gl.call("glAttachShader", this.name, shader);
      // It lasts as long as the program.
      gl.call("glDeleteShader", shader);
    }
    withText("mg_corner", (address) => gl.call("glBindAttribLocation", this.name, 0, address));
    gl.call("glLinkProgram", this.name);
  }

  /** Whether `finish` would not have to wait. Undefined if the driver cannot say. */
  get isDone(): boolean | undefined {
    const gl = this.#gl;
    const canSay =
      gl.hasExtension("GL_KHR_parallel_shader_compile") || gl.hasExtension("GL_ARB_parallel_shader_compile");
    return canSay ? gl.fetch("glGetProgramiv", this.name, GL.COMPLETION_STATUS) !== 0 : undefined;
  }

  /** Gives the driver's warnings, or throws an `EffectError` with its errors. */
  finish(): string {
    const [gl, text] = [this.#gl, this.text];
    const log = readText((capacity, address) => gl.call("glGetShaderInfoLog", this.#fragment, capacity, 0, address));
    if (!gl.fetch("glGetShaderiv", this.#fragment, GL.COMPILE_STATUS)) {
      throw new EffectError(text.explain(log) || `${text.place.file} does not compile, and the driver gives no reason`);
    }
    const linkLog = readText((capacity, address) => gl.call("glGetProgramInfoLog", this.name, capacity, 0, address));
    if (!gl.fetch("glGetProgramiv", this.name, GL.LINK_STATUS)) {
      throw new EffectError(
        text.explain(linkLog) || `${text.place.file} does not link, and the driver gives no reason`,
      );
    }
    // Some drivers log their success.
    return text.explain(
      `${log}\n${linkLog}`
        .split("\n")
        .filter((row) => /warning/i.test(row))
        .join("\n"),
    );
  }

  uniforms(): Uniform[] {
    const gl = this.#gl;
    const sizeAndType = new Uint32Array(new ArrayBuffer(8));
    const at = addressOf(sizeAndType);
    return Array.from({ length: gl.fetch("glGetProgramiv", this.name, GL.ACTIVE_UNIFORMS) }, (_, index) => {
      let location = -1;
      const name = readText((capacity, address) => {
        gl.call("glGetActiveUniform", this.name, index, capacity, 0, at, at + 4, address);
        location = gl.call("glGetUniformLocation", this.name, address) | 0;
      });
      return { name, type: sizeAndType[1] as number, location };
    });
  }

  release(): void {
    this.#gl.call("glDeleteProgram", this.name);
  }
}
