import { holdsText, type Level, type Log, type LogData, loggerFrom } from "./logger.ts";

export interface MemoryRecord {
  readonly lvl: Level;
  readonly cat: string;
  readonly msg: string;
  readonly data?: LogData;
}

/** A log for tests, which keeps every record of every level. */
export function memoryLog(): Log & { readonly records: MemoryRecord[] } {
  const records: MemoryRecord[] = [];
  return {
    records,
    category: (cat) => loggerFrom("trace", (lvl, msg, data) => records.push({ lvl, cat, msg, ...(data && { data }) })),
    find: (text) => records.filter((record) => holdsText(Object.values(record), text)).map(({ msg }) => msg),
    flush(): void {},
    close(): void {},
  };
}
