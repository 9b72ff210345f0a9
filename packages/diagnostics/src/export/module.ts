import { resolve } from "node:path";
import { type Commands, defineCommand, defineModule, describeError, type FileLog, type Modules } from "@melange/core";
import type { Jobs } from "@melange/core/jobs";
import type { Frames } from "@melange/engine";
import type { Overlay } from "@melange/overlay/portable";
import { object, optional, string } from "valibot";
import { Exporter } from "./exporter.ts";
import { isFullscreen } from "./fullscreen.ts";
import { PlayerActions } from "./player-actions.ts";
import type { ExportReports } from "./reports.ts";
import { type LogExportSettings, logExportSettings } from "./settings.ts";

export interface LogExportNeeds {
  readonly commands: Commands;
  readonly frames: Frames;
  readonly jobs: Jobs;
  readonly logs: FileLog;
  readonly modules: Modules;
  readonly overlay: Overlay;
  readonly reports: ExportReports;
}

export const logExport = defineModule<LogExportNeeds, LogExportSettings>({
  name: "LogExport",
  settings: logExportSettings,
  start(needs) {
    const { commands, frames, jobs, modules, overlay, reports, settings, log, owned } = needs;
    const exporter = new Exporter(needs);
    owned.use(reports.add("mods/modules.json", () => `${JSON.stringify(modules.list(), undefined, 2)}\n`));

    const verbs = [
      defineCommand({
        name: "savelogs",
        summary: "Saves the logs of the last few runs as a zip, and gives its path.",
        params: object({ zip: string() }),
        words: ["zip"],
        run: async ({ zip }) => (await exporter.recentSessions(resolve(zip))).path,
      }),
      defineCommand({
        name: "savelogs-last",
        summary: "Saves this run's logs as a zip, by default on the Desktop, and gives its path.",
        params: object({ zip: optional(string()) }),
        words: ["zip"],
        run: async ({ zip }) => (await exporter.lastGame(zip ? resolve(zip) : undefined)).path,
      }),
    ];
    for (const verb of verbs) owned.use(commands.register(verb));

    const actions = new PlayerActions({
      exporter,
      jobs,
      overlay,
      isFullscreen: () => isFullscreen(frames.deviceContext),
    });
    const item = { path: "File/Export last game's logs", run: (): Promise<void> => actions.exportLastGame() };
    try {
      owned.use(overlay.menuItem({ ...item, hotkey: settings.Hotkey }));
    } catch (error) {
      const hotkey = logExportSettings.keys.Hotkey.default;
      log.warn(`[LogExport] Hotkey in Melange.ini: ${describeError(error)} Using ${hotkey}.`);
      owned.use(overlay.menuItem({ ...item, hotkey }));
    }
    owned.use(overlay.menuItem({ path: "File/Save logs as…", run: () => actions.saveAs() }));
  },
});
