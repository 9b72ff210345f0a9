import { join } from "node:path";
import { CommandError, describeError, type FileLog, type Logger } from "@melange/core";
import type { Jobs } from "@melange/core/jobs";
import { host } from "@melange/native";
import type { ExportReports } from "./reports.ts";
import { type ExportOutcome, type ExportRequest, type ExportResult, exportJob } from "./request.ts";
import { describeRunningGame } from "./running-game.ts";
import { findDesktop } from "./shell-jobs.ts";

export interface ExporterNeeds {
  readonly jobs: Jobs;
  readonly logs: FileLog;
  readonly reports: ExportReports;
  readonly log: Logger;
}

/** Has the worker write a zip of the running game. Each method rejects with a `CommandError`. */
export class Exporter {
  readonly #needs: ExporterNeeds;

  constructor(needs: ExporterNeeds) {
    this.#needs = needs;
  }

  /** To the Desktop unless a file is given. */
  lastGame(file?: string): Promise<ExportResult> {
    return this.#save("lastGame", file, true);
  }

  /** To `Documents\Melange\exports` unless a file is given. */
  recentSessions(file?: string): Promise<ExportResult> {
    return this.#save("recentSessions", file, false);
  }

  async #save(scope: ExportRequest["scope"], file: string | undefined, onDesktop: boolean): Promise<ExportResult> {
    const { log } = this.#needs;
    const outcome = await this.#ask(scope, file, onDesktop).catch((error: unknown) => ({
      problem: `The logs could not be exported. ${describeError(error)}`,
    }));
    if ("problem" in outcome) {
      log.warn(outcome.problem);
      throw new CommandError(outcome.problem);
    }
    log.info(`The logs are saved as ${outcome.path}.`, { entries: outcome.entries, partial: outcome.partial });
    return outcome;
  }

  async #ask(scope: ExportRequest["scope"], file: string | undefined, onDesktop: boolean): Promise<ExportOutcome> {
    const { jobs, logs, reports } = this.#needs;
    const desktop = file === undefined && onDesktop ? await jobs.run(findDesktop, null) : undefined;
    const folders = [...(desktop ? [desktop] : []), join(host.documentsFolder, "Melange", "exports")];
    logs.flush();
    return jobs.run(exportJob, {
      scope,
      producer: "game",
      ...describeRunningGame(logs),
      target: file === undefined ? { folders } : { file },
      localAppData: process.env.LOCALAPPDATA,
      ...reports.collect(),
    });
  }
}
