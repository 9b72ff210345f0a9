// shader-feed.dll. See addons/shader-feed/feed.h.
import { Unavailable } from "@melange/core";
import { findRenderManager, findShaderManager, RenderManager } from "@melange/engine";
import {
  CallBatch,
  field,
  findExport,
  i32,
  loadOwnLibrary,
  memory,
  nativeCallback,
  nothing,
  pointer,
  struct,
  u32,
  type ViewOf,
} from "@melange/native";
import type { GlHub } from "../hub/index.ts";

const dll = "shader-feed.dll";

export const localRegisters = 256;
export const maxUniformRegisters = 64;
const sharedRegisters = 2048;
const registerBytes = 16;
/** The stage of a program that is none of the engine's. */
export const noStage = 2;

const FeedRecord = struct("Feed", {
  describeProgram: field(0, pointer),
  describePair: field(4, pointer),
  provide: field(8, pointer),
  provided: field(12, u32),
  pass: field(16, pointer),
  vertexProfile: field(20, i32),
  fragmentProfile: field(24, i32),
  sharedVersion: field(28, u32),
});

const drawCalls = ["glDrawElements", "glDrawArrays", "glDrawRangeElements", "glBegin", "glCallList", "glCallLists"];
const contextCalls = ["wglMakeCurrent", "wglDeleteContext"];
const followedCalls = [
  ...["glNewList", "glEndList", "glBindProgramARB"],
  ...["glProgramLocalParameter4fARB", "glProgramLocalParameter4fvARB", "glProgramLocalParameters4fvEXT"],
  ...["glNamedProgramLocalParameter4fEXT", "glNamedProgramLocalParameter4fvEXT", "glNamedProgramLocalParameters4fvEXT"],
];

/** What the library asks, once for each thing, in the middle of the game's drawing. */
export interface Describer {
  /** Gives the result of `add_program`. */
  program(handle: number): number;
  /** Gives the result of `add_pair`. */
  pair(vertex: number, fragment: number): number;
  provide(needs: number): void;
}

type Adder = "add_program" | "add_override" | "add_pair" | "add_uniform" | "mirror_registers";

/** The native side of sliders and GLSL replacements. It hooks nothing until told to. */
export class Feed implements Disposable {
  readonly #record: ViewOf<typeof FeedRecord>;
  readonly #exports = new Map<string, number>();
  readonly #batch = new CallBatch();
  readonly #owned = new DisposableStack();
  #glslHooks: DisposableStack | undefined;
  /** Register 0 stands for none. */
  #sharedTaken = 1;

  constructor(describer: Describer) {
    loadOwnLibrary(dll);
    this.#record = FeedRecord.at(memory, this.#export("feed"));
    const one = { convention: "cdecl", params: [pointer], returns: pointer } as const;
    const [program, pair, provide] = [
      nativeCallback(one, (handle) => describer.program(handle)),
      nativeCallback({ ...one, params: [pointer, pointer] }, (vertex, fragment) => describer.pair(vertex, fragment)),
      nativeCallback({ ...one, returns: nothing }, (needs) => describer.provide(needs)),
    ].map((callback) => this.#owned.use(callback).address) as [number, number, number];
    Object.assign(this.#record, { describeProgram: program, describePair: pair, provide });
  }

  /** Has everything described anew, and follows Cg's calls or not. With a hub, GLSL is drawn too. */
  restart(following: boolean, hub?: GlHub): void {
    const manager = findShaderManager(memory);
    const renderer = findRenderManager(memory);
    this.#call("follow", Number(following));
    this.#sharedTaken = 1;
    this.#record.provided = 0;
    if (!hub || !manager || !renderer) {
      this.#glslHooks?.dispose();
      this.#glslHooks = undefined;
      return;
    }
    this.#record.pass = renderer.address + (RenderManager.fields.pass?.offset as number);
    this.#record.vertexProfile = manager.vertexProfile;
    this.#record.fragmentProfile = manager.fragmentProfile;
    this.#glslHooks ??= this.#hookGl(hub);
  }

  /** The built-ins are then provided again. */
  endFrame(): void {
    this.#record.provided = 0;
  }

  /** Calls one of the library's functions that describe something, and gives the address of that. */
  add(name: Adder, ...args: number[]): number {
    const address = this.#call(name, ...args);
    if (address === 0) throw new Unavailable("the mods' shaders have more uniforms than it can feed. Switch one off");
    return address;
  }

  /** The first of that many shared registers, zeroed, until the next restart. Undefined if they have run out. */
  takeShared(count: number): number | undefined {
    if (this.#sharedTaken + count > sharedRegisters) return undefined;
    const first = this.#sharedTaken;
    this.#sharedTaken += count;
    this.setShared(first, new Float32Array(4 * count));
    return first;
  }

  setShared(first: number, values: ArrayLike<number>): void {
    const start = this.#record.address + FeedRecord.size + registerBytes * first;
    for (let index = 0; index < values.length; index++) memory.setF32(start + 4 * index, values[index] as number);
    this.#record.sharedVersion++;
  }

  [Symbol.dispose](): void {
    this.restart(false);
    this.#owned.dispose();
  }

  #hookGl(hub: GlHub): DisposableStack {
    this.#call("start_glsl");
    using hooks = new DisposableStack();
    for (const name of drawCalls) hooks.use(hub.interceptNatively(name, this.#export("before_draw")));
    for (const name of contextCalls) hooks.use(hub.interceptNatively(name, this.#export("before_context_change")));
    for (const name of followedCalls) hooks.use(hub.interceptNatively(name, this.#export(`on_${name}`)));
    return hooks.move();
  }

  #export(name: string): number {
    const address = this.#exports.get(name) ?? findExport(dll, name);
    if (address === undefined) throw new Unavailable(`${dll} cannot be loaded. Install Melange again`);
    this.#exports.set(name, address);
    return address;
  }

  #call(name: string, ...args: number[]): number {
    const batch = this.#batch.clear().call(this.#export(name));
    for (const argument of args) batch.int(argument);
    batch.run();
    return batch.resultOf(batch.lastCall);
  }
}
