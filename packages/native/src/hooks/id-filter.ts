import { allocate } from "../allocate.ts";
import { memory } from "../process-memory.ts";
import { cpu } from "./registers.ts";
import { dword, jumpThrough } from "./x86.ts";

const idCount = 0x1_0000;

/**
 * Keeps a busy function's calls out of JavaScript unless they concern a watched id. The function's first stack
 * argument must be null or point at an object with a 16-bit id.
 */
export class IdFilter {
  readonly #idOffset: number;
  readonly #table = allocate(idCount);

  constructor(idOffset: number) {
    this.#idOffset = idOffset;
  }

  set(id: number, watched: boolean): void {
    memory.setU8(this.#table + (id & 0xffff), watched ? 1 : 0);
  }

  setAll(watched: boolean): void {
    memory.live(this.#table, idCount).fill(watched ? 1 : 0);
  }

  /** The same test as `assemble`'s, for a site that other listeners keep open. */
  passesCurrentCall(): boolean {
    const object = memory.u32(cpu.esp + 4);
    return object !== 0 && memory.u8(this.#table + memory.u16(object + this.#idOffset)) !== 0;
  }

  /** Code that falls through for a watched id, and otherwise jumps to where `original` points. */
  assemble(original: number): number[] {
    return [
      [0x50], // push eax
      [0x8b, 0x44, 0x24, 0x08], // mov eax, [esp+8]
      [0x85, 0xc0], // test eax, eax
      [0x74, 14], // jz pop
      [0x0f, 0xb7, 0x80, ...dword(this.#idOffset)], // movzx eax, word [eax+idOffset]
      [0x80, 0xb8, ...dword(this.#table), 0], // cmp byte [eax+table], 0
      [0x58], // pop eax
      [0x75, 6], // jnz past the jump
      jumpThrough(original),
    ].flat();
  }
}
