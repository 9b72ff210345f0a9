import { defineJob } from "@melange/core/jobs";
import type { Outcome, Task } from "./work/tasks.ts";

/** Its code loads at the first task, so that other jobs do not wait for it. */
export const levelJob = defineJob({
  name: "levelTask",
  run: async (task: Task): Promise<Outcome> => (await import("./work/tasks.ts")).runTask(task),
});
