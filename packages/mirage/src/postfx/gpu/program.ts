import { type ActiveUniform, activeUniforms, GL, type GlContext, infoLog, startShader } from "@melange/gl";
import { addressOf } from "@melange/native";
import { EffectError, errorAt } from "../portable/definition.ts";
import type { ShaderText } from "../portable/shader-text.ts";

export type Uniform = ActiveUniform;

const cornerName = Buffer.alloc(16);
cornerName.write("mg_corner");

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
    this.#fragment = startShader(gl, GL.FRAGMENT_SHADER, text.source);
    for (const shader of [startShader(gl, GL.VERTEX_SHADER, vertexSource(text)), this.#fragment]) {
      gl.call("glAttachShader", this.name, shader);
      // It lasts as long as the program.
      gl.call("glDeleteShader", shader);
    }
    gl.call("glBindAttribLocation", this.name, 0, addressOf(cornerName));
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
    const log = infoLog(gl, "Shader", this.#fragment);
    if (!gl.fetch("glGetShaderiv", this.#fragment, GL.COMPILE_STATUS)) {
      throw new EffectError(text.explain(log) || `${text.place.file} does not compile, and the driver gives no reason`);
    }
    const linkLog = infoLog(gl, "Program", this.name);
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
    return activeUniforms(this.#gl, this.name);
  }

  release(): void {
    this.#gl.call("glDeleteProgram", this.name);
  }
}
