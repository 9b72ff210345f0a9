import { luaLibraries } from "@melange/engine/bindings";
import { memory } from "@melange/native";
import { fromBytes, type Opaque, type Scalar, toBytes } from "../api.ts";
import { type Library, simLibrary } from "./library.ts";
import { readBytes, type Slots } from "./slots.ts";

/** As in budget.c. */
export const outcomes = { returned: 0, raised: 1, outOfBudget: 2, outOfMemory: 3, tooDeep: 4 } as const;

/** What all scripts together may add to the VM. */
export const memoryAllowanceKb = 32 << 10;

/** Values in the match's VM, by their references in its registry. All go when the game closes it. */
export class Vm {
  readonly library: Library = simLibrary();
  readonly slots: Slots = this.library.slots;

  constructor(state: number, instructions: number) {
    this.library.open(state, instructions, memoryAllowanceKb);
  }

  /** What the last call returned or raised. */
  get result(): Scalar | Opaque {
    return this.slots.read(0);
  }

  get errorText(): string {
    const { result } = this;
    if (typeof result === "string") return fromBytes(result.slice(0, 1000));
    return typeof result === "object" ? `an error that is a ${result.type}` : `the error ${result ?? "nil"}`;
  }

  /** A field of a kept table, or without one a global. */
  keepField(name: string, table = 0): number {
    this.slots.clear().scalar(name);
    return this.library.keepField(table);
  }

  /** The one value that the slots hold. */
  keepWritten(): number {
    return this.library.keepWritten(this.slots.count);
  }

  /** Gives the function, or the error. */
  compile(source: string, chunkName: string, globals = 0): number | string {
    this.slots
      .clear()
      .scalar(source)
      .scalar(`${toBytes(chunkName)}\0`);
    return this.library.compile(globals) === 0 ? this.library.keepResult() : this.errorText;
  }

  /** Starts a call. Add its arguments to the slots, and then make it with one of the three below. */
  prepare(fn: number): Slots {
    return this.slots.clear().reference(fn);
  }

  callScript(): number {
    return this.library.callScript(this.slots.count);
  }

  /** With no budget. Says whether it returned. */
  callEngine(): boolean {
    return this.library.callEngine(this.slots.count) === outcomes.returned;
  }

  /** For Lua of our own, which gives a table or a function. */
  callAndKeep(): number {
    if (!this.callEngine()) throw new Error(`The match's Lua is not as expected: ${this.errorText}`);
    return this.library.keepResult();
  }

  /** Runs Lua of our own that gives a function of the string and table libraries, and keeps that one's result. */
  runOwn(source: string): number {
    const chunk = this.compile(source, "=melange");
    if (typeof chunk === "string") throw new Error(`The match's Lua is not as expected: ${chunk}`);
    this.prepare(chunk);
    this.prepare(this.callAndKeep());
    for (const list of [luaLibraries.string, luaLibraries.table]) this.#writeLibrary(list);
    return this.callAndKeep();
  }

  #writeLibrary(list: number): void {
    this.slots.table();
    for (let pair = list; memory.pointerAt(pair) !== 0; pair += 8) {
      const name = memory.u32(pair);
      const text = readBytes(name, memory.terminatedBytes(name, 32).length);
      this.slots
        .scalar(text)
        .closure(memory.u32(pair + 4), 0)
        .setField();
    }
  }
}

/** Gives the error, if there is one. It needs no match, and leaves a running one alone. */
export function compileApart(source: string, chunkName: string): string | undefined {
  const library = simLibrary();
  library.slots
    .clear()
    .scalar(source)
    .scalar(`${toBytes(chunkName)}\0`);
  const state = library.compileApart();
  if (state === 0) return "The game has no memory left to check the script.";
  const result = library.slots.read(0);
  library.closeApart(state);
  return typeof result === "string" ? fromBytes(result) : undefined;
}
