import { join } from "node:path";
import { describeError } from "../errors.ts";
import { version } from "../version.ts";
import { holdsText, type Level, type Log, type LogData, type Logger, loggerFrom } from "./logger.ts";
import { type LoggingSettings, parseLevels } from "./logging-settings.ts";
import type { LogMirror } from "./mirror.ts";
import { type Entry, type LogRecord, toRecord } from "./record.ts";
import { SessionLog } from "./session-log.ts";
import { logRoots, sessionFolderName } from "./sessions.ts";
import { Snapshot } from "./snapshot.ts";
import { Tail } from "./tail.ts";
import { TextLog } from "./text-log.ts";

export interface LogOptions {
  readonly settings: LoggingSettings;
  /** The path of `Melange.log`, if the loader found a place for it. */
  readonly textLog: string | undefined;
  /** The user's Documents folder itself. */
  readonly documents: string | undefined;
  readonly gameFolder: string;
  readonly threadId: number;
  frame(): number;
  /** For the `start` records. First asked at the first write. */
  exeSha256?(): string | undefined;
}

export interface FileLog extends Log {
  /** Where `events.jsonl` is, if it is being written. */
  readonly sessionFolder: string | undefined;
  /** The written records still in memory that have a higher `seq`, oldest first. */
  recordsAfter(seq: number): LogRecord[];
  /** Counts since the log was opened. */
  stats(): { records: number; dropped: number; filesRotated: number };
  /** From now on, and for those that wait already. */
  mirrorTo(mirror: LogMirror): void;
}

/** Timers fire only between frames, so this leaves a frame's slack in 100 ms. */
const writeMilliseconds = 80;
const maxWaitingRecords = 65_536;
const maxWaitingCharacters = 8 * 2 ** 20;
/** A mod that logs errors in a loop must not hold the game up on the disk. */
const maxUrgentWritesPerPeriod = 16;
const syncSeconds = 1;
const megabyte = 2 ** 20;

/** Logging a record copies and queues it. Numbering and writing are done a batch at a time. */
class BatchingLog implements FileLog {
  readonly #options: LogOptions;
  readonly #began = process.uptime();
  readonly #lowest: (category: string) => Level;
  readonly #tail: Tail;
  /** Apart, since a match has enough engine messages to push all else out within minutes. */
  readonly #eventTail: Tail;
  readonly #timer: NodeJS.Timeout;
  readonly #reported = new Set<string>();
  #text: TextLog | undefined;
  #session: SessionLog | undefined;
  #waiting: Entry[] = [];
  #waitingCharacters = 0;
  #dropped = 0;
  #droppedInAll = 0;
  #mirror: LogMirror | undefined;
  #seq = 0;
  #urgentWrites = 0;
  #syncOwed = false;
  #lastSync = Number.NEGATIVE_INFINITY;
  #prunedAtPart = 0;
  /** Its time is that of opening; its data is filled in when it is written. */
  readonly #start: Entry;

  constructor(options: LogOptions) {
    const { settings } = options;
    this.#options = options;
    this.#start = this.#entry("info", "session", "start");
    this.#tail = new Tail(settings.TailLines);
    this.#eventTail = new Tail(settings.TailLines);
    const { lowest, unknown } = parseLevels(settings.Levels);
    this.#lowest = lowest;
    for (const entry of unknown) {
      this.#record("warn", "settings", `[Logging] Levels has no known level in "${entry}". Using info.`);
    }
    this.#text = this.#openText();
    this.#session = settings.Enabled ? this.#openSession() : undefined;
    this.#timer = setInterval(() => this.#tick(), writeMilliseconds).unref();
  }

  get sessionFolder(): string | undefined {
    return this.#session?.folder;
  }

