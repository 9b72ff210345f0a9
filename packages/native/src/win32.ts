import type * as Koffi from "koffi";
import { loadAddon } from "./bridge.ts";

let koffi: Pick<typeof Koffi, "load"> | undefined;

/**
 * A plain Win32 function, declared in C and bound on its first call. koffi runs it on a stack of its own, so use
 * `nativeFunction` instead for anything of the game's, for GL, and for whatever may call back into the game.
 * Declare pointers and handles as `uintptr_t`, which arrives as an unsigned number.
 */
export function win32<Args extends unknown[], Result>(dll: string, declaration: string): (...args: Args) => Result {
  let bound: ((...args: Args) => Result) | undefined;
  return (...args) => {
    koffi ??= loadAddon("koffi.node");
    bound ??= (koffi as typeof Koffi).load(dll).func(declaration) as unknown as (...args: Args) => Result;
    return bound(...args);
  };
}

const getModuleHandle = win32<[string | null], number>("kernel32", "uintptr_t __stdcall GetModuleHandleW(str16)");
const getProcAddress = win32<[number, string], number>(
  "kernel32",
  "uintptr_t __stdcall GetProcAddress(uintptr_t, str)",
);

/** The base of a DLL that is already loaded, or of the exe. */
export function findModule(dll?: string): number | undefined {
  return getModuleHandle(dll ?? null) || undefined;
}

/** An export of a DLL that is already loaded, or of the exe. */
export function findExport(dll: string | undefined, name: string): number | undefined {
  const base = findModule(dll);
  return (base && getProcAddress(base, name)) || undefined;
}
