import { AppendFile } from "./append-file.ts";
import type { LogRecord } from "./record.ts";

/** Control characters, Unicode's line breaks, and the marks that reorder a line on screen. */
const unsafe = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;
const escapes: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\t" };

export function oneLine(text: string): string {
  return text.replace(unsafe, (mark) => escapes[mark] ?? `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** `2027-01-02 19:25:21.123 ERROR [loader] text {data}`, with a stack on indented lines below. */
export function formatText({
  wall,
  lvl,
  cat,
  msg,
  data,
}: Pick<LogRecord, "wall" | "lvl" | "cat" | "msg" | "data">): string {
  const stack = typeof data?.stack === "string" ? data.stack : undefined;
  const details = data ? JSON.stringify(stack === undefined ? data : { ...data, stack: undefined }) : "{}";
  const text = oneLine(`[${cat}] ${msg}${details === "{}" ? "" : ` ${details}`}`);
  const below = stack?.split(/\r?\n/).map((line) => `    | ${oneLine(line)}\n`) ?? [];
  return `${wall.slice(0, 10)} ${wall.slice(11, 23)} ${lvl.toUpperCase()} ${text}\n${below.join("")}`;
}

/** `Melange.log`, which the loader has begun and also appends to. It cannot roll over, so it is capped. */
export class TextLog {
  readonly #file: AppendFile;
  readonly #limit: number;
  #size = 0;

  constructor(path: string, limit: number, onError: (error: unknown) => void) {
    this.#file = new AppendFile(path, onError);
    this.#limit = limit;
  }

  write(records: readonly LogRecord[]): void {
    let text = "";
    for (const record of records) {
      if (!this.#wants(record)) continue;
      const line = formatText(record);
      text += line;
      const hadRoom = this.#size < this.#limit;
      this.#size += line.length;
      if (hadRoom && this.#size >= this.#limit) {
        const msg = "This file has reached [Logging] MaxFileMB and now takes errors only. events.jsonl has the rest.";
        text += formatText({ ...record, lvl: "warn", cat: "session", msg, data: undefined });
      }
    }
    this.#file.write(text);
  }

  /** What `write` would make of the record. */
  lineOf(record: LogRecord): string {
    return this.#wants(record) ? formatText(record) : "";
  }

  close(): void {
    this.#file.close();
  }

  #wants({ lvl, cat }: LogRecord): boolean {
    if (lvl === "error" || lvl === "fatal") return this.#size < this.#limit * 2;
    // Engine messages come by the thousand, and would bury what a player is looking for.
    return this.#size < this.#limit && ((cat !== "event" && cat !== "game") || lvl === "warn");
  }
}
