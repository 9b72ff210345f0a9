import { dirname } from "node:path";
import { dataFolders, engineLogName, type FoundFile, filesIn, findTextLog, locate } from "@melange/engine/install";
import { distanceFrom, type ExportContext, type ExportEntry, type ExportSource } from "../context.ts";

const maxFilesPerSession = 64;
const maxEngineLogs = 3;
const maxDumps = 3;
const maxFullDumpBytes = 256 * 2 ** 20;

const isFullDump = ({ name }: FoundFile): boolean => /-full\.dmp$/i.test(name);

/** Entries for files whose names we did not choose. */
export function filesUnder(folder: string, files: readonly FoundFile[], { redactor }: ExportContext): ExportEntry[] {
  return files.map(({ name, path }) => ({ path: `${folder}/${redactor.text(name)}`, file: path }));
}

export const sessionLogs: ExportSource = {
  name: "logs/sessions",
  *entries({ sessions }): Iterable<ExportEntry> {
    if (sessions.length === 0) yield { path: "logs/sessions", absent: "no session folder was found" };
    for (const { id, files } of sessions) {
      const folder = `logs/sessions/${id}`;
      const left = files.length - maxFilesPerSession;
      if (left > 0) yield { path: folder, absent: `its ${left} oldest files are past the limit` };
      for (const { name, path } of files.slice(-maxFilesPerSession)) yield { path: `${folder}/${name}`, file: path };
    }
  },
};

export const textLogs: ExportSource = {
  name: "logs",
  *entries({ install, request }): Iterable<ExportEntry> {
    const folder = dirname(findTextLog(install)?.path ?? locate(install.homeFolder, "Melange", "Melange.log"));
    for (const name of ["Melange.log", "Melange.prev.log"]) yield { path: `logs/${name}`, file: locate(folder, name) };
    const launcher = request.localAppData ? [locate(request.localAppData, "Melange")] : [];
    for (const { name, path } of filesIn(launcher, /^launcher(\.1)?\.log$/i)) {
      yield { path: `logs/launcher/${name}`, file: path };
    }
  },
};

export const engineLogs: ExportSource = {
  name: "logs/engine",
  entries(context): ExportEntry[] {
    const { install, run } = context;
    const distance = ({ written }: FoundFile): number => (run ? distanceFrom(run, written) : 0);
    const chosen = [engineLogName, /^Net_.*\.log$/i].flatMap((pattern) => {
      const files = filesIn([install.gameFolder], pattern).sort((a, b) => distance(a) - distance(b));
      return files.filter((file, index) => index === 0 || distance(file) === 0).slice(0, maxEngineLogs);
    });
    return chosen.length > 0 ? filesUnder("logs/engine", chosen, context) : [{ path: "logs/engine", absent: "none" }];
  },
};

export const dumps: ExportSource = {
  name: "dumps",
  *entries({ install, run, settings, redactor }): Iterable<ExportEntry> {
    if (!settings.IncludeDumps) return yield { path: "dumps", absent: "IncludeDumps=0" };
    const folders = dataFolders(install).map((folder) => locate(folder, "dumps"));
    const found = filesIn(folders, /\.dmp$/i).filter(({ written }) => !run || distanceFrom(run, written) === 0);
    const allowed = found.filter((file) => settings.IncludeFullDumps || !isFullDump(file));
    if (found.length === 0) yield { path: "dumps", absent: run ? "none from this game" : "none" };
    if (allowed.length < found.length) yield { path: "dumps/*-full.dmp", absent: "IncludeFullDumps=0" };
    for (const file of allowed.slice(0, maxDumps)) {
      const path = `dumps/${redactor.text(file.name)}`;
      yield { path, file: file.path, ...(isFullDump(file) && { maxBytes: maxFullDumpBytes }) };
    }
  },
};
