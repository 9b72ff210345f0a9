import { types } from "node:util";
import { describeError } from "@melange/core";
import { mismatch, within } from "../api/calling.ts";
import { ApiError, ApiObject, CopyBudget, type Data, Float } from "../api/data.ts";
import type { ApiFunction } from "../api/declare.ts";
import { type Input, type Signature, type Table, t } from "../api/types.ts";
import type { RealmTools } from "./lockdown.ts";

export type ModFunction = (...args: unknown[]) => unknown;

const maxTextLength = 2 << 20;
const maxPrintedLength = 1 << 16;
const utf8 = new TextDecoder();

function kindOf(value: unknown): string {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : typeof value;
}

function showable(_key: string, value: unknown): unknown {
  if (typeof value === "bigint" || typeof value === "symbol") return String(value);
  if (types.isNativeError(value)) return describeError(value);
  return types.isMap(value) || types.isSet(value) ? [...value] : value;
}

export function print(value: unknown): string {
  if (typeof value !== "object" || value === null || types.isRegExp(value)) return String(value);
  if (types.isNativeError(value)) return describeError(value);
  try {
    return JSON.stringify(value, showable) ?? "undefined";
  } catch {
    return Object.prototype.toString.call(value);
  }
}

function copyOut(value: unknown, budget: CopyBudget, depth: number): Data {
  budget.spend(depth, typeof value === "string" ? value.length : 0);
  if (typeof value === "function" || typeof value === "symbol")
    throw new ApiError(`a ${typeof value} cannot be copied`);
  if (typeof value !== "object" || value === null) return value as Data;
  // Plain loops: a method of the mod's array would be handed our callback.
  if (Array.isArray(value) || types.isTypedArray(value)) {
    const items: Data[] = [];
    for (let index = 0; index < value.length; index++) items.push(copyOut(value[index], budget, depth + 1));
    return items;
  }
  const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
  if (kind !== "Object") throw new ApiError(`a ${kind} cannot be copied; use plain objects and arrays`);
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => {
      budget.spend(depth, key.length);
      return [key, copyOut(item, budget, depth + 1)];
    }),
  );
}

/** Carries values across the realm's border. Reading can run a mod's getters, so only under the guard. */
export class Values {
  readonly #tools: RealmTools;
  readonly #toCallback: (fn: ModFunction, signature: Signature) => unknown;
  readonly #bind: (path: string, declared: ApiFunction) => unknown;

  /** `bind` gives the realm's function for a method of an object. */
  constructor(
    tools: RealmTools,
    toCallback: (fn: ModFunction, signature: Signature) => unknown,
    bind: (path: string, declared: ApiFunction) => unknown,
  ) {
    this.#bind = bind;
    this.#tools = tools;
    this.#toCallback = toCallback;
  }

  read<T>(value: unknown, type: Input<T>): T {
    if (value === undefined || value === null) {
      if (type.nil) return type.nil();
    } else if (typeof value === "number") {
      if (type.number) return type.number(value);
      if (type.string) return type.string(String(value));
    } else if (typeof value === "string") {
      if (type.string && value.length > maxTextLength) throw new ApiError("the text is longer than 2 MB");
      if (type.string) return type.string(value);
    } else if (typeof value === "boolean") {
      if (type.boolean) return type.boolean(value);
    } else if (typeof value === "object") {
      if (type.table) return type.table(new ObjectTable(this, value as Record<string, unknown>));
    } else if (typeof value === "function" && type.signature) {
      return this.#toCallback(value as ModFunction, type.signature) as T;
    }
    if (type.truth) return type.truth(Boolean(value));
    if (type.printed) return type.printed(print(value).slice(0, maxPrintedLength));
    if (!type.data) throw mismatch(type, kindOf(value));
    const budget = new CopyBudget();
    return type.data(copyOut(value, budget, 0), budget.bytes);
  }

  /** A copy made of the realm's own objects. */
  write(value: Data): unknown {
    if (typeof value === "bigint") return Number(value);
    if (typeof value !== "object" || value === null) return value;
    if (value instanceof Float) return value.value;
    if (value instanceof Uint8Array) return utf8.decode(value);
    if (Array.isArray(value)) {
      const items = this.#tools.array();
      for (const item of value) items.push(this.write(item));
      return items;
    }
    if (value instanceof ApiObject) return this.#objectFor(value);
    const object = this.#tools.object();
    if (value instanceof Map) for (const [key, item] of value) this.#set(object, String(this.write(key)), item);
    else for (const key of Object.keys(value)) this.#set(object, key, (value as Record<string, Data>)[key]);
    return object;
  }

  #objectFor({ name, methods, handle }: ApiObject): object {
    const object = this.#tools.object();
    for (const [key, method] of Object.entries(methods)) {
      const bound = this.#bind(`${name}.${key}`, method) as ModFunction;
      object[key] = this.#tools.expose(key, (...args) => bound(handle, ...args), method.params.length - 1);
    }
    return Object.freeze(object);
  }

  #set(object: Record<string, unknown>, key: string, item: Data): void {
    const value = this.write(item);
    // Assigning cannot shadow a member of the frozen `Object.prototype`.
    if (key in object)
      Object.defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true });
    else object[key] = value;
  }
}

class ObjectTable implements Table {
  readonly #values: Values;
  readonly #object: Record<string, unknown>;

  constructor(values: Values, object: Record<string, unknown>) {
    this.#values = values;
    this.#object = object;
  }

  get length(): number {
    const { length } = this.#object;
    return typeof length === "number" && length > 0 ? Math.floor(length) : 0;
  }

  field<T>(name: string, type: Input<T>): T {
    try {
      return this.#values.read(this.#object[name], type);
    } catch (error) {
      throw within(name, error);
    }
  }

  item<T>(index: number, type: Input<T>): T {
    try {
      return this.#values.read(this.#object[index], type);
    } catch (error) {
      throw within(`item ${index}`, error);
    }
  }

  numbers(target: Float32Array): void {
    const list: unknown = this.#object;
    // The mod's own `length` may lie.
    const isWhole = types.isTypedArray(list) && Reflect.get(Float32Array.prototype, "length", list) === target.length;
    if (isWhole && !types.isBigInt64Array(list) && !types.isBigUint64Array(list)) {
      target.set(list);
      return;
    }
    for (let index = 0; index < target.length; index++) {
      const item = (list as unknown[])[index];
      target[index] = typeof item === "number" ? item : this.item(index, t.number);
    }
  }

  strayKey(names: readonly string[]): string | undefined {
    return Object.keys(this.#object).find((key) => !names.includes(key));
  }
}
