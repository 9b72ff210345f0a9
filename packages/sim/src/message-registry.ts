// Looks names up as the game does. Its own function logs every miss.
import { messageRegistry } from "@melange/engine/bindings";
import type { Memory } from "@melange/native/layout";

function elfHash(bytes: string): number {
  let hash = 0;
  for (let at = 0; at < bytes.length; at++) {
    hash = (hash << 4) + ((bytes.charCodeAt(at) << 24) >> 24);
    const top = hash & 0xf000_0000;
    hash ^= (top >>> 24) ^ top;
  }
  return hash >>> 0;
}

function isAt(memory: Memory, address: number, name: string): boolean {
  for (let at = 0; at < name.length; at++) {
    const byte = memory.u8(address + at);
    if (byte === 0 || byte !== name.charCodeAt(at)) return false;
  }
  return memory.u8(address + name.length) === 0;
}

/** The id of a registered name. */
export function findMessage(memory: Memory, name: string): number | undefined {
  const table = memory.u32(messageRegistry.names);
  const capacity = table === 0 ? 0 : memory.u32(messageRegistry.capacity);
  const first = elfHash(name);
  for (let tried = 0; tried < capacity; tried++) {
    const slot = (first + tried) % capacity;
    const text = memory.u32(table + 4 * slot);
    if (text === 0) break;
    if (isAt(memory, text, name)) return messageRegistry.firstId + slot;
  }
  return undefined;
}

/** How many names there are. */
export function countMessages(memory: Memory): number {
  const table = memory.u32(messageRegistry.names);
  const capacity = table === 0 ? 0 : memory.u32(messageRegistry.capacity);
  let count = 0;
  for (let slot = 0; slot < capacity; slot++) if (memory.u32(table + 4 * slot) !== 0) count++;
  return count;
}
