import { bridge } from "./bridge.ts";
import { Memory, windowBits, windowOverlap } from "./layout/memory.ts";

/** Windows maps nothing in the first or last 64 KB, so no window covers them and a null pointer throws. */
const margin = 0x1_0000;
const end = 2 ** 32 - margin;

const windows = [0, 1, 2, 3].map((index) => {
  const start = margin + index * 2 ** windowBits;
  return new DataView(bridge.view(start, Math.min(2 ** windowBits + windowOverlap, end - start)));
});

/** The whole address space of the game. */
export const memory: Memory = new Memory(margin, windows, bridge.isReadable);

/** Where native code finds this data. Keep the data alive for as long as the address is in use. */
export function addressOf(data: ArrayBuffer | ArrayBufferView<ArrayBuffer>): number {
  return ArrayBuffer.isView(data) ? bridge.addressOf(data.buffer) + data.byteOffset : bridge.addressOf(data);
}
