import { isUtf8 } from "node:buffer";
import { ApiError, ApiObject, type CopyBudget, type Data, Float, float } from "../api/data.ts";
import type { ApiFunction } from "../api/declare.ts";
import { layout, registry, tags, typeNames, types } from "./c-api.ts";
import { Abort, type LuaVm } from "./vm.ts";

const slotBytes = layout.slot.size;
const maxCachedLength = 64;

/** Moves plain values on and off the Lua stack. Indices count from 1, and only positive ones are taken. */
export class Stack {
  readonly vm: LuaVm;
  /** Short ASCII strings by their address: mods pass the same few names on every frame. */
  readonly #recentTexts: string[] = new Array(256).fill("");

  readonly #bind: (path: string, declared: ApiFunction) => number;

  /** `bind` gives the `lua_CFunction` for a method of an object. */
  constructor(vm: LuaVm, bind: (path: string, declared: ApiFunction) => number) {
    this.vm = vm;
    this.#bind = bind;
  }

  tagAt(L: number, index: number): number {
    const { i32, bytes } = this.vm;
    const slot = (i32[(i32[(L + layout.state.call) >> 2] as number) >> 2] as number) + index * slotBytes;
    return slot < (i32[(L + layout.state.top) >> 2] as number) ? (bytes[slot + layout.slot.tag] as number) : tags.nil;
  }

  typeAt(L: number, index: number): number {
    return this.tagAt(L, index) & 15;
  }

  typeNameAt(L: number, index: number): string {
    return typeNames[this.typeAt(L, index)] ?? "?";
  }

  /** A view of a string's bytes, valid until Lua next allocates. */
  bytesAt(L: number, index: number): Buffer {
    const { vm } = this;
    const start = vm.c.lua_tolstring(L, index, vm.scratch);
    return vm.bytes.subarray(start, start + (vm.i32[vm.scratch >> 2] as number));
  }

  textAt(L: number, index: number): string {
    const { vm } = this;
    const start = vm.c.lua_tolstring(L, index, vm.scratch);
    return this.#text(start, vm.i32[vm.scratch >> 2] as number);
  }

  /** The short string whose header is at `at`. */
  shortText(at: number): string {
    return this.#text(at + layout.string.bytes, this.vm.bytes[at + layout.string.shortLength] as number);
  }

  /** The address of the table or string at an index. */
  objectAt(L: number, index: number): number {
    const { i32 } = this.vm;
    return i32[
      ((i32[(i32[(L + layout.state.call) >> 2] as number) >> 2] as number) + index * slotBytes) >> 2
    ] as number;
  }

