import { loadPino } from "./load-pino.cjs";
import type { LogRecord } from "./record.ts";

/** Loads pino, and gives the function that turns a record into its line of `events.jsonl`. */
export function jsonLineFormatter(): (record: LogRecord) => string {
  let line = "";
  const logger = loadPino()(
    // pino opens each line with what the level formatter gives, and our format opens with its version.
    { level: "trace", base: null, timestamp: false, formatters: { level: () => ({ v: 1 }) } },
    {
      write(text: string): void {
        line = text;
      },
    },
  );
  return (record) => {
    logger[record.lvl](record);
    return line;
  };
}
