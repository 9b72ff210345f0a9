import { argumentsFor } from "../api/calling.ts";
import { ApiError, type Data } from "../api/data.ts";
import type { ApiFunction, Namespace } from "../api/declare.ts";
import { type Input, t } from "../api/types.ts";
import { Fault } from "../fault.ts";
import type { Question, ScriptFunction } from "../script.ts";
import type { Version } from "../version.ts";
import { Arguments } from "./arguments.ts";
import { bindForLua } from "./binding.ts";
import { memoryErrorStatus, registry, types } from "./c-api.ts";
import { openEnvironment } from "./environment.ts";
import { evaluatorSource } from "./evaluator.ts";
import { Stack } from "./stack.ts";
import { Abort, type LuaMemory, LuaVm } from "./vm.ts";

/** The message handler stays at the bottom of the main thread's stack. */
const handlerIndex = 1;
const setUpInstructions = 1_000_000;

/** Calls into one mod's Lua state, and turns whatever goes wrong there into a `Fault`. */
export class Interpreter {
  readonly vm: LuaVm;
  /** The version that is running, or ran last. */
  mod: Version;
  intact = true;
  readonly #stack: Stack;
  readonly #arguments: Arguments;
  readonly #environment: ReturnType<typeof openEnvironment>;
  readonly #bindings = new Map<ApiFunction, number>();
  readonly #readResult: number;
  #result: { type: Input<unknown>; value?: unknown } | undefined;
  #traceback: string | undefined;

  constructor(mod: Version, memory: LuaMemory) {
    this.mod = mod;
    const vm = new LuaVm(mod.services.settings, memory);
    const stack = new Stack(vm, (path, declared) => this.#bind(path, declared));
    this.vm = vm;
    this.#stack = stack;
    this.#arguments = new Arguments(stack, (L, index, signature) => {
      vm.c.lua_pushvalue(L, index);
      return this.mod.adopt(this.#hold(this.mod, L), signature);
    });
    vm.refuel(setUpInstructions);
    this.#environment = openEnvironment(stack, mod.services.now);
    vm.onOutOfFuel = (L) => stack.raise(L, this.#overBudget(), 0);
    this.#readResult = vm.addFunction((L) => this.#onResult(L));
    const handler = vm.addFunction((L) => this.#onError(L));
    vm.c.lua_pushcclosure(vm.state, handler, 0);
  }

  /** Runs a version's top-level code in globals of its own. `keep` is given a reference to those and its `wum.mod`. */
  start(mod: Version, source: Uint8Array, namespaces: readonly Namespace[], keep: (ref: number) => void): unknown {
    return this.#enter(mod, () => {
      const { vm } = this;
      const { c, state: L } = vm;
      const status = this.#stack.load(L, source, mod.entry);
      if (status) return this.#faultFor(status);
      this.#stack.pushReference(L, this.#environment.newGlobals);
      this.#pushWum(mod, namespaces);
      vm.refuel(setUpInstructions);
      if (c.lua_pcallk(L, 1, 2, 0, 0, 0)) throw new Abort("memory");
      keep(c.luaL_ref(L, registry));
      c.lua_setupvalue(L, -2, 1);
      return this.#call(0, undefined);
    });
  }

  /** Takes the references of a new version and of the old one, and answers for releasing the old. */
  handOver(mod: Version, next: number, previous: number): ScriptFunction {
    const L = this.vm.state;
    const invoke = (): unknown => {
      for (const reference of [this.#environment.handOver, next, previous]) this.#stack.pushReference(L, reference);
      return this.#call(2, undefined);
    };
    return { invoke: () => this.#enter(mod, invoke), origin: () => undefined, release: () => this.release(previous) };
  }

  /** Answers the console in the globals of the version with that reference. */
  ask(mod: Version, version: number, question: Question, text: string): string | Fault {
    return this.#enter(mod, () => {
      const { c, state: L } = this.vm;
      this.#stack.pushReference(L, this.#environment.newEvaluator);
      this.#stack.pushText(L, evaluatorSource);
      this.#stack.pushReference(L, version);
      this.vm.refuel(setUpInstructions);
      const status = c.lua_pcallk(L, 2, 1, 0, 0, 0);
      if (status) return this.#faultFor(status);
      for (const value of [question, text]) this.#stack.pushText(L, value);
      return this.#call(2, t.printed);
    }) as string | Fault;
  }

  release(reference: number): void {
    if (this.intact) this.vm.c.luaL_unref(this.vm.state, registry, reference);
  }

  /** Pops a function. */
  #hold(mod: Version, L: number): ScriptFunction {
    const { c } = this.vm;
    c.luaL_where(L, 1);
    const origin = this.#stack.textAt(L, -1).slice(0, -": ".length);
    c.lua_settop(L, -2);
    const reference = c.luaL_ref(L, registry);
    return {
      origin: () => origin,
      invoke: (args, signature) =>
        this.#enter(mod, () => this.#invoke(reference, argumentsFor(signature, args), signature.returns)),
      release: () => this.release(reference),
    };
  }

