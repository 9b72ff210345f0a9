type State = number;
type Pointer = number;

/** The exports of wasmoon's module that we use: Lua's C API, and some of Emscripten's runtime. */
export interface LuaExports {
  readonly memory: { readonly buffer: ArrayBuffer; grow(pages: number): number };
  readonly __indirect_function_table: {
    grow(by: number): number;
    get(index: Pointer): (...args: number[]) => number;
    set(index: Pointer, fn: unknown): void;
  };
  __wasm_call_ctors(): void;
  stackSave(): Pointer;
  stackRestore(pointer: Pointer): void;
  setThrew(threw: number, value: number): void;
  malloc(bytes: number): Pointer;
  free(pointer: Pointer): void;

  luaL_newstate(): State;
  luaopen_base(L: State): number;
  luaopen_coroutine(L: State): number;
  luaopen_math(L: State): number;
  luaopen_os(L: State): number;
  luaopen_string(L: State): number;
  luaopen_table(L: State): number;
  luaopen_utf8(L: State): number;
  luaL_loadbufferx(L: State, text: Pointer, length: number, name: Pointer, mode: Pointer): number;
  luaL_ref(L: State, table: number): number;
  luaL_unref(L: State, table: number, reference: number): void;
  luaL_tolstring(L: State, index: number, length: Pointer): Pointer;
  luaL_traceback(L: State, of: State, message: Pointer, level: number): void;
  luaL_where(L: State, level: number): void;
  lua_checkstack(L: State, slots: number): number;
  lua_concat(L: State, count: number): void;
  lua_createtable(L: State, items: number, fields: number): void;
  lua_error(L: State): never;
  lua_gettable(L: State, index: number): number;
  lua_gettop(L: State): number;
  lua_isnumber(L: State, index: number): number;
  lua_next(L: State, index: number): number;
  lua_pcallk(L: State, args: number, results: number, handler: number, context: 0, continuation: 0): number;
  lua_pushcclosure(L: State, fn: Pointer, upvalues: number): void;
  lua_pushinteger(L: State, value: bigint): void;
  lua_pushlstring(L: State, bytes: Pointer, length: number): Pointer;
  lua_pushvalue(L: State, index: number): void;
  lua_rawget(L: State, index: number): number;
  lua_rawlen(L: State, index: number): bigint;
  lua_rawset(L: State, index: number): void;
  lua_sethook(L: State, hook: Pointer, mask: number, count: number): void;
  lua_settop(L: State, index: number): void;
  lua_setupvalue(L: State, index: number, upvalue: number): Pointer;
  lua_tocfunction(L: State, index: number): Pointer;
  lua_tointegerx(L: State, index: number, isInteger: Pointer): bigint;
  lua_tolstring(L: State, index: number, length: Pointer): Pointer;
  lua_tonumberx(L: State, index: number, isNumber: Pointer): number;
}

export const registry = -1_001_000;
export const countHookMask = 8;
export const memoryErrorStatus = 4;

/** Byte offsets in Lua's own structures, as laid out for wasm32. Reading them is several times faster than the API. */
export const layout = {
  state: { top: 12, global: 16, call: 20 },
  global: { totalBytes: 8, debt: 12, quarterPause: 84 },
  slot: { size: 16, tag: 8 },
  table: { nodesLog2: 7, arrayLimit: 8, array: 12, nodes: 16, metatable: 24 },
  /** It starts with its value, as a slot does. */
  node: { size: 24, keyTag: 9, key: 16 },
  string: { shortLength: 7, bytes: 16, longestShort: 40 },
} as const;

/** A stack slot's tag. Its low four bits are the type. */
export const tags = { nil: 0, false: 1, true: 17, integer: 3, float: 19, shortString: 68 } as const;
export const types = { nil: 0, boolean: 1, number: 3, string: 4, table: 5, function: 6 } as const;
export const typeNames = ["nil", "boolean", "userdata", "number", "string", "table", "function", "userdata", "thread"];
