import { resolve } from "node:path";
import type { Settings } from "@melange/core";
import { thumperSettings } from "@melange/thumper";
import type { ImportersOptions } from "./importers.ts";
import { importJob } from "./job.ts";
import { type ImportServer, serveImporters } from "./serve.ts";
import { settleAll } from "./swap.ts";

export interface StandaloneOptions extends ImportServer, Omit<ImportersOptions, "runTask" | "gate"> {
  readonly ini: Settings;
  isGameRunning(): boolean;
}

/** Call it before anything looks at the mods. */
export function standaloneImporters(options: StandaloneOptions): Disposable {
  const { gameFolder, ini, log, isGameRunning } = options;
  if (!isGameRunning()) settleAll({ gameFolder, mods: resolve(gameFolder, ini.read(thumperSettings).ModsDir) }, log);
  return serveImporters({
    ...options,
    gate: () => (isGameRunning() ? "The game is running. Open Oasis from the game, or close it first." : ""),
    runTask: async (task, { signal = new AbortController().signal, onProgress }) =>
      importJob.run(task, signal, onProgress),
  });
}
