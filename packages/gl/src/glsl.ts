import { addressOf } from "@melange/native";
import * as GL from "./constants.ts";
import type { GlContext } from "./context.ts";

const maxTextBytes = 16 << 10;

/** The name is 0 after a failure. */
export interface Built {
  readonly name: number;
  readonly log: string;
}

export interface ActiveUniform {
  readonly name: string;
  readonly type: number;
  /** 1 unless it is an array. */
  readonly length: number;
  readonly location: number;
}

// What GL reads and writes through pointers. Being the module's, none of it can be collected during a call.
const words = new Uint32Array(2);
let text = Buffer.alloc(0);

function freshText(content = ""): number {
  text = Buffer.alloc(content.length + maxTextBytes);
  text.write(content, "latin1");
  return addressOf(text);
}

const writtenText = (): string => text.toString("latin1", 0, text.indexOf(0));

export function infoLog(gl: GlContext, kind: "Shader" | "Program", name: number): string {
  gl.call(`glGet${kind}InfoLog`, name, maxTextBytes, 0, freshText());
  return writtenText();
}

function finish(gl: GlContext, kind: "Shader" | "Program", name: number, status: number): Built {
  const succeeded = gl.fetch(`glGet${kind}iv`, name, status) !== 0;
  const log = infoLog(gl, kind, name);
  if (!succeeded) gl.call(`glDelete${kind}`, name);
  return { name: succeeded ? name : 0, log };
}

/** Hands the driver a shader, and does not wait for it. */
export function startShader(gl: GlContext, type: number, source: string): number {
  const shader = gl.call("glCreateShader", type);
  // Some drivers refuse anything but ASCII, even in a comment.
  words[0] = freshText(source.replace(/[^\t\n -~]/g, (odd) => (odd.trim() ? "?" : " ")));
  gl.call("glShaderSource", shader, 1, addressOf(words), 0);
  gl.call("glCompileShader", shader);
  return shader;
}

export function compileShader(gl: GlContext, type: number, source: string): Built {
  return finish(gl, "Shader", startShader(gl, type, source), GL.COMPILE_STATUS);
}

export function linkProgram(gl: GlContext, shaders: readonly number[]): Built {
  const program = gl.call("glCreateProgram");
  for (const shader of shaders) gl.call("glAttachShader", program, shader);
  gl.call("glLinkProgram", program);
  return finish(gl, "Program", program, GL.LINK_STATUS);
}

/** Without GL's own, and those in blocks. */
export function activeUniforms(gl: GlContext, program: number): ActiveUniform[] {
  const [name, answers] = [freshText(), addressOf(words)];
  return Array.from({ length: gl.fetch("glGetProgramiv", program, GL.ACTIVE_UNIFORMS) }, (_, index) => {
    gl.call("glGetActiveUniform", program, index, maxTextBytes, 0, answers, answers + 4, name);
    const location = gl.call("glGetUniformLocation", program, name) | 0;
    return { name: writtenText(), length: words[0] as number, type: words[1] as number, location };
  }).filter(({ name, location }) => location >= 0 && !name.startsWith("gl_"));
}
