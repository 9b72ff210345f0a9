/** Why a guard ended a call early. */
export type Stop = "time" | "memory";

/** Runs code that may never return or may hoard memory. The game's guard is native; tests use one on `node:vm`. */
export interface Guard {
  /**
   * Calls `body`, and ends it if it uses more than `milliseconds` of CPU time, fills the heap or passes the cap on
   * buffers. Ending it skips every `catch` and `finally` inside. What `body` throws is thrown on. A nested call runs
   * under the outer one's limit, and a stop unwinds to the outermost.
   */
  run(milliseconds: number, body: () => void): Stop | undefined;
  /** Calls host code that a stop must not cut in two. It may not call back into a mod. */
  shield<Result>(body: () => Result): Result;
  /** From now on, also ends a call that adds more than `bytes` of live objects to the heap. */
  limitGrowth(bytes: number): void;
  /** Bytes in use on the JavaScript heap, garbage included. Cheap enough to ask around each call. */
  heapBytes(): number;
  /** Bytes held by `ArrayBuffer`s, garbage included. As cheap. */
  bufferBytes(): number;
  /** A full collection, which takes milliseconds. Afterwards both counts hold live data only. */
  collectGarbage(): void;
}
