import { currentContext, GL } from "@melange/gl";
import { win32 } from "@melange/native";
import type { Limits } from "./portable/limits.ts";

const virtualAlloc = win32<[number, number, number, number], number>(
  "kernel32",
  "uintptr_t __stdcall VirtualAlloc(uintptr_t, size_t, uint32_t, uint32_t)",
);
const virtualFree = win32<[number, number, number], number>(
  "kernel32",
  "int __stdcall VirtualFree(uintptr_t, size_t, uint32_t)",
);

const [MEM_RESERVE, MEM_RELEASE, PAGE_NOACCESS] = [0x2000, 0x8000, 1];
const [MAX_RENDERBUFFER_SIZE, OUT_OF_MEMORY] = [0x84e8, 0x0505];
/** Smaller gaps are not counted, and so stay free for the game's other threads while we look. */
const pieceBytes = 8 * 2 ** 20;
const mostErrorFlags = 16;

/** Wine's own figures count what it leaves to Linux as taken, so only trying tells. */
function hasRoom(bytes: number, inOnePiece: number): boolean {
  const pieces: number[] = [];
  try {
    for (let left = bytes, size = inOnePiece; left > 0; left -= size, size = pieceBytes) {
      const piece = virtualAlloc(0, size, MEM_RESERVE, PAGE_NOACCESS);
      if (piece === 0) return false;
      pieces.push(piece);
    }
    return true;
  } finally {
    for (const piece of pieces) virtualFree(piece, 0, MEM_RELEASE);
  }
}

export const liveLimits: Limits = {
  hasRoom,
  longestSide(): number {
    const gl = currentContext();
    return gl ? Math.min(gl.integer(GL.MAX_TEXTURE_SIZE), gl.integer(MAX_RENDERBUFFER_SIZE) || Infinity) : Infinity;
  },
  ranOutOfMemory(): boolean {
    const gl = currentContext();
    for (let flags = 0; gl && flags < mostErrorFlags; flags++) {
      const error = gl.call("glGetError");
      if (error === 0 || error === OUT_OF_MEMORY) return error !== 0;
    }
    return false;
  },
};
