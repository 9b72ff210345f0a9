import { memory, win32 } from "@melange/native";

const virtualAlloc = win32<[number, number, number, number], number>(
  "kernel32",
  "uintptr_t __stdcall VirtualAlloc(uintptr_t, size_t, uint32_t, uint32_t)",
);
const virtualFree = win32<[number, number, number], number>(
  "kernel32",
  "int __stdcall VirtualFree(uintptr_t, size_t, uint32_t)",
);

const [commitAndReserve, readWrite, release] = [0x3000, 0x04, 0x8000] as const;
const pieceBytes = 0x1_0000;

export class NoRoom extends Error {}

export interface Block extends Disposable {
  readonly address: number;
}

/** Zeroed memory that goes back to the game when disposed, and does not count against the runtime's buffers. */
export function allocateBlock(bytes: number): Block {
  let address = virtualAlloc(0, bytes, commitAndReserve, readWrite);
  if (address === 0) throw new NoRoom(`the game has no room left for ${Math.ceil(bytes / 2 ** 20)} MB`);
  return {
    address,
    [Symbol.dispose](): void {
      if (address !== 0) virtualFree(address, 0, release);
      address = 0;
    },
  };
}

/** The bytes themselves, cut so that no piece crosses from one of `memory`'s windows into the next. */
export function piecesOf(address: number, length: number): Uint8Array[] {
  const pieces: Uint8Array[] = [];
  for (let at = address; at < address + length; ) {
    const end = Math.min(address + length, at - (at % pieceBytes) + pieceBytes);
    pieces.push(memory.live(at, end - at));
    at = end;
  }
  return pieces;
}
