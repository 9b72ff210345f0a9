import { type Commands, defineModule, type ValuesOf } from "@melange/core";
import type { Jobs } from "@melange/core/jobs";
import type { Thumper } from "@melange/thumper";
import { levelJobName } from "./job-name.ts";
import type { Workshop } from "./play/needs.ts";
import { ergSettings, type LevelSite, serveLevels } from "./serve.ts";
import type { Outcome, Task } from "./work/tasks.ts";

export { levels } from "./play/module.ts";
export type { Workshop };

export interface ErgNeeds {
  readonly host: { readonly gameFolder: string; readonly documentsFolder: string };
  readonly commands: Commands;
  readonly jobs: Jobs;
  readonly site: LevelSite;
  readonly thumper: Thumper;
  readonly lobby: { readonly id: bigint | undefined };
  readonly workshop: Workshop;
}

export const erg = defineModule<ErgNeeds, ValuesOf<typeof ergSettings>>({
  name: "Erg",
  settings: ergSettings,
  start({ host: { gameFolder, documentsFolder }, commands, jobs, site, thumper, lobby, workshop, settings, owned }) {
    const whyReadOnly = (modId: string): string | undefined =>
      lobby.id !== undefined && thumper.active.some(({ id }) => id === modId)
        ? `${modId} is in use, and the other players in the lobby rely on its files. Leave the lobby first.`
        : undefined;
    const runTask = (task: Task): Promise<Outcome> => jobs.run(levelJobName, task);
    const served = owned.use(
      serveLevels({
        gameFolder,
        documentsFolder,
        projectsDir: settings.ProjectsDir,
        commands,
        site,
        thumper,
        runTask,
        whyReadOnly,
        onPackWritten: (modId) => workshop.onPackWritten.emit(modId),
      }),
    );
    workshop.desk = served.desk;
    owned.defer(() => {
      workshop.desk = undefined;
    });
  },
});
