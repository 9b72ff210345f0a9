import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

/** Where the interpreter counts down the instructions left. Emscripten leaves the first kilobyte of memory unused. */
export const fuelAddress = 32;

const [memorySection, codeSection] = [5, 10];
/** Lua's static data and C stack, and a little heap. wasmoon asks for 256. */
export const initialPages = 6;
/** In `luaV_execute`: masks out an instruction's opcode and indexes the jump table with it. */
const dispatch = Buffer.from("41ff007141027441a0dd006a", "hex");

function readUnsigned(bytes: Uint8Array, start: number): [value: number, end: number] {
  for (let at = start, value = 0; ; at++) {
    const byte = bytes[at] ?? 0;
    value += (byte & 0x7f) * 128 ** (at - start);
    if (byte < 0x80) return [value, at + 1];
  }
}

function unsigned(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(value >>> 7)];
}

function sized(...parts: Uint8Array[]): Buffer {
  const content = Buffer.concat(parts);
  return Buffer.concat([Uint8Array.from(unsigned(content.length)), content]);
}

/** `if (--fuel < 0) system(L)`. The import `system` is free for this, since mods have no `os.execute`. */
function spendFuel(): Uint8Array {
  const [zero, system] = [[0x41, 0], 3];
  const load = [...zero, 0x28, 2, fuelAddress];
  const decrement = [...zero, ...load, 0x41, 1, 0x6b, 0x36, 2, fuelAddress];
  const callIfNegative = [...load, ...zero, 0x48, 0x04, 0x40, 0x20, 0, 0x10, system, 0x1a, 0x0b];
  return Uint8Array.from([...decrement, ...callIfNegative]);
}

function withFuel(code: Buffer): Buffer {
  const site = code.indexOf(dispatch);
  if (site < 0 || site !== code.lastIndexOf(dispatch)) throw new Error("glue.wasm is not that of wasmoon 1.16.0.");
  for (let [, start] = readUnsigned(code, 0); ; ) {
    const [size, body] = readUnsigned(code, start);
    const end = body + size;
    if (end > site) {
      const patched = sized(code.subarray(body, site), spendFuel(), code.subarray(site, end));
      return Buffer.concat([code.subarray(0, start), patched, code.subarray(end)]);
    }
    start = end;
  }
}

let compiled: WebAssembly.Module | undefined;

/**
 * wasmoon's build of Lua 5.4, with two edits. Its memory starts small, so that each mod can have an interpreter of its
 * own. And it counts instructions itself, which is exact and far cheaper than Lua's count hook.
 */
export function luaModule(): WebAssembly.Module {
  if (compiled) return compiled;
  const original = readFileSync(createRequire(import.meta.url).resolve("wasmoon/dist/glue.wasm"));
  const parts: Uint8Array[] = [original.subarray(0, 8)];
  for (let start = 8; start < original.length; ) {
    const id = original[start] as number;
    const [size, body] = readUnsigned(original, start + 1);
    start = body + size;
    let content: Uint8Array = original.subarray(body, start);
    if (id === memorySection) content = Uint8Array.of(1, 0, initialPages);
    if (id === codeSection) content = withFuel(original.subarray(body, start));
    parts.push(Uint8Array.of(id), sized(content));
  }
  compiled = new WebAssembly.Module(Buffer.concat(parts));
  return compiled;
}

const wrappers = new Map<string, WebAssembly.Module>();

/** A wasm table takes only wasm functions, so a JavaScript one is imported and exported again. All values are i32. */
export function asWasmFunction(fn: (...args: number[]) => unknown, params: number, results: 0 | 1): unknown {
  const key = `${params} ${results}`;
  if (!wrappers.has(key)) {
    const i32s = (count: number): number[] => [count, ...new Array(count).fill(0x7f)];
    const type = sized(Uint8Array.of(1, 0x60, ...i32s(params), ...i32s(results)));
    const [imports, exports] = ["020701016501660000", "07050101660000"];
    const bytes = Buffer.from(`0061736d0100000001${type.toString("hex")}${imports}${exports}`, "hex");
    wrappers.set(key, new WebAssembly.Module(bytes));
  }
  return new WebAssembly.Instance(wrappers.get(key) as WebAssembly.Module, { e: { f: fn } }).exports.f;
}
