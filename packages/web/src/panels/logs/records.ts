export const levels = ["trace", "debug", "info", "warn", "error", "fatal"];
export const maxRecords = 50_000;

export interface LogRecord {
  /** Unique in this page, unlike `seq`, which starts again with the game. */
  readonly key: number;
  readonly time: string;
  readonly level: string;
  readonly category: string;
  readonly message: string;
  /** As JSON, or empty. */
  readonly data: string;
  readonly raw: string;
  /** What a search looks through, in lower case. */
  readonly searched: string;
}

export interface LogFilter {
  readonly minLevel: string;
  /** Empty for all. With a `-` first, all but that one. */
  readonly category: string;
  readonly text: string;
}

let nextKey = 0;

function membersOf(raw: string): Record<string, unknown> {
  try {
    const parsed = JSON.parse(raw);
    if (typeof parsed?.msg === "string") return parsed;
  } catch {
    // A crash can cut a log's last line short. It is shown as it stands.
  }
  return { msg: raw, lvl: "warn", cat: "unreadable" };
}

/** From a line of `events.jsonl`. */
export function recordOf(raw: string): LogRecord {
  const { wall, lvl, cat, msg, data: given } = membersOf(raw);
  const text = (value: unknown): string => (typeof value === "string" ? value : "");
  const [category, message, data] = [text(cat), text(msg), given === undefined ? "" : JSON.stringify(given)];
  const searched = `${category} ${message} ${data}`.toLowerCase();
  return { key: nextKey++, time: text(wall).slice(11, 23), level: text(lvl), category, message, data, raw, searched };
}

/** Keeps the records that hold every word of the text. */
export function filtered(records: readonly LogRecord[], { minLevel, category, text }: LogFilter): LogRecord[] {
  const hidden = new Set(levels.slice(0, Math.max(0, levels.indexOf(minLevel))));
  const words = text.toLowerCase().split(/\s+/).filter(Boolean);
  const without = category.startsWith("-") ? category.slice(1) : undefined;
  return records.filter(
    (record) =>
      !hidden.has(record.level) &&
      (without === undefined ? !category || record.category === category : record.category !== without) &&
      words.every((word) => record.searched.includes(word)),
  );
}
