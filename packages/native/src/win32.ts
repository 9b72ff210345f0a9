import { join } from "node:path";
import type * as Koffi from "koffi";
import { loadAddon } from "./addon.ts";

type Loader = Pick<typeof Koffi, "load" | "config">;

// Each koffi starts every call at the top of its one stack, so a call from a hook inside another needs a second koffi.
const koffiByDepth: Loader[] = [];
let depth = 0;

function loadKoffi(): Loader {
  const koffi = loadAddon<Loader>("koffi.node");
  // As much as a thread has. The shell runs other programs' extensions on it, and koffi's 128 KB cannot grow.
  koffi.config({ async_stack_size: 2 ** 20 });
  return koffi;
}

function bind(dll: string, declaration: string): unknown {
  koffiByDepth[depth] ??= loadKoffi();
  return koffiByDepth[depth]?.load(dll).func(declaration);
}

/**
 * A plain Win32 function, declared in C and bound on its first call. koffi runs it on a stack of its own, so use
 * `nativeFunction` instead for anything of the game's, for GL, and for whatever may call back into the game.
 * Declare pointers and handles as `uintptr_t`, which arrives as an unsigned number.
 */
export function win32<Args extends unknown[], Result>(dll: string, declaration: string): (...args: Args) => Result {
  const boundByDepth: ((...args: Args) => Result)[] = [];
  return (...args) => {
    boundByDepth[depth] ??= bind(dll, declaration) as (...args: Args) => Result;
    const bound = boundByDepth[depth++] as (...args: Args) => Result;
    try {
      return bound(...args);
    } finally {
      depth--;
    }
  };
}

type Bound = { async(...args: unknown[]): void };

/** Like `win32`, for a call that may take long: it runs on the event loop's one pool thread. */
export function win32Async<Args extends unknown[], Result>(
  dll: string,
  declaration: string,
): (...args: Args) => Promise<Result> {
  let bound: Bound | undefined;
  return (...args) =>
    new Promise((resolve, reject) => {
      bound ??= bind(dll, declaration) as Bound;
      bound.async(...args, (error: unknown, result: Result) => (error ? reject(error) : resolve(result)));
    });
}

const getModuleHandle = win32<[string | null], number>("kernel32", "uintptr_t __stdcall GetModuleHandleW(str16)");
const getProcAddress = win32<[number, string], number>(
  "kernel32",
  "uintptr_t __stdcall GetProcAddress(uintptr_t, str)",
);

/** The base of the DLL, or 0 if it cannot be loaded. */
export const loadLibrary: (path: string) => number = win32("kernel32", "uintptr_t __stdcall LoadLibraryW(str16)");

/** Loads one of Melange's own DLLs, for good. */
export function loadOwnLibrary(dll: string): void {
  if (!loadLibrary(join(import.meta.dirname, dll))) throw new Error(`${dll} could not be loaded`);
}

/** The base of a DLL that is already loaded, or of the exe. */
export function findModule(dll?: string): number | undefined {
  return getModuleHandle(dll ?? null) || undefined;
}

/** An export of a DLL that is already loaded, or of the exe. */
export function findExport(dll: string | undefined, name: string): number | undefined {
  const base = findModule(dll);
  return (base && getProcAddress(base, name)) || undefined;
}