  #text(start: number, length: number): string {
    const { bytes } = this.vm;
    const place = (start >> 3) & 255;
    const recent = this.#recentTexts[place] as string;
    if (recent.length === length) {
      let same = 0;
      while (same < length && recent.charCodeAt(same) === bytes[start + same]) same++;
      if (same === length) return recent;
    }
    const text = bytes.toString("utf8", start, start + length);
    if (length <= maxCachedLength && text.length === length) this.#recentTexts[place] = text;
    return text;
  }

  /** A deep copy. */
  dataAt(L: number, index: number, budget: CopyBudget, depth = 0): Data {
    const { c } = this.vm;
    const tag = this.tagAt(L, index);
    if ((tag & 15) === types.string) {
      const bytes = this.bytesAt(L, index);
      budget.spend(depth, bytes.length);
      return isUtf8(bytes) ? bytes.toString() : Uint8Array.from(bytes);
    }
    budget.spend(depth);
    if (tag === tags.float) return float(c.lua_tonumberx(L, index, 0));
    if (tag === tags.integer) {
      const value = c.lua_tointegerx(L, index, 0);
      return Number.isSafeInteger(Number(value)) ? Number(value) : value;
    }
    if ((tag & 15) === types.boolean) return tag === tags.true;
    if ((tag & 15) === types.nil) return undefined;
    if ((tag & 15) === types.table) return this.#tableAt(L, index, budget, depth);
    throw new ApiError(`a ${this.typeNameAt(L, index)} cannot be copied`);
  }

  reserve(L: number, slots: number): void {
    if (!this.vm.c.lua_checkstack(L, slots)) throw new ApiError("stack overflow");
  }

  /** Needs one free slot. */
  push(L: number, value: Data): void {
    if (typeof value === "boolean") this.pushBoolean(L, value);
    else if (typeof value === "number") {
      if (Number.isInteger(value) && Math.abs(value) <= 2 ** 53) this.pushInteger(L, value);
      else this.#pushFloat(L, value);
    } else if (value === undefined || value === null) this.#pushSlot(L, tags.nil);
    else if (typeof value === "string") this.pushText(L, value);
    else if (typeof value === "bigint") this.vm.c.lua_pushinteger(L, value);
    else if (value instanceof Float) this.#pushFloat(L, value.value);
    else if (value instanceof Uint8Array) this.#pushBytes(L, value);
    else this.#pushTable(L, value);
  }

  pushBoolean(L: number, value: boolean): void {
    this.#pushSlot(L, value ? tags.true : tags.false);
  }

  pushInteger(L: number, value: number): void {
    const word = this.#pushSlot(L, tags.integer) >> 2;
    this.vm.i32[word] = value;
    this.vm.i32[word + 1] = Math.floor(value / 2 ** 32);
  }

  pushText(L: number, text: string): void {
    const { bytes, scratch, c } = this.vm;
    if (text.length <= maxCachedLength) {
      let at = 0;
      for (; at < text.length && text.charCodeAt(at) < 0x80; at++) bytes[scratch + at] = text.charCodeAt(at);
      if (at === text.length) return void c.lua_pushlstring(L, scratch, at);
    }
    this.#pushBytes(L, Buffer.from(text));
  }

  pushReference(L: number, reference: number): void {
    this.pushInteger(L, reference);
    this.vm.c.lua_rawget(L, registry);
  }

  /** Compiles text, never a binary chunk, and pushes the function or the error. Gives Lua's status. */
  load(L: number, source: Uint8Array, name: string): number {
    const { vm } = this;
    return this.#withCopy(source, (copy) => {
      vm.bytes.write(`t\0@${name.slice(-200)}\0`, vm.scratch);
      return vm.c.luaL_loadbufferx(L, copy, source.length, vm.scratch + 2, vm.scratch);
    });
  }

  /** Raises an error that starts with the caller's file and line; a hook's caller is at level 0. */
  raise(L: number, message: string, level = 1): never {
    const { c } = this.vm;
    c.lua_checkstack(L, 2);
    c.luaL_where(L, level);
    this.pushText(L, message);
    c.lua_concat(L, 2);
    return c.lua_error(L);
  }

  #pushSlot(L: number, tag: number): number {
    const { i32, bytes } = this.vm;
    const slot = i32[(L + layout.state.top) >> 2] as number;
    bytes[slot + layout.slot.tag] = tag;
    i32[(L + layout.state.top) >> 2] = slot + slotBytes;
    return slot;
  }

  #pushFloat(L: number, value: number): void {
    this.vm.f64[this.#pushSlot(L, tags.float) >> 3] = value;
  }

  #pushBytes(L: number, content: Uint8Array): void {
    this.#withCopy(content, (copy) => this.vm.c.lua_pushlstring(L, copy, content.length));
  }

  #withCopy(content: Uint8Array, use: (copy: number) => number): number {
    const { vm } = this;
    const copy = vm.c.malloc(content.length);
    if (!copy) throw vm.unprotected ? new Abort("memory") : new ApiError("not enough memory");
    try {
      vm.bytes.set(content, copy);
      return use(copy);
    } finally {
      vm.c.free(copy);
    }
  }

  #pushTable(L: number, value: object): void {
    const { c } = this.vm;
    this.reserve(L, 3);
    if (Array.isArray(value)) {
      c.lua_createtable(L, value.length, 0);
      for (let index = 0; index < value.length; index++) this.#setField(L, index + 1, value[index]);
    } else if (value instanceof ApiObject) {
      this.#pushTable(L, { handle: value.handle });
      for (const [key, method] of Object.entries(value.methods)) {
        this.pushText(L, key);
        c.lua_pushcclosure(L, this.#bind(`${value.name}:${key}`, method), 0);
        c.lua_rawset(L, -3);
      }
    } else if (value instanceof Map) {
      c.lua_createtable(L, 0, value.size);
      for (const [key, item] of value) this.#setField(L, key, item);
    } else {
      const keys = Object.keys(value);
      c.lua_createtable(L, 0, keys.length);
      for (const key of keys) this.#setField(L, key, (value as Record<string, Data>)[key]);
    }
  }

  #setField(L: number, key: Data, value: Data): void {
    this.push(L, key);
    this.push(L, value);
    this.vm.c.lua_rawset(L, -3);
  }

  #tableAt(L: number, index: number, budget: CopyBudget, depth: number): Data {
    const { c } = this.vm;
    this.reserve(L, 3);
    const keyAt = c.lua_gettop(L) + 1;
    // Lua goes through a sequence in order, which spares a long one the map.
    const items: Data[] = [];
    const entries = new Map<Data, Data>();
    for (this.#pushSlot(L, tags.nil); c.lua_next(L, index); c.lua_settop(L, keyAt)) {
      if (this.typeAt(L, keyAt) === types.table) throw new ApiError("a table cannot be copied as a key");
      const value = this.dataAt(L, keyAt + 1, budget, depth + 1);
      if (this.tagAt(L, keyAt) === tags.integer && c.lua_tonumberx(L, keyAt, 0) === items.length + 1) items.push(value);
      else entries.set(this.dataAt(L, keyAt, budget, depth + 1), value);
    }
    if (entries.size === 0) return items.length > 0 ? items : {};
    for (const [place, item] of items.entries()) entries.set(place + 1, item);
    const keys = [...entries.keys()];
    if (keys.every((key) => typeof key === "string")) return Object.fromEntries(entries);
    return keys.every((_, place) => entries.has(place + 1)) ? keys.map((_, place) => entries.get(place + 1)) : entries;
  }
}
