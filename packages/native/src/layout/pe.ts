import type { Memory } from "./memory.ts";

const importDirectory = 0x80;
const descriptorBytes = 20;
const byOrdinal = 0x8000_0000;

/** The slot of a loaded module's import table that holds a function, named or numbered. */
export function findImportSlot(memory: Memory, base: number, dll: string, name: string | number): number | undefined {
  const textAt = (offset: number): string => String.fromCharCode(...memory.terminatedBytes(base + offset, 256));
  const directory = memory.u32(base + memory.u32(base + 0x3c) + importDirectory);
  if (directory === 0) return undefined;

  for (let descriptor = base + directory; memory.u32(descriptor + 12) !== 0; descriptor += descriptorBytes) {
    const names = memory.u32(descriptor);
    if (names === 0 || textAt(memory.u32(descriptor + 12)).toLowerCase() !== dll.toLowerCase()) continue;
    for (let offset = 0; memory.u32(base + names + offset) !== 0; offset += 4) {
      const entry = memory.u32(base + names + offset);
      const imported = entry >= byOrdinal ? entry & 0xffff : textAt(entry + 2);
      if (imported === name) return base + memory.u32(descriptor + 16) + offset;
    }
  }
  return undefined;
}
