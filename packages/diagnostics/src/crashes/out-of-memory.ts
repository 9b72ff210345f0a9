import { describeError, type Logger, runAs, watchFailures } from "@melange/core";
import { describeAddressSpace } from "./library.ts";

/** V8's words for a buffer or a wasm memory that it cannot have, and those of `allocate`. */
const refusal = /allocation failed|out of memory|could not allocate|no room left/i;

/** A failed allocation is seldom the fault of the callback that it stops, so the log shows what was left. */
export function logFailedAllocations(log: Logger): Disposable {
  return watchFailures((owner, error) => {
    if (!(error instanceof RangeError) || !refusal.test(error.message)) return;
    const who = owner?.name ?? "Melange";
    log.error(`${who} ran out of memory (${describeError(error)}); the game goes on. ${describeAddressSpace()}`);
  });
}

/** Asks for more than a 32-bit process has, as an owner that has nothing to switch off. */
export function runOutOfMemory(): void {
  runAs({ name: "The self-test", fail: () => {} }, () => {
    for (const hoard: ArrayBuffer[] = []; ; ) hoard.push(new ArrayBuffer(2 ** 31 - 2 ** 20));
  });
}
