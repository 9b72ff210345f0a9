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
  describeTexture: field(32, pointer),
  samplersVersion: field(36, u32),
  untaggedDraws: field(40, u32),
  taggedDraws: field(44, u32),
});

const drawCalls = ["glDrawElements", "glDrawArrays", "glDrawRangeElements", "glBegin", "glCallList", "glCallLists"];
const contextCalls = ["wglMakeCurrent", "wglDeleteContext"];
const followedCalls = [
  ...["glNewList", "glEndList", "glBindProgramARB"],
  ...["glProgramLocalParameter4fARB", "glProgramLocalParameter4fvARB", "glProgramLocalParameters4fvEXT"],
  ...["glNamedProgramLocalParameter4fEXT", "glNamedProgramLocalParameter4fvEXT", "glNamedProgramLocalParameters4fvEXT"],
];

const bindingCalls = ["glActiveTexture", "glBindTexture", "glBindMultiTextureEXT", "glDeleteTextures", "glPopAttrib"];

/** What the library asks, once for each thing, in the middle of the game's drawing. */
export interface Describer {
  /** Gives the result of `add_program`. */
  program(handle: number): number;
  /** Gives the result of `add_pair`. */
  pair(vertex: number, fragment: number): number;
  provide(needs: number): void;
  /** The tag of the texture with this GL name, if it has one. */
  tag(name: number): readonly number[] | undefined;
}

type Adder =
  "add_program" | "add_override" | "add_pair" | "add_uniform" | "add_sampler" | "mirror_registers" | "follow_tag";

/** The native side of sliders and GLSL replacements. It hooks nothing until told to. */
export class Feed implements Disposable {
  readonly #record: ViewOf<typeof FeedRecord>;
  readonly #exports = new Map<string, number>();
  readonly #batch = new CallBatch();
  readonly #owned = new DisposableStack();
  #glslHooks: DisposableStack | undefined;
  #tagHooks: DisposableStack | undefined;
  /** Register 0 stands for none. */
  #sharedTaken = 1;

  constructor(describer: Describer) {
    loadOwnLibrary(dll);
    this.#record = FeedRecord.at(memory, this.#export("feed"));
    const one = { convention: "cdecl", params: [pointer], returns: pointer } as const;
    const [program, pair, provide, describeTexture] = [
      nativeCallback(one, (handle) => describer.program(handle)),
      nativeCallback({ ...one, params: [pointer, pointer] }, (vertex, fragment) => describer.pair(vertex, fragment)),
      nativeCallback({ ...one, returns: nothing }, (needs) => describer.provide(needs)),
      nativeCallback({ ...one, params: [u32, pointer], returns: u32 }, (name, values) => {
        const tag = describer.tag(name);
        for (const [index, value] of tag?.entries() ?? []) memory.setF32(values + 4 * index, value);
        return Number(tag !== undefined);
      }),
    ].map((callback) => this.#owned.use(callback).address) as [number, number, number, number];
    Object.assign(this.#record, { describeProgram: program, describePair: pair, provide, describeTexture });
  }

  /** Of replacements that read `mg_texTag`, while there were tables. */
  get draws(): { tagged: number; untagged: number } {
    return { tagged: this.#record.taggedDraws, untagged: this.#record.untaggedDraws };
  }

  /** Has everything described anew, and follows Cg's calls or not. With a hub, GLSL is drawn too. */
  restart(following: boolean, hub?: GlHub, withTags = false): void {
    const manager = findShaderManager(memory);
    const renderer = findRenderManager(memory);
    this.#call("follow", Number(following));
    this.#sharedTaken = 1;
    this.#record.provided = 0;
    this.#tagHooks?.dispose();
    this.#tagHooks = hub && withTags ? this.#hookBindings(hub) : undefined;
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

  /** `sampler` is the result of `add_sampler`. */
  setSampler(sampler: number, textureName: number): void {
    memory.setU32(sampler, textureName);
    this.#record.samplersVersion++;
  }

  /** Has a texture's tag asked for again, or with 0 all. */
  forgetTag(name: number): void {
    this.#call("forget_tag", name);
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

  #hookBindings(hub: GlHub): DisposableStack {
    using hooks = new DisposableStack();
    for (const name of bindingCalls) hooks.use(hub.interceptNatively(name, this.#export(`on_${name}`)));
    hooks.use(hub.interceptNatively("glActiveTextureARB", this.#export("on_glActiveTexture")));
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
