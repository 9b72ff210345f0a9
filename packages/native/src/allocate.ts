import { memory } from "./process-memory.ts";
import { win32 } from "./win32.ts";

const virtualAlloc = win32<[number, number, number, number], number>(
  "kernel32",
  "uintptr_t __stdcall VirtualAlloc(uintptr_t, size_t, uint32_t, uint32_t)",
);

const commitAndReserve = 0x3000;
const blockBytes = 0x1_0000;
const alignment = 16;

/** Hands out zeroed memory that is never freed. */
function arena(protection: number): (size: number) => number {
  let next = 0;
  let end = 0;
  return (size) => {
    const aligned = Math.ceil(size / alignment) * alignment;
    if (next + aligned > end) {
      const wanted = Math.max(aligned, blockBytes);
      const block = virtualAlloc(0, wanted, commitAndReserve, protection);
      if (block === 0) throw new RangeError(`The game has no room left for ${wanted} bytes.`);
      [next, end] = [block, block + wanted];
    }
    next += aligned;
    return next - aligned;
  };
}

/** Zeroed memory that lasts as long as the process, even if the runtime dies: for what the game may keep. */
export const allocate: (size: number) => number = arena(0x04);

/** The same, executable. Code is never freed, since another thread may be running it. */
export const allocateCode: (size: number) => number = arena(0x40);

/** A `char*` in UTF-8 that lasts as long. */
export function allocateText(text: string): number {
  const bytes = Buffer.from(text);
  const address = allocate(bytes.length + 1);
  memory.setBytes(address, bytes);
  return address;
}

/** Places code of at most `capacity` bytes that needs to know its own address. */
export function placeCode(capacity: number, assemble: (address: number) => ArrayLike<number>): number {
  const address = allocateCode(capacity);
  const code = assemble(address);
  if (code.length > capacity) throw new RangeError(`${code.length} bytes of code do not fit in ${capacity}.`);
  // x86 keeps its instruction cache coherent, and nothing has run from these bytes yet.
  memory.setBytes(address, code);
  return address;
}
