import { resolve } from "node:path";
import { loggingSettings, memoryLog, Settings } from "@melange/core";
import { findTextLog, type Install, locate, toHostPath } from "@melange/engine/install";
import { thumperSettings } from "@melange/thumper";
import { findIdentity } from "./redact/identity.ts";
import { Redactor } from "./redact/redactor.ts";
import type { ExportRequest } from "./request.ts";
import { findSessions, readSession, type Session } from "./sessions.ts";
import { type LogExportSettings, logExportSettings } from "./settings.ts";

const minute = 60_000;
/** A dump of a hang may be written long after the last line of the log. */
const afterLastWrite = 15 * minute;

/** The run of the game that an export is about. */
export interface Run {
  /** Absent when `events.jsonl` is switched off. */
  readonly id?: string | undefined;
  readonly pid: number;
  readonly start: number;
  readonly end: number;
}

export interface ExportContext {
  readonly request: ExportRequest;
  readonly install: Install;
  readonly settings: LogExportSettings;
  readonly modsFolder: string;
  /** Newest first. */
  readonly sessions: readonly Session[];
  /** Undefined for "Save logs as", and when no run is known: then the newest of each thing is wanted. */
  readonly run: Run | undefined;
  readonly redactor: Redactor;
  /** What was wrong with the settings that the export reads. */
  readonly warnings: readonly string[];
}

/** One thing for the zip. A path that ends in .log, .jsonl, .json, .ini or .txt is redacted on its way in. */
export type ExportEntry =
  | { readonly path: string; readonly file: string; readonly maxBytes?: number }
  | { readonly path: string; readonly content: string | Buffer; readonly source?: string; readonly cut?: string }
  | { readonly path: string; readonly absent: string };

/** One part of the zip. One that throws is listed as absent, and the rest is still exported. */
export interface ExportSource {
  readonly name: string;
  entries(context: ExportContext): Iterable<ExportEntry> | AsyncIterable<ExportEntry>;
}

/** By how many milliseconds a file written at `time` lies outside the run. */
export function distanceFrom({ start, end }: Run, time: number): number {
  // A folder's name is in the game's time zone, which may not be ours.
  return Math.max(0, Math.min(start, end) - minute - time, time - end - afterLastWrite);
}

function lastGame({ live, install }: ExportRequest, newest: Session | undefined): [Session[], Run | undefined] {
  if (live) {
    const own = live.sessionFolder ? readSession(live.sessionFolder) : undefined;
    return [own ? [own] : [], { id: own?.id, pid: live.pid, start: own?.start ?? live.started, end: Date.now() }];
  }
  // A later run that kept no session folder must not lose its dumps to this one's time window.
  const superseded = newest && (findTextLog(install)?.written ?? 0) > newest.end + afterLastWrite;
  return [newest ? [newest] : [], superseded ? undefined : newest];
}

export function contextOf(request: ExportRequest): ExportContext {
  const { install, codePage = 1252, winePrefix } = request;
  const { gameFolder, homeFolder, documents } = install;
  const ini = new Settings(locate(homeFolder, "Melange.ini"), { readOnly: true, codePage: () => codePage });
  const folderOf = (path: string): string =>
    process.platform === "win32" ? resolve(gameFolder, path) : toHostPath(path, gameFolder, winePrefix);

  const settings = ini.read(logExportSettings);
  const { Dir } = ini.read(loggingSettings);
  const usualRoots = [documents, gameFolder].flatMap((folder) => (folder ? locate(folder, "Melange", "logs") : []));
  const all = findSessions(Dir ? [folderOf(Dir), ...usualRoots] : usualRoots);
  const [sessions, run] = request.scope === "lastGame" ? lastGame(request, all[0]) : [all.slice(0, settings.Sessions)];
  const modsFolder = folderOf(ini.read(thumperSettings).ModsDir || "Mods");
  const redactor = new Redactor(settings.RedactUserPaths ? findIdentity(install) : undefined);
  const log = memoryLog();
  ini.logTo(log.category("settings"));
  return { request, install, settings, modsFolder, sessions, run, redactor, warnings: log.find("") };
}
