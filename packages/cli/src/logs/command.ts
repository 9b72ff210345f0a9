import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { type ExportRequest, exportLogs, gameExe, type Install } from "@melange/diagnostics/export";
import { replaysForExport } from "@melange/wormsign/files";
import { type CliCommand, parseArguments } from "../command.ts";
import { Failure } from "../failure.ts";
import { findDesktop, findPlayerFolders, folderOptions, folderOptionsUsage } from "./player-folders.ts";

function targetOf(out: string | undefined, { documents }: Install): ExportRequest["target"] {
  if (out !== undefined) return existsSync(`${out}/.`) ? { folders: [resolve(out)] } : { file: resolve(out) };
  const exports = documents && join(documents, "Melange", "exports");
  return { folders: [findDesktop(), exports, process.cwd()].flatMap((folder) => folder || []) };
}

function requireGame({ gameFolder }: Install): void {
  const names = existsSync(`${gameFolder}/.`) ? readdirSync(gameFolder).map((name) => name.toLowerCase()) : [];
  if (names.includes(gameExe.toLowerCase()) || names.includes("melange")) return;
  throw new Failure(`There is no ${gameExe} in ${gameFolder}. Give the game's folder, steamapps\\common\\WormsXHD.`);
}

export const logsCommand: CliCommand = {
  summary: "Puts the last game's logs into a zip for a bug report, with personal data hidden.",
  usage: [
    "Usage: melange logs [game folder] [options]",
    "",
    "  --out <zip or folder> Where it goes; the Desktop by default",
    '  --recent              The last few runs, as "Save logs as" takes them, in place of the last one',
    ...folderOptionsUsage,
    "",
    "It prints the zip's path.",
  ].join("\n"),
  async run(args) {
    const { values, positionals } = parseArguments({
      args,
      options: { ...folderOptions, out: { type: "string" }, recent: { type: "boolean" } },
      allowPositionals: true,
    });
    const folders = findPlayerFolders("logs", positionals, values);
    requireGame(folders.install);
    const interrupted = new AbortController();
    process.once("SIGINT", () => interrupted.abort());
    const scope = values.recent ? "recentSessions" : "lastGame";
    const target = targetOf(values.out, folders.install);
    const outcome = await exportLogs(
      { ...folders, scope, target, producer: "melange logs" },
      [replaysForExport],
      interrupted.signal,
    );
    if ("problem" in outcome)
      throw new Failure(interrupted.signal.aborted ? "Stopped; nothing is saved." : outcome.problem);

    for (const warning of outcome.warnings) console.error(warning);
    if (outcome.absent.some((line) => line.startsWith("logs/sessions ("))) {
      console.error("No session log was found. If Melange has run, give its Documents folder with --documents.");
    }
    for (const path of outcome.partial) console.error(`Only a part of ${path} is in the zip; manifest.json says why.`);
    if (outcome.dumps > 0) console.error("The zip holds a crash dump, which can contain personal data.");
    console.log(outcome.path);
    return 0;
  },
};
