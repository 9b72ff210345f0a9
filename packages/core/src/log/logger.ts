export const levels = ["trace", "debug", "info", "warn", "error", "fatal"] as const;
export type Level = (typeof levels)[number];
export type LogData = Record<string, unknown>;

/** Writes the records of one category. No method throws, and none needs `this`. */
export type Logger = Record<Level, (msg: string, data?: LogData) => void> & { enabled(level: Level): boolean };

export interface Log {
  category(name: string): Logger;
  /** The `msg` of each record still in memory that holds `text` in any member, oldest first. */
  find(text: string): string[];
  flush(): void;
  close(): void;
}

/** A logger that passes on what is at `lowest` or above. */
export function loggerFrom(lowest: Level, write: (level: Level, msg: string, data?: LogData) => void): Logger {
  const on = new Set(levels.slice(levels.indexOf(lowest)));
  const methods = levels.map((level) => [
    level,
    on.has(level) ? (msg: string, data?: LogData): void => write(level, msg, data) : (): void => {},
  ]);
  return { ...Object.fromEntries(methods), enabled: (level: Level): boolean => on.has(level) };
}

/** Whether `text` is in the value, or in any value or name inside it. */
export function holdsText(value: unknown, text: string): boolean {
  if (typeof value !== "object" || value === null) return value !== undefined && String(value).includes(text);
  if (Array.isArray(value)) return value.some((item) => holdsText(item, text));
  return Object.entries(value).some(([name, item]) => name.includes(text) || holdsText(item, text));
}
