import { existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Command, CommandError, implement, logRoots } from "@melange/core";
import { examine, formatReport } from "@melange/diagnostics/doctor";
import { exportLogs, type Install } from "@melange/diagnostics/export";
import { launcherMethods } from "@melange/web/launcher-methods";
import { replaysForExport } from "@melange/wormsign/files";
import type { Desktop } from "./desktop.ts";

export interface HelpNeeds {
  readonly desktop: Desktop;
  /** Throws a `CommandError` while no game folder is chosen. */
  install(): Install;
  modsFolder(): string | undefined;
}

/** The doctor, the log export, and the ways to Melange's folders and back to Melange.exe. */
export function helpMethods({ desktop, install, modsFolder }: HelpNeeds): Command[] {
  const { folders } = desktop;
  let lastExport: string | undefined;

  return implement(launcherMethods, {
    "launcher.doctor"() {
      const report = examine({ install: install() });
      return { ...report, text: formatReport(report) };
    },

    async "launcher.exportLogs"({ reveal }) {
      const places = [folders.desktop, folders.documents && join(folders.documents, "Melange", "exports")];
      const outcome = await exportLogs(
        {
          ...{ install: install(), localAppData: folders.localAppData, producer: "Melange.exe", scope: "lastGame" },
          target: { folders: places.flatMap((place) => place || []) },
        },
        [replaysForExport],
      );
      if ("problem" in outcome) throw new CommandError(outcome.problem);
      const { path, entries, dumps } = outcome;
      lastExport = path;
      if (reveal) desktop.reveal(path);
      return { path, entries, dumps, bytes: statSync(path).size, onDesktop: dirname(path) === folders.desktop };
    },

    async "launcher.openPath"({ what }) {
      const { gameFolder, documents } = install();
      const path = {
        game: gameFolder,
        mods: modsFolder(),
        logs: logRoots("", gameFolder, documents).find(existsSync),
        backup: join(gameFolder, "Melange", "backup"),
        export: lastExport,
      }[what];
      if (!path || !existsSync(path)) throw new CommandError("There is nothing there yet.");
      if (what === "export") desktop.reveal(path);
      // With the separator, Windows cannot take a program of the same name for the folder.
      else if (!(await desktop.open(join(path, "/")))) throw new CommandError(`Windows would not open ${path}.`);
      return {};
    },

    async "launcher.shortcuts"(wanted) {
      const target = join(install().gameFolder, "Melange.exe");
      if (!existsSync(target)) throw new CommandError("Install Melange first.");
      for (const place of ["startMenu", "desktop"] as const) {
        const folder = folders[place];
        if (wanted[place] && folder) await desktop.makeShortcut(join(folder, "Melange.lnk"), target);
      }
      return {};
    },
  });
}
