import { describeError, type Logger, stackOf } from "@melange/core";
import { missedCalls } from "@melange/native";

/** Logs what reaches no module. Node would otherwise end the runtime on an uncaught error. */
export function reportStrays(log: Logger): void {
  process.on("uncaughtException", (error) => log.error(`Uncaught error: ${describeError(error)}`, stackOf(error)));

  const nextReportAt = new Map<string, number>();
  missedCalls.on((site, total) => {
    if (total < (nextReportAt.get(site) ?? 0)) return;
    nextReportAt.set(site, total * 10);
    log.warn(`${total} calls of ${site} came from another thread and ran unhooked.`, { site, total });
  });
}