  #enter(mod: Version, body: () => unknown): unknown {
    this.mod = mod;
    try {
      const result = body();
      this.vm.c.lua_settop(this.vm.state, handlerIndex);
      return result;
    } catch (error) {
      this.intact = false;
      if (error instanceof Abort && error.reason === "instructions") {
        return new Fault(`${mod.entry}: ${this.#overBudget()}`, { fatal: true, limit: "InstrPerCall" });
      }
      if (error instanceof Abort || error instanceof ApiError) return this.#outOfMemory(true);
      const detail = error instanceof RangeError ? "stack overflow" : mod.reportBug("running Lua", error);
      return new Fault(`${mod.entry}: ${detail}`, { fatal: true });
    }
  }

  #invoke(reference: number, args: Data[], returns: Input<unknown> | undefined): unknown {
    const L = this.vm.state;
    this.#stack.pushReference(L, reference);
    for (const value of args) this.#stack.push(L, value);
    return this.#call(args.length, returns);
  }

  #call(args: number, returns: Input<unknown> | undefined): unknown {
    const { vm } = this;
    const { c, state: L } = vm;
    this.#traceback = undefined;
    this.#result = returns && { type: returns };
    vm.refuel();
    vm.unprotected = false;
    let status = c.lua_pcallk(L, args, 1, handlerIndex, 0, 0);
    if (!status && returns) {
      // Reading a table can run the mod's metamethods, so it too is a protected call.
      c.lua_pushcclosure(L, this.#readResult, 0);
      c.lua_pushvalue(L, -2);
      status = c.lua_pcallk(L, 1, 0, handlerIndex, 0, 0);
    }
    vm.unprotected = true;
    if (status) return this.#faultFor(status);
    // `return pcall(spin)` gets out before the hook can fire again.
    if (vm.outOfFuel) return new Fault(`${this.mod.entry}: ${this.#overBudget()}`, { limit: "InstrPerCall" });
    return this.#result?.value;
  }

  #onResult(L: number): number {
    try {
      if (this.#result) this.#result.value = this.#arguments.read(L, 1, this.#result.type);
      return 0;
    } catch (error) {
      if (error instanceof ApiError) this.#stack.raise(L, `bad result of a callback: ${error.message}`);
      throw error;
    }
  }

  #onError(L: number): number {
    const { c } = this.vm;
    c.luaL_traceback(L, L, 0, 1);
    this.#traceback = this.#stack.textAt(L, -1);
    c.lua_settop(L, 1);
    c.luaL_tolstring(L, 1, 0);
    return 1;
  }

  #faultFor(status: number): Fault {
    const { vm, mod } = this;
    const isText = this.#stack.typeAt(vm.state, vm.c.lua_gettop(vm.state)) === types.string;
    const message = isText ? this.#stack.bytesAt(vm.state, -1).toString("utf8", 0, 4000) : "an error with no message";
    if (status === memoryErrorStatus || message.endsWith("not enough memory")) return this.#outOfMemory(false);
    const stack = this.#traceback;
    const place = /^\t([^[\n][^\n]*?:\d+):/m.exec(stack ?? "")?.[1] ?? mod.entry;
    const detail = /^([^\n]*?\.lua|console):\d+:/i.test(message) ? message : `${place}: ${message}`;
    return new Fault(detail, { stack, limit: vm.outOfFuel ? "InstrPerCall" : undefined });
  }

  #outOfMemory(fatal: boolean): Fault {
    const limit = this.vm.refusedBy;
    const who = limit === "ModMemoryMB" ? "a mod" : "all Lua mods together";
    const detail = `${this.mod.entry}: not enough memory; ${who} may use ${this.mod.services.settings[limit]} MB`;
    return new Fault(detail, { fatal, limit });
  }

  #overBudget(): string {
    const budget = this.mod.services.settings.InstrPerCall;
    return `one call went over its budget of ${budget} instructions, which looks like an endless loop`;
  }

  #pushWum(mod: Version, namespaces: readonly Namespace[]): void {
    const { c, state: L } = this.vm;
    c.lua_createtable(L, 0, namespaces.length);
    for (const { name, members } of namespaces) {
      this.#stack.pushText(L, name);
      c.lua_createtable(L, 0, 0);
      for (const [key, member] of Object.entries(members)) {
        if (member.kind === "function" && member.awaited) continue;
        this.#stack.pushText(L, key);
        if (member.kind === "value") this.#stack.push(L, member.get(mod));
        else c.lua_pushcclosure(L, this.#bind(`wum.${name}.${key}`, member), 0);
        c.lua_rawset(L, -3);
      }
      c.lua_rawset(L, -3);
    }
  }

  /** Compiled at the first call, since a mod uses few of the functions there are. */
  #bind(path: string, declared: ApiFunction): number {
    const { vm } = this;
    const pointer: number =
      this.#bindings.get(declared) ??
      vm.addFunction((L) => {
        const binding = bindForLua(path, declared, this.#arguments, this, this.mod.services.guard);
        vm.replaceFunction(pointer, binding);
        return binding(L);
      });
    this.#bindings.set(declared, pointer);
    return pointer;
  }
}
