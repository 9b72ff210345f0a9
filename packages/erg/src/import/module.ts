import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { defineModule, type Settings } from "@melange/core";
import type { JobName, Jobs } from "@melange/core/jobs";
import { type Thumper, thumperSettings } from "@melange/thumper";
import { loadSwap } from "./load-swap.cjs";
import { type ImportServer, serveImporters } from "./serve.ts";
import type { ImportOutcome, ImportTask } from "./tasks.ts";

export interface ImportersNeeds extends ImportServer {
  readonly host: { readonly gameFolder: string };
  readonly ini: Settings;
  readonly jobs: Jobs;
  readonly thumper: Thumper;
  readonly scenes: { readonly current: string; readonly inMatch: boolean };
  readonly lobby: { readonly id: unknown };
  pickZip(suggestedName: string): Promise<string | undefined>;
}

const job: JobName<ImportTask, ImportOutcome> = { name: "importTask" };

/** Start it before anything that looks at the mods. */
export const importers = defineModule<ImportersNeeds>({
  name: "Importers",
  doc: "Plugins that make map packs from a download, on Oasis's Import maps page.",
  start(needs) {
    const { host, ini, jobs, scenes, lobby, log, owned } = needs;
    const { gameFolder } = host;
    const mods = resolve(gameFolder, ini.peek("Thumper", "ModsDir", thumperSettings.keys.ModsDir));
    const records = join(mods, ".import");
    if (existsSync(records) && readdirSync(records).some((id) => existsSync(join(records, id, "place.json")))) {
      loadSwap().settleAll({ gameFolder, mods }, log);
    }

    function gate(): string {
      if (scenes.inMatch || ["match", "loading"].includes(scenes.current)) {
        return "Map packs cannot change during a match. Finish it first.";
      }
      return lobby.id === undefined ? "" : "Map packs cannot change in a lobby. Leave it first.";
    }
    owned.use(serveImporters({ ...needs, gameFolder, gate, runTask: (task, options) => jobs.run(job, task, options) }));
  },
});
