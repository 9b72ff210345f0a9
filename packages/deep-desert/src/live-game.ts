import type { Build } from "@melange/engine";
import {
  addressOf,
  f64,
  findExport,
  findModule,
  memory,
  NativeFault,
  nativeCaller,
  nativeFunction,
  nothing,
  u32,
} from "@melange/native";
import type { RawGame } from "./portable/index.ts";

type Caller = (address: number, ...words: number[]) => number;

const callers = new Map<string, Caller>();
/** Small writes go through this, since finding the address of their own bytes takes microseconds. */
const staging = new Uint8Array(64);
const stagingAddress = addressOf(staging);
let moveMemory: ((to: number, from: number, length: number) => void) | undefined;

/** The copy is made by a native call, since a fault in one of those comes back as an error. */
function write(address: number, bytes: Uint8Array): boolean {
  moveMemory ??= nativeFunction({
    address: findExport("ntdll", "RtlMoveMemory") as number,
    convention: "stdcall",
    params: [u32, u32, u32],
    returns: nothing,
  });
  if (!memory.isReadable(address, bytes.length)) return false;
  try {
    if (bytes.length <= staging.length) {
      staging.set(bytes);
      moveMemory(address, stagingAddress, bytes.length);
    } else pinned([bytes], ([from]) => moveMemory?.(address, from as number, bytes.length));
    return true;
  } catch (error) {
    if (error instanceof NativeFault) return false;
    throw error;
  }
}

const inUse = new Set<unknown>();

/** Gives `body` the arguments as words, and keeps the collector from the bytes that they point at meanwhile. */
function pinned<Result>(args: readonly (number | Uint8Array)[], body: (words: number[]) => Result): Result {
  inUse.add(args);
  try {
    return body(args.map((arg) => (typeof arg === "number" ? arg : addressOf(arg as Uint8Array<ArrayBuffer>))));
  } finally {
    inUse.delete(args);
  }
}

/** The process that we are in. */
export function liveGame(build: Build): RawGame {
  return {
    build,
    get base(): number {
      return findModule() as number;
    },
    read: (address, length) => (memory.isReadable(address, length) ? memory.bytes(address, length) : undefined),
    write,
    call(address, convention, returnsFloat, args): number {
      const shape = `${convention} ${args.length} ${returnsFloat}`;
      const caller: Caller =
        callers.get(shape) ??
        nativeCaller({ convention, params: args.map(() => u32), returns: returnsFloat ? f64 : u32 });
      callers.set(shape, caller);
      return pinned(args, (words) => caller(address, ...words));
    },
  };
}
