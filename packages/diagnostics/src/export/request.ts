import type { JobName } from "@melange/core/jobs";
import type { Install } from "@melange/engine/install";

export interface ExportRequest {
  readonly install: Install;
  /** One run of the game, or "Save logs as". */
  readonly scope: "lastGame" | "recentSessions";
  /** What makes the export, for the manifest. */
  readonly producer: string;
  /** A file to write or replace; or a dated name in the first of these folders that takes it. */
  readonly target: { readonly file: string } | { readonly folders: readonly string[] };
  /** The game that asks, if it is running. */
  readonly live?: { readonly pid: number; readonly started: number; readonly sessionFolder?: string | undefined };
  /** More entries, as text by their paths in the zip. */
  readonly reports?: Readonly<Record<string, string>>;
  /** What the caller could not supply, as the manifest's `absent` has it. */
  readonly absent?: readonly string[];
  /** The system's ANSI code page, for `Melange.ini`. */
  readonly codePage?: number;
  /** For a command that runs beside Wine and not in it. */
  readonly winePrefix?: string | undefined;
  /** `%LOCALAPPDATA%`, which holds the launcher's logs. */
  readonly localAppData?: string | undefined;
}

/** What only the game's own process knows. */
export type RunningGame = Pick<ExportRequest, "install" | "live" | "codePage">;

export interface ExportResult {
  readonly path: string;
  readonly entries: number;
  readonly dumps: number;
  /** The entries that hold only a part of their file. */
  readonly partial: readonly string[];
  readonly absent: readonly string[];
  /** About `Melange.ini`. The game has logged these at its start. */
  readonly warnings: readonly string[];
}

/** A refusal, worded for the player, comes back as a value. */
export type ExportOutcome = ExportResult | { readonly problem: string };

export const exportJob: JobName<ExportRequest, ExportOutcome> = { name: "exportLogs" };

/** `Melange-logs-YYYYMMDD-HHMMSS.zip` in local time, with `-2` and so on for a later `attempt`. */
export function datedZipName(now: Date, attempt = 1): string {
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  const stamp = local.slice(0, 19).replace(/[-:]/g, "").replace("T", "-");
  return `Melange-logs-${stamp}${attempt > 1 ? `-${attempt}` : ""}.zip`;
}
