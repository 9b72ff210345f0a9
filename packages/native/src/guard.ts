import type { Guard } from "@melange/core";
import { bridge } from "./bridge.ts";

// `shared` in guard.cc, which explains the protocol.
const shared = new Int32Array(bridge.guard);
const [SHIELDS, STOP] = [0, 1] as const;
const stops = [undefined, "time", "memory"] as const;

function lowerShield(): void {
  if (Atomics.sub(shared, SHIELDS, 1) > 1 || shared[STOP] === 0) return;
  bridge.stopNow();
  for (;;); // V8 ends execution at its next check, which a loop makes
}

export const guard: Guard = {
  run: (milliseconds, body) => stops[bridge.protect(milliseconds, body)],
  shield<Result>(body: () => Result): Result {
    // With a stop already ordered, lowering the only shield does not return, and the body never starts.
    if (Atomics.add(shared, SHIELDS, 1) === 0 && shared[STOP] !== 0) lowerShield();
    try {
      return body();
    } finally {
      lowerShield();
    }
  },
  limitGrowth: bridge.limitGrowth,
  heapBytes: bridge.heapBytes,
  bufferBytes: bridge.bufferBytes,
  collectGarbage: bridge.collectGarbage,
};
