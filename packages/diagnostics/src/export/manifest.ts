import { version } from "@melange/core";
import type { Archive } from "./archive.ts";
import type { ExportContext } from "./context.ts";

const utc = (time: number): string => new Date(time).toISOString().replace(/\.\d+Z$/, "Z");

export function manifestOf(
  { request, settings, sessions, run, redactor }: ExportContext,
  { entries, absent }: Archive,
): object {
  const game = {
    sessionId: run?.id ?? null,
    pid: run?.pid ?? 0,
    live: request.live !== undefined,
    ...(run && { startUtc: utc(run.start), endUtc: utc(run.end) }),
    replaysMatchedBy: "pid",
  };
  return {
    melangeVersion: version,
    generatedAtUtc: utc(Date.now()),
    producer: request.producer,
    scope: request.scope,
    options: {
      sessions: settings.Sessions,
      includeDumps: settings.IncludeDumps,
      includeFullDumps: settings.IncludeFullDumps,
      redactUserPaths: settings.RedactUserPaths,
    },
    ...(request.scope === "lastGame" && { game }),
    entries,
    sessionIds: sessions.map(({ id }) => id),
    absent: [...absent, ...(request.absent ?? []).map((line) => redactor.text(line))],
  };
}

export function readmeOf({ settings }: ExportContext): string {
  return [
    `Logs of Melange ${version}, for a bug report. Attach the whole zip, and say what you were doing.`,
    "",
    "manifest.json  lists each file, and what is missing or cut short, with the reason",
    "doctor.txt     says whether Melange fits this copy of the game",
    "logs           Melange's logs and the game's own",
    "dumps          snapshots of the game at a crash or hang, if there are any",
    "config, mods   the settings, mods and plugins in use",
    "",
    "In text, SteamIDs and IP addresses are replaced by codes that mean nothing outside this zip.",
    settings.RedactUserPaths
      ? "The names of your user account and your computer are replaced too."
      : "The names of your user account and your computer are NOT hidden, because Melange.ini has RedactUserPaths=0.",
    "Players' nicknames, team names and chat are not hidden.",
    "",
    "A dump is a copy of parts of the game's memory and is not redacted: it can hold all of the above.",
    "If that troubles you, delete the dumps folder from the zip before you share it.",
    "",
  ].join("\r\n");
}
