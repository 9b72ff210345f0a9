import { type LogRecord, levels } from "@melange/core";
import type { PanelDefinition } from "./entries.ts";
import type { Colour, Ui } from "./ui.ts";

const maxRecords = 5000;
const maxRowCharacters = 300;
const colours: Partial<Record<LogRecord["lvl"], Colour>> = {
  trace: "muted",
  debug: "muted",
  warn: "warning",
  error: "error",
  fatal: "error",
};
const filters = ["Everything", "Debug and up", "Info and up", "Warnings and errors", "Errors"];

interface Row {
  readonly record: LogRecord;
  /** All of the record, on one line. */
  readonly line: string;
}

function rowOf(record: LogRecord): Row {
  const { wall, lvl, cat, msg, data } = record;
  const source = typeof data?.mod === "string" && cat === "mod" ? data.mod : cat;
  const details = data && cat !== "mod" ? `  ${JSON.stringify(data)}` : "";
  const line = `${wall.slice(11, 19)} ${lvl.padEnd(5)} ${source.padEnd(11)} ${msg}${details}`;
  return { record, line: line.replace(/\s*[\r\n]\s*/g, " ¶ ") };
}

/** The panel that follows the log. `recordsAfter` gives the records in memory with a higher `seq`. */
export function logViewer(recordsAfter: (seq: number) => readonly LogRecord[]): PanelDefinition {
  let all: Row[] = [];
  let shown: Row[] = [];
  let lastSeq = 0;
  let lowest = 0;
  let search = "";
  const matching = (rows: readonly Row[]): Row[] => {
    const words = search.toLowerCase().split(" ");
    const holdsWords = (line: string): boolean => words.every((word) => line.includes(word));
    return rows.filter(({ record, line }) => levels.indexOf(record.lvl) >= lowest && holdsWords(line.toLowerCase()));
  };

  function catchUp(): void {
    const fresh = recordsAfter(lastSeq).slice(-maxRecords).map(rowOf);
    lastSeq = fresh.at(-1)?.record.seq ?? lastSeq;
    all.push(...fresh);
    shown.push(...matching(fresh));
    if (all.length < 2 * maxRecords) return;
    all = all.slice(-maxRecords);
    shown = matching(all);
  }

  function toolbar(ui: Ui): void {
    const before = { lowest, search };
    ui.nextWidth(11.5);
    lowest = ui.combo("##level", lowest, filters);
    ui.sameLine();
    ui.nextWidth(-8);
    search = ui.inputText("##search", search, { hint: "Search" });
    if (lowest !== before.lowest || search !== before.search) shown = matching(all);
    ui.sameLine();
    if (ui.button("Copy")) ui.copy(shown.map(({ line }) => line).join("\n"));
    ui.tooltip("Copies the lines that pass the filter.");
    ui.sameLine();
    if (ui.button("Clear")) [all, shown] = [[], []];
    ui.tooltip("Empties this view. The log files keep everything.");
  }

  return {
    id: "log",
    title: "Log",
    size: [52, 22],
    draw(ui): void {
      catchUp();
      toolbar(ui);
      ui.region("lines", { follow: true }, () => {
        if (shown.length === 0)
          ui.text(all.length ? "No line passes the filter." : "No new lines.", { colour: "muted" });
        ui.list(shown.length, (index) => {
          const { record, line } = shown[index] as Row;
          const cut = line.length > maxRowCharacters;
          ui.text(cut ? `${line.slice(0, maxRowCharacters)}…` : line, { font: "mono", colour: colours[record.lvl] });
          if (cut) ui.tooltip(line.slice(0, 4000));
        });
      });
    },
  };
}
