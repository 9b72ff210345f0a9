import { ApiError } from "../api/data.ts";
import type { SandboxSettings } from "../settings.ts";
import { asWasmFunction, fuelAddress, initialPages, luaModule } from "./binary.ts";
import { countHookMask, type LuaExports, layout } from "./c-api.ts";
import { timeImports } from "./time.ts";

const pageBytes = 1 << 16;
const megabyte = 1 << 20;
/** wasmoon has a megabyte of C stack. Lua stops at 200 nested C calls, and the largest take a kilobyte each. */
const stackTop = 5 * pageBytes;
const scratchBytes = 1024;
/** Instructions that a mod may run past its stop: Lua switches hooks off in an `xpcall` handler that a hook caused. */
const graceInstructions = 100_000;

/** Emscripten's `longjmp`, and so every Lua error, is a JavaScript exception. This one must never be swallowed. */
export const longjmp: unique symbol = Symbol("longjmp");

/** Thrown through the interpreter, which is of no use afterwards. */
export class Abort extends Error {
  readonly reason: "instructions" | "memory";

  constructor(reason: Abort["reason"]) {
    super(reason);
    this.reason = reason;
  }
}

/** The memories of all Lua mods. */
export class LuaMemory {
  bytes = 0;
}

/** One mod's interpreter. It has a wasm memory of its own, so whatever breaks it leaves the other mods untouched. */
export class LuaVm {
  readonly c: LuaExports;
  /** The main thread. */
  readonly state: number;
  /** A kilobyte for passing short text and out-parameters. */
  readonly scratch: number;
  // Views of the memory, replaced whenever it grows.
  bytes!: Buffer;
  i32!: Int32Array;
  f64!: Float64Array;
  /** How many versions of the mod live here: two during a reload, each with its own allowance. */
  versions = 0;
  /** The limit that last refused memory. */
  refusedBy: "ModMemoryMB" | "TotalMemoryMB" = "ModMemoryMB";
  /** The host is pushing values outside a protected call, where a failed allocation would be fatal. */
  unprotected = true;
  /** Raises the error for a spent budget. */
  onOutOfFuel: (L: number) => void = () => {};
  readonly #settings: SandboxSettings;
  readonly #shared: LuaMemory;
  readonly #hook: number;

  constructor(settings: SandboxSettings, shared: LuaMemory) {
    this.#settings = settings;
    this.#shared = shared;
    if (shared.bytes + initialPages * pageBytes > settings.TotalMemoryMB * megabyte) {
      const limit = `the ${settings.TotalMemoryMB} MB of [Sandbox] TotalMemoryMB`;
      throw new ApiError(`the other Lua mods have used up ${limit}`);
    }
    this.c = new WebAssembly.Instance(luaModule(), this.#imports()).exports as unknown as LuaExports;
    this.#view();
    this.#shortenStack();
    this.c.__wasm_call_ctors();
    this.scratch = this.c.malloc(scratchBytes);
    this.state = this.c.luaL_newstate();
    // A coroutine that was stopped, or born during a stop, still has the hook in a later call.
    const hook = (L: number): void => (this.outOfFuel ? this.onOutOfFuel(L) : this.c.lua_sethook(L, 0, 0, 0));
    this.#hook = this.#addToTable(asWasmFunction(hook, 2, 0));
    this.refuel();
    shared.bytes += initialPages * pageBytes;
  }

  get outOfFuel(): boolean {
    return (this.i32[fuelAddress >> 2] as number) < 0;
  }

  refuel(instructions: number = this.#settings.InstrPerCall): void {
    this.i32[fuelAddress >> 2] = instructions;
  }

  /** Makes a `lua_CFunction` pointer. */
  addFunction(fn: (L: number) => number): number {
    return this.#addToTable(asWasmFunction(fn, 1, 1));
  }

  replaceFunction(pointer: number, fn: (L: number) => number): void {
    this.c.__indirect_function_table.set(pointer, asWasmFunction(fn, 1, 1));
  }

  /** Gives its share of the total back. The memory itself goes with the last reference to this object. */
  close(): void {
    this.#shared.bytes -= this.bytes.length;
  }

  #addToTable(fn: unknown): number {
    const table = this.c.__indirect_function_table;
    const index = table.grow(1);
    table.set(index, fn);
    return index;
  }

