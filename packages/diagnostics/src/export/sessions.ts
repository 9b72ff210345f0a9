import { basename, join } from "node:path";
import { type FoundFile, filesIn, namesIn } from "@melange/engine/install";

const sessionName = /^(\d{4}-\d\d-\d\d)_(\d\d)-(\d\d)-(\d\d)_pid(\d+)$/;
const eventsName = /^events(?:\.(\d+))?\.jsonl$/i;

/** One run's folder of structured logs. Times are milliseconds since 1970. */
export interface Session {
  readonly id: string;
  readonly pid: number;
  readonly start: number;
  /** Its last write. */
  readonly end: number;
  /** Oldest first. */
  readonly files: readonly FoundFile[];
}

const partOf = ({ name }: FoundFile): number => Number(eventsName.exec(name)?.[1] ?? Number.MAX_SAFE_INTEGER);

export function readSession(folder: string): Session | undefined {
  const [id, date, hours, minutes, seconds, pid] = sessionName.exec(basename(folder)) ?? [];
  const start = Date.parse(`${date}T${hours}:${minutes}:${seconds}`);
  if (id === undefined || Number.isNaN(start)) return undefined;
  const files = filesIn([folder], eventsName);
  const end = files[0]?.written;
  if (end === undefined) return undefined;
  return { id, pid: Number(pid), start, end, files: files.sort((a, b) => partOf(a) - partOf(b)) };
}

/** The sessions in these folders, the last begun first. */
export function findSessions(roots: readonly string[]): Session[] {
  const sessions = roots.flatMap((root) => namesIn(root).flatMap((name) => readSession(join(root, name)) ?? []));
  const byId = new Map(sessions.map((session) => [session.id, session]));
  return [...byId.values()].sort((a, b) => b.start - a.start || b.end - a.end);
}
