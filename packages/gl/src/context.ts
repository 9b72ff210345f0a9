import { Unavailable } from "@melange/core";
import { addressOf, CallBatch, findExport, memory } from "@melange/native";
import * as GL from "./constants.ts";
import { floatArguments } from "./portable/float-arguments.ts";

let single: CallBatch | undefined;

/** Makes one call with integer arguments on the game's fiber, and gives its result. */
function callNow(address: number, ...args: number[]): number {
  single ??= new CallBatch();
  single.clear().call(address);
  for (const argument of args) single.int(argument);
  single.run();
  return single.resultOf(single.lastCall);
}

const exported = new Map<string, number | undefined>();

function findInOpenGl(name: string): number | undefined {
  if (!exported.has(name)) exported.set(name, findExport("opengl32.dll", name));
  return exported.get(name);
}

/** Calls one of opengl32's own `wgl` functions, which are the same for every context. */
export function wgl(name: string, ...args: number[]): number {
  const address = findInOpenGl(name);
  if (address === undefined) throw new Unavailable("the game has not loaded OpenGL");
  return callNow(address, ...args);
}

/** Some drivers answer a failed `wglGetProcAddress` with one of these. */
const notProcedures = [0, 1, 2, 3, 0xffff_ffff];
const maxStringBytes = 1 << 17;
const maxNameBytes = 128;
let procedureName: Buffer<ArrayBuffer> | undefined;

/** A function of the current context that opengl32 does not export. Throws `Unavailable` if there is none. */
export function findInDriver(name: string): number {
  procedureName ??= Buffer.alloc(maxNameBytes);
  procedureName.write(`${name}\0`, "latin1");
  const address = wgl("wglGetProcAddress", addressOf(procedureName));
  if (notProcedures.includes(address)) throw new Unavailable(`the graphics driver lacks ${name}`);
  return address;
}

/** A GL function in one context. */
interface Procedure {
  readonly address: number;
  /** How many of its last arguments are floats. */
  readonly floats: number;
}

function record(calls: CallBatch, { address, floats }: Procedure, args: readonly number[]): CallBatch {
  calls.call(address);
  const firstFloat = args.length - floats;
  for (let index = 0; index < args.length; index++) {
    if (index < firstFloat) calls.int(args[index] as number);
    else calls.float(args[index] as number);
  }
  return calls;
}

/** What one GL context offers. Make it, and use it, only while that context is current. */
export class GlContext {
  readonly #procedures = new Map<string, Procedure>();
  readonly #word = new Uint32Array(1);
  readonly #version: number;
  #extensions: ReadonlySet<string> | undefined;

  constructor() {
    const version = this.string(GL.VERSION);
    this.#version = Number.parseFloat(version);
    if (!(this.#version >= 2.1)) {
      throw new Unavailable(`it needs OpenGL 2.1, and the graphics driver has "${version}". Update the driver`);
    }
  }

  /** Whether a feature is there, by the version that made it standard or by its extension. */
  has(version: number, extension: string): boolean {
    return this.#version >= version || this.hasExtension(extension);
  }

  hasExtension(name: string): boolean {
    this.#extensions ??= new Set(this.string(GL.EXTENSIONS).split(" "));
    return this.#extensions.has(name);
  }

  /** Any function, of the core or an extension. Throws `Unavailable` if the driver lacks it. */
  procedure(name: string): Procedure {
    let procedure = this.#procedures.get(name);
    if (procedure === undefined) {
      procedure = { address: findInOpenGl(name) ?? findInDriver(name), floats: floatArguments(name) };
      this.#procedures.set(name, procedure);
    }
    return procedure;
  }

  /** Calls a function now, and gives its result as an unsigned integer. Arguments are as for `GlBatch.add`. */
  call(name: string, ...args: number[]): number {
    const procedure = this.procedure(name);
    single ??= new CallBatch();
    record(single.clear(), procedure, args).run();
    return single.resultOf(single.lastCall);
  }

  /** The integer that a function such as `glGenTextures` writes through its last parameter, after `args`. */
  fetch(name: string, ...args: number[]): number {
    this.#word[0] = 0;
    this.call(name, ...args, addressOf(this.#word));
    return this.#word[0] as number;
  }

  integer(parameter: number): number {
    return this.fetch("glGetIntegerv", parameter);
  }

  /** Takes GL's pending errors, and gives the first or 0. They may be the game's, so call it only with a reason. */
  takeErrors(): number {
    const first = this.call("glGetError");
    // A lost context can report errors for ever.
    for (let left = 16, error = first; error !== 0 && left > 0; left--) error = this.call("glGetError");
    return first;
  }

  isTexture(name: number): boolean {
    // A GLboolean fills only the low byte of the result.
    return (this.call("glIsTexture", name) & 0xff) !== 0;
  }

  string(name: number): string {
    const text = this.call("glGetString", name);
    return text === 0 ? "" : Buffer.from(memory.terminatedBytes(text, maxStringBytes)).toString("latin1");
  }
}

/** GL calls of one context, recorded to be run together, once or often. */
export class GlBatch {
  readonly #gl: GlContext;
  readonly #calls = new CallBatch();

  constructor(gl: GlContext) {
    this.#gl = gl;
  }

  /**
   * Records a call. Floats are passed as floats, as in `add("glUniform2f", location, 1, 0.5)`. For data, pass its
   * `addressOf`, and keep it alive until the batch has run. Functions that take doubles are not supported.
   */
  add(name: string, ...args: number[]): CallBatch {
    return record(this.#calls, this.#gl.procedure(name), args);
  }

  run(): void {
    this.#calls.run();
  }

  clear(): this {
    this.#calls.clear();
    return this;
  }
}
