import { defineJob } from "@melange/core/jobs";
import type { ImportOutcome, ImportTask } from "./tasks.ts";

/** Its code loads at the first task, so that other jobs do not wait for it. */
export const importJob = defineJob({
  name: "importTask",
  run: async (task: ImportTask, signal, report): Promise<ImportOutcome> =>
    (await import("./tasks.ts")).runImportTask(task, signal, report),
});
