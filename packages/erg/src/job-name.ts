import type { JobName } from "@melange/core/jobs";
import type { Outcome, Task } from "./work/tasks.ts";

export const levelJobName: JobName<Task, Outcome> = { name: "levelTask" };