  category(name: string): Logger {
    return loggerFrom(this.#lowest(name), (level, msg, data) => this.#record(level, name, msg, data));
  }

  find(text: string): string[] {
    this.flush();
    return this.recordsAfter(0).flatMap((record) => (holdsText(Object.values(record), text) ? record.msg : []));
  }

  stats(): ReturnType<FileLog["stats"]> {
    this.flush();
    return { records: this.#seq, dropped: this.#droppedInAll, filesRotated: (this.#session?.part ?? 1) - 1 };
  }

  mirrorTo(mirror: LogMirror): void {
    this.#mirror = mirror;
    const unwritten = this.#seq === 0 ? [this.#startEntry(this.#start), ...this.#waiting] : this.#waiting;
    if (!unwritten.every((entry, index) => this.#addToMirror(entry, this.#seq + index + 1))) this.flush();
  }

  recordsAfter(seq: number): LogRecord[] {
    return [...this.#tail.after(seq), ...this.#eventTail.after(seq)].sort((a, b) => a.seq - b.seq);
  }

  flush(): void {
    if (this.#waiting.length === 0 && this.#seq > 0) return;
    const entries = this.#waiting;
    this.#waiting = [];
    this.#waitingCharacters = 0;
    if (this.#dropped > 0) entries.push(this.#entry("warn", "session", "dropped", { count: this.#dropped }));
    this.#droppedInAll += this.#dropped;
    this.#dropped = 0;
    if (this.#seq === 0) entries.unshift(this.#startEntry(this.#start));

    for (const rescued of entries.splice(0, this.#mirror?.take() ?? 0)) this.#remember(rescued);
    const records: LogRecord[] = [];
    for (const entry of entries) {
      if (this.#session?.rollOverIfFull()) this.#publish(this.#startEntry(entry, this.#session.part));
      records.push(this.#publish(entry));
    }
    this.#text?.write(records);
    this.#session?.write();
  }

  close(): void {
    clearInterval(this.#timer);
    this.flush();
    this.#pruneIfDue();
    this.#text?.close();
    this.#session?.close();
    this.#text = undefined;
    this.#session = undefined;
  }

  #entry(lvl: Level, cat: string, message: string, details?: LogData): Entry {
    const snapshot = new Snapshot();
    const msg = snapshot.text(message);
    const data = snapshot.data(details);
    const t = process.uptime() - this.#began;
    return { t, time: Date.now(), frame: this.#options.frame(), lvl, cat, msg, data, size: snapshot.size };
  }

  #record(level: Level, category: string, message: string, details?: LogData): void {
    const isError = level === "error" || level === "fatal";
    const isUrgent = isError && (level === "fatal" || this.#urgentWrites++ < maxUrgentWritesPerPeriod);
    if (this.#waiting.length >= maxWaitingRecords || this.#waitingCharacters >= maxWaitingCharacters) {
      if (!isUrgent) {
        this.#dropped++;
        return;
      }
      this.flush();
    }
    const entry = this.#entry(level, category, message, details);
    this.#waiting.push(entry);
    this.#waitingCharacters += entry.size;
    this.#syncOwed ||= isError;
    if (!isUrgent && this.#addToMirror(entry, Math.max(this.#seq, 1) + this.#waiting.length)) return;
    this.flush();
    this.#syncIfDue();
  }

  /** Not through pino, which is not loaded during the game's start. */
  #addToMirror(entry: Entry, seq: number): boolean {
    if (!this.#mirror) return true;
    const record = toRecord(entry, seq, this.#options.threadId);
    const json = this.#session ? `{"v":1,${JSON.stringify(record).slice(1)}\n` : "";
    return this.#mirror.add(this.#text?.lineOf(record) ?? "", json);
  }

  #remember(entry: Entry): LogRecord {
    const record = toRecord(entry, ++this.#seq, this.#options.threadId);
    (record.cat === "event" ? this.#eventTail : this.#tail).add(record, entry.size);
    return record;
  }

  #publish(entry: Entry): LogRecord {
    const record = this.#remember(entry);
    this.#session?.add(record);
    return record;
  }

  #startEntry(when: Entry, part?: number): Entry {
    const data = { version, exeSha256: this.#options.exeSha256?.(), pid: process.pid, ...(part && { part }) };
    return { ...when, lvl: "info", cat: "session", msg: "start", data, size: this.#start.size };
  }

  #tick(): void {
    this.#urgentWrites = 0;
    this.flush();
    this.#syncIfDue();
    this.#pruneIfDue();
  }

  /** Written lines already outlive a crash of the game; this is for one of the whole machine. */
  #syncIfDue(): void {
    if (!this.#syncOwed || process.uptime() - this.#lastSync < syncSeconds) return;
    this.#syncOwed = false;
    this.#lastSync = process.uptime();
    this.#session?.sync();
  }

  #pruneIfDue(): void {
    if (!this.#session || this.#session.part === this.#prunedAtPart) return;
    this.#prunedAtPart = this.#session.part;
    this.#session.prune();
  }

  #openText(): TextLog | undefined {
    const { textLog, settings } = this.#options;
    if (textLog === undefined) return undefined;
    try {
      return new TextLog(textLog, settings.MaxFileMB * megabyte, (error) => this.#report(textLog, error));
    } catch (error) {
      this.#report(textLog, error);
      return undefined;
    }
  }

  #openSession(): SessionLog | undefined {
    const { settings, documents, gameFolder } = this.#options;
    const limits = {
      maxFileBytes: settings.MaxFileMB * megabyte,
      maxBytes: settings.MaxTotalMB * megabyte,
      maxSessions: settings.MaxSessions,
    };
    for (const root of logRoots(settings.Dir, gameFolder, documents)) {
      try {
        const folder = join(root, sessionFolderName(this.#start.time, process.pid));
        return new SessionLog(folder, limits, (error) => this.#report(root, error));
      } catch (error) {
        this.#report(root, error);
      }
    }
    return undefined;
  }

  #report(place: string, error: unknown): void {
    if (this.#reported.has(place)) return;
    this.#reported.add(place);
    const advice = "Check that the disk has room and the folder can be written.";
    this.#record("warn", "session", `Logging to ${place} failed (${describeError(error)}). ${advice}`);
  }
}

/** Opens `Melange.log` and this session's `events.jsonl`. What cannot be written stays searchable in memory. */
export function openLog(options: LogOptions): FileLog {
  return new BatchingLog(options);
}
