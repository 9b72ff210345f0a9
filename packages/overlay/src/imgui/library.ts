import { readFileSync } from "node:fs";
import type * as Bindings from "@mori2003/jsimgui";

/** What tools/build/imgui.ts makes of jsimgui. */
type Library = typeof Bindings & { instantiate(options: object): Promise<unknown> };

interface Wasm {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: { memory: { buffer: ArrayBuffer } } };
}

/** ImGui has failed one of its own checks, and its state can no longer be trusted. */
export class ImGuiCrash extends Error {}

// Set by `loadImGui`. The bindings talk to one instance at a time.
export let lib: typeof Bindings;
export let ImGui: typeof Bindings.ImGui;
let memory: { buffer: ArrayBuffer };
let view: DataView<ArrayBuffer>;
/** Set from the crash on, even if a panel catches it. */
export let crash: ImGuiCrash | undefined;

/** ImGui's memory. It moves as it grows, so ask again after any call. */
export function heap(): DataView<ArrayBuffer> {
  if (view.buffer !== memory.buffer) view = new DataView(memory.buffer);
  return view;
}

export function heapText(address: number, length?: number): string {
  const bytes = Buffer.from(memory.buffer, address);
  return bytes.toString("utf8", 0, length ?? bytes.indexOf(0));
}

/** Where in `heap` a bound object is. */
export function pointerTo(object: { ptr: unknown }): number {
  return (object.ptr as { $$: { ptr: number } }).$$.ptr;
}

/** Starts a fresh ImGui in place of any earlier one. `require` finds the shipped libraries. */
export async function loadImGui(require: NodeJS.Require): Promise<void> {
  const library = require("imgui") as Library;
  const { Module, Instance } = (globalThis as unknown as { WebAssembly: Wasm }).WebAssembly;
  const module = new Module(readFileSync(require.resolve("imgui/imgui.wasm")));
  library.Mod.export = await library.instantiate({
    instantiateWasm(imports: { env: Record<string, unknown> }, done: (instance: object) => void) {
      imports.env.__assert_fail = (condition: number): never => {
        crash = new ImGuiCrash(`Dear ImGui's check failed: ${heapText(condition)}`);
        throw crash;
      };
      const instance = new Instance(module, imports);
      memory = instance.exports.memory;
      view = new DataView(memory.buffer);
      done(instance);
    },
  });
  lib = library;
  ImGui = library.ImGui;
  crash = undefined;
}
