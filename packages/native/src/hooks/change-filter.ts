import { allocate } from "../allocate.ts";
import { memory } from "../process-memory.ts";
import { cpu } from "./registers.ts";
import type { HookFilter } from "./site.ts";
import { dword, jumpThrough } from "./x86.ts";

/** Keeps a busy instruction out of JavaScript while a local variable, at an offset from `ebp`, has a known value. */
export class ChangeFilter implements HookFilter {
  readonly #offset: number;
  /** Holds the value negated, so that adding can compare it. */
  readonly #cell = allocate(4);

  constructor(offset: number) {
    this.#offset = offset;
  }

  ignore(value: number): void {
    memory.setU32(this.#cell, -value);
  }

  passesCurrentCall(): boolean {
    return ((memory.i32(cpu.ebp + this.#offset) + memory.i32(this.#cell)) | 0) !== 0;
  }

  /** None of it changes the flags, which the middle of a function may need. */
  assemble(original: number): number[] {
    return [
      [0x51, 0x50], // push ecx; push eax
      [0x8b, 0x8d, ...dword(this.#offset)], // mov ecx, [ebp+offset]
      [0xa1, ...dword(this.#cell)], // mov eax, [cell]
      [0x8d, 0x0c, 0x01], // lea ecx, [ecx+eax]
      [0x58], // pop eax
      [0xe3, 3], // jecxz to the second pop
      [0x59, 0xeb, 7], // pop ecx; jmp past the jump
      [0x59], // pop ecx
      jumpThrough(original),
    ].flat();
  }
}
