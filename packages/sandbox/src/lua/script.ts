import type { Namespace } from "../api/declare.ts";
import type { Fault } from "../fault.ts";
import type { Question, Script, ScriptFunction } from "../script.ts";
import type { Version } from "../version.ts";
import { Interpreter } from "./interpreter.ts";
import type { LuaMemory } from "./vm.ts";

/** A mod's versions share one interpreter, so that `wum.mod.keep` passes on as it is, functions and all. */
export class LuaScript implements Script {
  readonly #mod: Version;
  readonly #namespaces: readonly Namespace[];
  readonly #source: Uint8Array;
  readonly #interpreter: Interpreter;
  /** To its globals and the members of its `wum.mod`. */
  #reference: number | undefined;

  constructor(mod: Version, namespaces: readonly Namespace[], memory: LuaMemory, previous: Script | undefined) {
    this.#mod = mod;
    this.#namespaces = namespaces;
    this.#source = mod.files.read(mod.entry);
    mod.files.noteSiblings(mod.entry, ".lua");
    this.#interpreter = previous instanceof LuaScript ? previous.#interpreter : new Interpreter(mod, memory);
    this.#interpreter.vm.versions++;
  }

  get bytes(): number {
    return this.#interpreter.vm.luaBytes();
  }

  get intact(): boolean {
    return this.#interpreter.intact;
  }

  start(): Fault | undefined {
    return this.#interpreter.start(this.#mod, this.#source, this.#namespaces, (reference) => {
      this.#reference = reference;
    }) as Fault | undefined;
  }

  inherit(previous: Script): ScriptFunction | undefined {
    if (!(previous instanceof LuaScript) || !this.#reference || !previous.#reference) return undefined;
    const handOver = this.#interpreter.handOver(this.#mod, this.#reference, previous.#reference);
    previous.#reference = undefined;
    return handOver;
  }

  ask(question: Question, text: string): string | Fault {
    return this.#reference ? this.#interpreter.ask(this.#mod, this.#reference, question, text) : "";
  }

  afterCall(stopped: boolean): void {
    if (stopped) this.#interpreter.intact = false;
  }

  [Symbol.dispose](): void {
    const { vm } = this.#interpreter;
    if (this.#reference) this.#interpreter.release(this.#reference);
    if (--vm.versions === 0) vm.close();
  }
}
