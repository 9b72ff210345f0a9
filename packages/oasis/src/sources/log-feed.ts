import { type Channel, type Feed, type FileLog, type Level, type LogRecord, levels, supply } from "@melange/core";
import { type LogEvent, oasisChannels } from "../api/methods.ts";

const [backlog, recordsPerStep, pollMs] = [500, 100, 100];

type Tail = Pick<FileLog, "recordsAfter">;

interface LogFilter {
  readonly minLevel: Level;
  readonly cats?: readonly string[];
  readonly text?: string;
}

/** One for each record, so that its JSON is shared by all clients. */
const events = new WeakMap<LogRecord, LogEvent>();

function eventOf(record: LogRecord): LogEvent {
  const { seq, lvl, cat, t } = record;
  const event = events.get(record) ?? { seq, lvl, cat, ts: t, j: { v: 1, ...record } };
  events.set(record, event);
  return event;
}

function matcher({ minLevel, cats, text }: LogFilter): (record: LogRecord) => boolean {
  const wanted = new Set(levels.slice(levels.indexOf(minLevel)));
  const categories = new Set(cats);
  return (record) =>
    wanted.has(record.lvl) &&
    (categories.size === 0 || categories.has(record.cat)) &&
    (!text || JSON.stringify(eventOf(record).j).includes(text));
}

/** Sends the backlog and then what follows, a few records a step. It yields whether it has more to do at once. */
function* follow(tail: Tail, matches: (record: LogRecord) => boolean, feed: Feed<LogEvent>): Generator<boolean, never> {
  const past = tail.recordsAfter(0);
  let seq = past.at(-1)?.seq ?? 0;
  let due: LogRecord[] = [];
  while (past.length > 0 && due.length < backlog) {
    due = [...past.splice(-recordsPerStep).filter(matches), ...due].slice(-backlog);
    yield true;
  }
  for (past.length = 0; ; ) {
    while (due.length > 0) {
      for (const record of due.splice(0, recordsPerStep)) if (matches(record)) feed.send(eventOf(record));
      if (due.length > 0) yield true;
    }
    yield false;
    due = tail.recordsAfter(seq);
    // Records that left the tail before their turn.
    feed.skip((due[0]?.seq ?? 0) - seq - 1);
    seq = due.at(-1)?.seq ?? seq;
  }
}

function feedLog(tail: Tail, matches: (record: LogRecord) => boolean, feed: Feed<LogEvent>): void {
  const steps = follow(tail, matches, feed);
  const again = feed.every(pollMs, () => steps.next().value && again());
}

export function logChannels(tail: Tail): Channel[] {
  return supply(oasisChannels, {
    log: (filter, feed) => feedLog(tail, matcher(filter), feed),
    net(filter, feed) {
      const matches = matcher(filter);
      feedLog(tail, (record) => (record.cat === "net" || record.cat === "handshake") && matches(record), feed);
    },
  });
}
