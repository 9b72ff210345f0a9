import type { Namespace } from "../api/declare.ts";
import type { Fault } from "../fault.ts";
import type { Script, ScriptFunction } from "../script.ts";
import type { Version } from "../version.ts";
import { Interpreter } from "./interpreter.ts";
import type { LuaMemory } from "./vm.ts";

/** A mod's versions share one interpreter, so that `wum.mod.keep` passes on as it is, functions and all. */
export class LuaScript implements Script {
  readonly #mod: Version;
  readonly #namespaces: readonly Namespace[];
  readonly #source: Uint8Array;
  readonly #interpreter: Interpreter;
  /** A reference to the members of its `wum.mod`. */
  #modTable: number | undefined;

  constructor(mod: Version, namespaces: readonly Namespace[], memory: LuaMemory, previous: Script | undefined) {
    this.#mod = mod;
    this.#namespaces = namespaces;
    this.#source = mod.files.read(mod.entry);
    mod.files.noteSiblings(mod.entry, ".lua");
    this.#interpreter = previous instanceof LuaScript ? previous.#interpreter : new Interpreter(mod, memory);
    this.#interpreter.vm.versions++;
  }

  get intact(): boolean {
    return this.#interpreter.intact;
  }

  start(): Fault | undefined {
    return this.#interpreter.start(this.#mod, this.#source, this.#namespaces, (reference) => {
      this.#modTable = reference;
    }) as Fault | undefined;
  }

  inherit(previous: Script): ScriptFunction | undefined {
    if (!(previous instanceof LuaScript) || !this.#modTable || !previous.#modTable) return undefined;
    const handOver = this.#interpreter.handOver(this.#mod, this.#modTable, previous.#modTable);
    previous.#modTable = undefined;
    return handOver;
  }

  afterCall(stopped: boolean): void {
    if (stopped) this.#interpreter.intact = false;
  }

  [Symbol.dispose](): void {
    const { vm } = this.#interpreter;
    if (this.#modTable) this.#interpreter.release(this.#modTable);
    if (--vm.versions === 0) vm.close();
  }
}
