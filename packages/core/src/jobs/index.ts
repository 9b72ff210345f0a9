export type { Child, StartChild } from "./child.ts";
export { Jobs, type JobsOptions, type RunOptions } from "./client.ts";
export { hashFile } from "./hash-file.ts";
export { defineJob, type Job, JobError, type JobName } from "./job.ts";
export { serveJobs } from "./serve.ts";
