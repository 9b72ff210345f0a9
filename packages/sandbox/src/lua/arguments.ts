import { mismatch, within } from "../api/calling.ts";
import { ApiError, CopyBudget } from "../api/data.ts";
import { type Input, type Signature, type Table, t } from "../api/types.ts";
import { layout, tags, types } from "./c-api.ts";
import { absent, copyNumbers, findField, findItem, hasNoItems, unknown } from "./peek.ts";
import type { Stack } from "./stack.ts";

const maxTextBytes = 2 << 20;

/** Reads what a Lua mod passed, by its declared type. */
export class Arguments {
  readonly stack: Stack;
  readonly #toCallback: (L: number, index: number, signature: Signature) => unknown;

  constructor(stack: Stack, toCallback: (L: number, index: number, signature: Signature) => unknown) {
    this.stack = stack;
    this.#toCallback = toCallback;
  }

  read<T>(L: number, index: number, type: Input<T>): T {
    const { stack } = this;
    const { c } = stack.vm;
    const tag = stack.tagAt(L, index);
    switch (tag & 15) {
      case types.nil:
        if (type.nil) return type.nil();
        break;
      case types.boolean:
        if (type.boolean) return type.boolean(tag === tags.true);
        break;
      case types.number:
        if (type.number) return type.number(c.lua_tonumberx(L, index, 0));
        if (type.string) return type.string(stack.textAt(L, index));
        break;
      case types.string:
        if (type.string) return type.string(this.text(L, index));
        if (type.number && c.lua_isnumber(L, index)) return type.number(c.lua_tonumberx(L, index, 0));
        break;
      case types.table:
        if (type.table) return type.table(new LuaTable(this, L, index));
        break;
      case types.function:
        if (type.signature) return this.#toCallback(L, index, type.signature) as T;
    }
    if (type.truth) return type.truth((tag & 15) !== types.nil && tag !== tags.false);
    if (type.printed) return type.printed(this.printed(L, index));
    if (!type.data) throw mismatch(type, stack.typeNameAt(L, index));
    const budget = new CopyBudget();
    return type.data(stack.dataAt(L, index, budget), budget.bytes);
  }

  rest<T>(L: number, first: number, type: Input<T>): T[] {
    const length = this.stack.vm.c.lua_gettop(L) - first + 1;
    return Array.from({ length }, (_, offset) => this.read(L, first + offset, type));
  }

  text(L: number, index: number): string {
    const text = this.stack.textAt(L, index);
    if (text.length > maxTextBytes) throw new ApiError(`the text is longer than ${maxTextBytes >> 20} MB`);
    return text;
  }

  /** As `tostring` gives it, cut to a length that any log can take. */
  printed(L: number, index: number): string {
    const { c } = this.stack.vm;
    c.luaL_tolstring(L, index, 0);
    const text = this.stack.bytesAt(L, -1).toString("utf8", 0, 1 << 16);
    c.lua_settop(L, -2);
    return text;
  }
}

const nameOf = (key: string | number): string => (typeof key === "string" ? key : `item ${key}`);

class LuaTable implements Table {
  readonly #arguments: Arguments;
  readonly #L: number;
  readonly #index: number;
  /** Lua never moves a table. */
  readonly #address: number;

  constructor(reader: Arguments, L: number, index: number) {
    this.#arguments = reader;
    this.#L = L;
    this.#index = index;
    this.#address = reader.stack.objectAt(L, index);
  }

  get length(): number {
    const { vm } = this.#arguments.stack;
    return hasNoItems(vm, this.#address) ? 0 : Number(vm.c.lua_rawlen(this.#L, this.#index));
  }

  field<T>(name: string, type: Input<T>): T {
    return this.#read(findField(this.#arguments.stack.vm, this.#address, name), name, type);
  }

  item<T>(index: number, type: Input<T>): T {
    return this.#read(findItem(this.#arguments.stack.vm, this.#address, index), index + 1, type);
  }

  numbers(target: Float32Array): void {
    const copied = copyNumbers(this.#arguments.stack.vm, this.#address, target);
    for (let index = copied; index < target.length; index++) target[index] = this.item(index, t.number);
  }

  strayKey(names: readonly string[]): string | undefined {
    const L = this.#L;
    const { stack } = this.#arguments;
    const { c } = stack.vm;
    const keyAt = c.lua_gettop(L) + 1;
    for (stack.push(L, undefined); c.lua_next(L, this.#index); c.lua_settop(L, keyAt)) {
      const key = stack.typeAt(L, keyAt) === types.string ? stack.textAt(L, keyAt) : `a ${stack.typeNameAt(L, keyAt)}`;
      if (names.includes(key)) continue;
      c.lua_settop(L, keyAt - 1);
      return key;
    }
    return undefined;
  }

  /** Numbers and nils come straight from `place`. */
  #read<T>(place: number, key: string | number, type: Input<T>): T {
    if (place === unknown) return this.#get(key, type);
    const { bytes, i32, f64 } = this.#arguments.stack.vm;
    const tag = place === absent ? tags.nil : (bytes[place + layout.slot.tag] as number);
    try {
      if (type.number && tag === tags.float) return type.number(f64[place >> 3] as number);
      if (type.number && tag === tags.integer) {
        return type.number((i32[(place >> 2) + 1] as number) * 2 ** 32 + ((i32[place >> 2] as number) >>> 0));
      }
      if (type.nil && (tag & 15) === types.nil) return type.nil();
    } catch (error) {
      throw within(nameOf(key), error);
    }
    return this.#get(key, type);
  }

  #get<T>(key: string | number, type: Input<T>): T {
    const L = this.#L;
    const { stack } = this.#arguments;
    const { c } = stack.vm;
    // Lua promises a C function 20 free slots, which is more than any declared type nests.
    stack.push(L, key);
    c.lua_gettable(L, this.#index);
    try {
      const value = this.#arguments.read(L, c.lua_gettop(L), type);
      c.lua_settop(L, -2);
      return value;
    } catch (error) {
      if (error instanceof ApiError) c.lua_settop(L, -2);
      throw within(nameOf(key), error);
    }
  }
}
