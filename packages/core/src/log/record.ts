import type { Level, LogData } from "./logger.ts";

/** A record as it waits to be written. */
export interface Entry {
  /** Seconds since the session began. */
  readonly t: number;
  /** Milliseconds since 1970. */
  readonly time: number;
  readonly frame: number;
  readonly lvl: Level;
  readonly cat: string;
  readonly msg: string;
  readonly data: LogData | undefined;
  /** Roughly its length in characters. */
  readonly size: number;
}

/** A line of `events.jsonl` after its `v`, with the members in the format's order. */
export interface LogRecord extends Omit<Entry, "time" | "size"> {
  readonly seq: number;
  readonly wall: string;
  readonly tid: number;
  readonly main: boolean;
}

export function toRecord({ t, time, frame, lvl, cat, msg, data }: Entry, seq: number, tid: number): LogRecord {
  return { seq, t: Math.round(t * 1000) / 1000, wall: wallTime(time), frame, tid, main: true, lvl, cat, msg, data };
}

// Asking for the time zone is slow, and most records share their second with the last.
let known = { second: Number.NaN, dateAndTime: "", offset: "" };

/** Local time, such as `2026-10-20T11:30:03.250+02:00`. */
export function wallTime(time: number): string {
  const second = Math.floor(time / 1000);
  if (second !== known.second) {
    const minutesAhead = -new Date(time).getTimezoneOffset();
    known = {
      second,
      dateAndTime: new Date(time + minutesAhead * 60_000).toISOString().slice(0, 20),
      offset: (minutesAhead < 0 ? "-" : "+") + new Date(Math.abs(minutesAhead) * 60_000).toISOString().slice(11, 16),
    };
  }
  return known.dateAndTime + String(time - second * 1000).padStart(3, "0") + known.offset;
}
