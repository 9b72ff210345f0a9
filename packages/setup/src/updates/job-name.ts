import type { JobName } from "@melange/core/jobs";

export interface CheckRequest {
  readonly feed: string;
  readonly current: string;
  readonly stateFile: string;
}

export const checkJobName: JobName<CheckRequest, string | null> = { name: "checkForUpdate" };
