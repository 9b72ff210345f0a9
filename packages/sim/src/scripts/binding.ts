// Turns declared functions into Lua's, and serves their calls.
import { describeError, type Logger, stackOf } from "@melange/core";
import {
  Instance,
  type Opaque,
  type Parameter,
  Refusal,
  type Scalar,
  Several,
  type SimClass,
  SimError,
  SimFunction,
  type SimNamespace,
  type SimValue,
  toBytes,
} from "../api.ts";
import { NativeSimFunction } from "./namespaces.ts";
import type { Script } from "./script.ts";
import type { Vm } from "./vm.ts";

type Declared = SimFunction["declared"];
type Tree = { [key: string]: SimValue };

interface Served {
  readonly declared: Declared;
  readonly name: string;
  /** For each parameter, the type that it must have, if any. */
  readonly types: readonly (string | undefined)[];
}

/** The script and the function, which come before a call's own values. */
const leadingSlots = 2;

const typeOf = (value: Scalar | Opaque): string =>
  value === undefined ? "nil" : typeof value === "object" ? value.type : typeof value;

function wumOf(namespaces: readonly SimNamespace[], script: Script): Tree {
  const wum: Tree = {};
  for (const { name, members } of namespaces) {
    let table = wum;
    for (const part of name.split(".")) {
      table[part] ??= {};
      table = table[part] as Tree;
    }
    for (const [key, member] of Object.entries(members)) {
      table[key] = member instanceof SimFunction ? member : member.value(script);
    }
  }
  return wum;
}

export class Binding {
  readonly #vm: Vm;
  readonly #scripts: readonly Script[];
  readonly #log: Logger;
  readonly #served: Served[] = [];
  readonly #ids = new Map<Declared, number>();
  /** References. A function belongs to one script, so each script has its own. */
  readonly #metatables = new Map<Script, Map<SimClass, number>>();

  /** `scripts` are by their `order`. */
  constructor(vm: Vm, scripts: readonly Script[], log: Logger) {
    this.#vm = vm;
    this.#scripts = scripts;
    this.#log = log;
    vm.library.serve = (count) => this.#serve(count);
  }

  writeWum(namespaces: readonly SimNamespace[], script: Script): void {
    this.write(wumOf(namespaces, script), script);
  }

  /** `name` is how errors call it, if it is a function. */
  write(value: SimValue, script: Script, name = "?"): void {
    const { slots } = this.#vm;
    if (typeof value !== "object") slots.scalar(value);
    else if (value instanceof SimFunction) this.#writeFunction(value, script, name);
    else {
      slots.table();
      const isList = Array.isArray(value);
      for (const [key, item] of Object.entries(value)) {
        slots.scalar(isList ? Number(key) + 1 : key);
        this.write(item, script, key);
        slots.setField();
      }
    }
  }

  #writeFunction(fn: SimFunction, script: Script, name: string): void {
    const { slots, library } = this.#vm;
    if (fn instanceof NativeSimFunction) {
      slots.pointer(script.stateAddress).closure(library.functions[fn.native], 1);
      return;
    }
    const { declared, bound } = fn;
    const types = declared.params.map(([, kind]) => (kind.startsWith("any") ? undefined : kind.replace("?", "")));
    const id = this.#ids.get(declared) ?? this.#served.push({ declared, name, types }) - 1;
    this.#ids.set(declared, id);
    const upvalues = [leadingSlots + bound.length, script.order, id, ...bound];
    for (const upvalue of upvalues) slots.scalar(upvalue);
    slots.closure(library.functions.served, upvalues.length);
  }

  /** The slots must be empty. */
  #writeInstance({ of, fields }: Instance, script: Script): void {
    const { slots } = this.#vm;
    const kept = this.#metatables.get(script) ?? new Map<SimClass, number>();
    this.#metatables.set(script, kept);
    let metatable = kept.get(of);
    if (metatable === undefined) {
      this.write({ __index: of.methods, __metatable: of.name }, script);
      metatable = this.#vm.keepWritten();
      kept.set(of, metatable);
      slots.clear();
    }
    this.write(fields, script);
    slots.reference(metatable).setMetatable();
  }

  #serve(count: number): number {
    const { slots } = this.#vm;
    const script = this.#scripts[slots.read(0) as number] as Script;
    const served = this.#served[slots.read(1) as number] as Served;
    try {
      if (!script.loaded) throw new SimError("the script has been unloaded");
      const result = served.declared.run(script, ...this.#argumentsOf(served, count));
      slots.clear();
      if (result instanceof Refusal) slots.scalar(undefined).scalar(result.reason);
      else if (result instanceof Several) for (const value of result.values) this.write(value, script);
      else if (result instanceof Instance) this.#writeInstance(result, script);
      else this.write(result as SimValue, script);
      return slots.count;
    } catch (error) {
      // A bug of ours fails this call alone, as it then does on every machine.
      if (!(error instanceof SimError)) this.#log.error(`wum's ${served.name} failed.`, stackOf(error));
      slots.clear().scalar(toBytes(`${served.name}: ${describeError(error)}`));
      return -1;
    }
  }

  #argumentsOf({ declared, types }: Served, count: number): never[] {
    const { slots } = this.#vm;
    const values: unknown[] = [];
    for (let index = 0; index < types.length; index++) {
      const value = index + leadingSlots < count ? slots.read(index + leadingSlots) : undefined;
      const type = types[index];
      if (type !== undefined && typeOf(value) !== type) {
        const [name, kind] = declared.params[index] as Parameter;
        if (value !== undefined || !kind.endsWith("?")) {
          throw new SimError(`${name} must be a ${type}, not ${typeOf(value)}`);
        }
      }
      values.push(value);
    }
    // Reading a table overwrites the slots, so that comes last.
    for (let index = 0; index < types.length; index++) {
      if (types[index] === "table" && values[index]) values[index] = this.#pairsOf(values[index] as Opaque);
    }
    return values as never[];
  }

  #pairsOf({ place }: Opaque): Record<string, Scalar> {
    const { slots, library } = this.#vm;
    const pairs = Array.from({ length: library.readPairs(place) / 2 }, (_, pair) => [
      slots.read(2 * pair),
      slots.read(2 * pair + 1),
    ]);
    return Object.fromEntries(pairs.filter(([, value]) => typeof value !== "object"));
  }
}
