import { loadAddon } from "./addon.ts";

/** `addons/bridge`. Its buffers are shared with C++, whose structs give their layouts. */
interface Bridge {
  readonly gameFolder: string;
  readonly homeFolder: string;
  readonly documentsFolder: string;
  readonly logFile: string;
  readonly gameThread: number;
  readonly hostAddress: number;

  view(address: number, length: number): ArrayBuffer;
  isReadable(address: number, length: number): boolean;
  addressOf(buffer: ArrayBuffer): number;
  formatText(text: number, capacity: number, format: number, list: number): void;
  storeCode(address: number, bytes: Uint8Array): void;

  /** `Calls` in calls.cc. */
  readonly calls: ArrayBuffer;
  call(): void;

  /** `Invocation` in hook.h. */
  readonly invocation: ArrayBuffer;
  /** `counters` in dispatch.cc. */
  readonly counters: ArrayBuffer;
  readonly hookEntry: number;
  readonly maxLeaves: number;
  start(onHook: () => void, onTurn: () => void): void;
  processorTicks(): number;

  topFloat(): number;
  setTopFloat(value: number): void;
  pushFloat(value: number): void;

  /** `shared` in guard.cc. */
  readonly guard: ArrayBuffer;
  protect(milliseconds: number, body: () => void): 0 | 1 | 2;
  stopNow(): void;
  limitGrowth(bytes: number): void;
  collectGarbage(): void;
  heapBytes(): number;
  bufferBytes(): number;
}

export const bridge: Bridge = loadAddon("bridge.node");
