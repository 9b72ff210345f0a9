import { Unavailable } from "@melange/core";
import { addressOf, CallBatch, findExport, memory } from "@melange/native";
import * as GL from "./constants.ts";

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

/** What one GL context offers. Make it, and use it, only while that context is current. */
export class GlContext {
  readonly #procedures = new Map<string, number>();
  readonly #word = new Uint32Array(1);
  readonly #version: number;
  #extensions: ReadonlySet<string> | undefined;

  constructor() {
    const version = this.#string(GL.VERSION);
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
    this.#extensions ??= new Set(this.#string(GL.EXTENSIONS).split(" "));
    return this.#extensions.has(name);
  }

  procedure(name: string): number {
    let address = this.#procedures.get(name);
    if (address === undefined) {
      address = findInOpenGl(name) ?? findInDriver(name);
      this.#procedures.set(name, address);
    }
    return address;
  }

  /** The integer that a function such as `glGenTextures` writes through its last parameter. */
  fetch(name: string, argument: number): number {
    callNow(this.procedure(name), argument, addressOf(this.#word));
    return this.#word[0] as number;
  }

  integer(parameter: number): number {
    return this.fetch("glGetIntegerv", parameter);
  }

  isTexture(name: number): boolean {
    // A GLboolean fills only the low byte of the result.
    return (callNow(this.procedure("glIsTexture"), name) & 0xff) !== 0;
  }

  #string(name: number): string {
    const text = callNow(this.procedure("glGetString"), name);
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

  /** Records a call whose arguments are all integers or pointers. For a float, go on with `.float(value)`. */
  add(name: string, ...args: number[]): CallBatch {
    const calls = this.#calls.call(this.#gl.procedure(name));
    for (let index = 0; index < args.length; index++) calls.int(args[index] as number);
    return calls;
  }

  run(): void {
    this.#calls.run();
  }

  clear(): this {
    this.#calls.clear();
    return this;
  }
}
