import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { createContext, runInNewContext, Script } from "node:vm";
import type { Guard } from "@melange/core";

/**
 * A guard for use outside the game. It counts wall time, not CPU time, a stop may land inside `shield`, and nothing
 * caps memory within one call. Nor is the realm sealed as in the game (see addons/bridge/v8.cc): test only mods you trust.
 */
export function vmGuard(): Guard {
  setFlagsFromString("--expose-gc");
  const collect: () => void = runInNewContext("gc");
  setFlagsFromString("--no-expose-gc");
  const context = createContext({ body: undefined });
  const callBody = new Script("body()");
  return {
    run(milliseconds, body) {
      if (context.body) return void body();
      context.body = body;
      try {
        callBody.runInContext(context, { timeout: Math.ceil(milliseconds), displayErrors: false });
        return undefined;
      } catch (error) {
        if ((error as NodeJS.ErrnoException | undefined)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return "time";
        throw error;
      } finally {
        context.body = undefined;
      }
    },
    shield: (body) => body(),
    limitGrowth(): void {},
    heapBytes: () => getHeapStatistics().used_heap_size,
    bufferBytes: () => process.memoryUsage().arrayBuffers,
    collectGarbage(): void {
      // Buffers are freed on another thread, which the second collection waits for.
      collect();
      collect();
    },
  };
}