  /** Moves the top of the stack down, and with it the start of the heap, which a static variable holds. */
  #shortenStack(): void {
    this.i32[this.i32.indexOf(this.c.stackSave())] = stackTop;
    this.c.stackRestore(stackTop);
  }

  #view(): void {
    const { buffer } = this.c.memory;
    this.bytes = Buffer.from(buffer);
    this.i32 = new Int32Array(buffer);
    this.f64 = new Float64Array(buffer);
  }

  /** What Lua itself counts as allocated. */
  luaBytes(): number {
    const { i32 } = this;
    const global = i32[(this.state + layout.state.global) >> 2] as number;
    return (
      (i32[(global + layout.global.totalBytes) >> 2] as number) + (i32[(global + layout.global.debt) >> 2] as number)
    );
  }

  /**
   * The memory budget is checked only when the heap must grow, so allocation costs nothing extra. After a refusal Lua
   * collects garbage and asks once more. The heap may be twice the budget, for `malloc`'s overhead and its gaps.
   */
  #grow(wantedBytes: number): boolean {
    const allowance = this.#settings.ModMemoryMB * megabyte * Math.max(1, this.versions);
    const slack = this.unprotected ? 4 * megabyte : 0;
    const needed = wantedBytes - this.bytes.length;
    this.refusedBy = "ModMemoryMB";
    if (this.luaBytes() + needed / 2 > allowance + slack) return false;
    if (wantedBytes - stackTop > 2 * allowance + slack) return false;
    this.refusedBy = "TotalMemoryMB";
    if (this.#shared.bytes + needed > this.#settings.TotalMemoryMB * megabyte + slack) return false;
    // In steps of an eighth, because on 32 bits growing may copy the whole memory.
    const pages = Math.ceil(Math.max(needed, this.bytes.length / 8) / pageBytes);
    try {
      this.c.memory.grow(pages);
    } catch (error) {
      if (error instanceof RangeError) return false;
      throw error;
    }
    this.#shared.bytes += pages * pageBytes;
    this.#view();
    if (this.luaBytes() > allowance / 2) this.#collectSooner(allowance);
    return true;
  }

  /**
   * Lua lets garbage double its memory, and the buffers behind `string.rep` or `table.concat` fail without a collection
   * first. So near the limit a cycle starts now, and the pauses between the next ones shrink to fit the room left.
   */
  #collectSooner(allowance: number): void {
    const { i32 } = this;
    const global = i32[(this.state + layout.state.global) >> 2] as number;
    const bytes = this.luaBytes();
    i32[(global + layout.global.totalBytes) >> 2] = bytes;
    i32[(global + layout.global.debt) >> 2] = 0;
    this.bytes[global + layout.global.quarterPause] = Math.max(104, (95 * allowance) / bytes) / 4;
  }

  /** Stands in for wasmoon's JavaScript half, whose file system and object bridge we have no use for. */
  #imports(): Record<string, Record<string, CallableFunction>> {
    // Reading the table costs more than the rest of a `pcall`.
    const protectedBodies: ((first: number, second: number) => void)[] = [];
    const imports: Record<string, CallableFunction> = {
      ...timeImports(this),
      environ_sizes_get: () => 0,
      environ_get: () => 0,
      emscripten_resize_heap: (bytes: number) => Number(this.#grow(bytes >>> 0)),
      _emscripten_throw_longjmp: () => {
        throw longjmp;
      },
      invoke_vii: (fn: number, first: number, second: number) => {
        const { c } = this;
        const stack = c.stackSave();
        try {
          protectedBodies[fn] ??= c.__indirect_function_table.get(fn);
          protectedBodies[fn](first, second);
        } catch (error) {
          if (error !== longjmp) throw error;
          c.stackRestore(stack);
          c.setThrew(1, 0);
        }
      },
      // Called before each instruction once the fuel is spent, so no `pcall` or coroutine outlasts the stop.
      system: (L: number) => {
        if ((this.i32[fuelAddress >> 2] as number) < -graceInstructions) throw new Abort("instructions");
        this.c.lua_sethook(L, this.#hook, countHookMask, 1);
        return 0;
      },
    };
    // The rest are reached only by Lua's panic, which only a failed allocation can cause here.
    for (const { name } of WebAssembly.Module.imports(luaModule())) {
      imports[name] ??= () => {
        throw new Abort("memory");
      };
    }
    return { env: imports, wasi_snapshot_preview1: imports };
  }
}
