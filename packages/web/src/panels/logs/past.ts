import { fetchFile } from "../../client/files.ts";
import { type LogRecord, maxRecords, recordOf } from "./records.ts";

/** `events.jsonl` is a run's newest file, and `events.1.jsonl` its oldest. */
export function newestFirst(files: readonly string[]): string[] {
  const age = (file: string): number => Number(/\.(\d+)\.jsonl$/.exec(file)?.[1] ?? Number.MAX_SAFE_INTEGER);
  return files.filter((file) => file.endsWith(".jsonl")).sort((a, b) => age(b) - age(a));
}

/** The last `maxRecords` of a run, and whether there were more. */
export async function readSession(
  id: string,
  files: readonly string[],
): Promise<{ records: LogRecord[]; cut: boolean }> {
  let lines: string[] = [];
  for (const file of newestFirst(files)) {
    if (lines.length > maxRecords) break;
    const text = await (await fetchFile("logs", id, file)).text();
    lines = text.split(/\r?\n/).filter(Boolean).concat(lines);
  }
  return { records: lines.slice(-maxRecords).map(recordOf), cut: lines.length > maxRecords };
}

/** `2027-01-02_19-25-21_pid412` as `2027-01-02 19:25:21`. */
export const sessionTitle = (id: string): string => id.replace(/_(\d\d)-(\d\d)-(\d\d)_pid\d+$/, " $1:$2:$3");
