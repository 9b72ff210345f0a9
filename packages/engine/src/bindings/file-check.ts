// The game's check of its own data files. Evidence: the lobby handshake of the original Melange, and WUMPatch.
import type { Memory } from "@melange/native/layout";

/** 89 pairs of a `char*` path and a CRC, and then a null path. Its bytes are the first CRC. */
export const fileCheckTable = { address: 0x922508, checkedFrom: 0x92250c, startsWith: "b8 8f 88 ed" } as const;

/** WUM.Loader turns this `jne` into a `jmp`. We only read it. */
export const fileCheckJump = { address: 0x635618, startsWith: "75 4d" } as const;

const entryCount = 89;
const entryBytes = 8;
const firstCrc = 0xed88_8fb8;
const maxPathBytes = 260;
const jmp = 0xeb;

/** The checked files, relative to the game's folder. None if the table is not there, so any build may ask. */
export function readCheckedFiles(memory: Memory): string[] {
  const { address, checkedFrom } = fileCheckTable;
  if (!memory.isReadable(address, (entryCount + 1) * entryBytes) || memory.u32(checkedFrom) !== firstCrc) return [];
  const paths = Array.from({ length: entryCount }, (_, index) =>
    Buffer.from(memory.terminatedBytes(memory.u32(address + index * entryBytes), maxPathBytes)).toString("latin1"),
  );
  return paths.includes("") || memory.u32(address + entryCount * entryBytes) !== 0 ? [] : paths;
}

export function isFileCheckBypassed(memory: Memory): boolean {
  return memory.u8(fileCheckJump.address) === jmp;
}
