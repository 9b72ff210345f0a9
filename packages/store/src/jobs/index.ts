import { loggerFrom } from "@melange/core";
import { defineJob, type Job } from "@melange/core/jobs";
import { explainError } from "../refusal.ts";
import type { Answer, Runner } from "./names.ts";
import { type Context, tasks } from "./tasks.ts";

function jobOf(name: string, task: (input: never, context: Context) => unknown): Job<never, Answer<unknown>> {
  return defineJob({
    name: `store.${name}`,
    async run(input: never, signal, report = () => {}): Promise<Answer<unknown>> {
      const notes: Answer<never>["notes"][number][] = [];
      const log = loggerFrom("info", (lvl, msg) => notes.push({ lvl, msg }));
      try {
        const value = await task(input, { signal, report, log });
        return { value, notes };
      } catch (error) {
        signal.throwIfAborted();
        return { refusal: explainError(error), notes };
      }
    },
  });
}

export const storeJobs: readonly Job<never, unknown>[] = Object.entries(tasks).map(([name, task]) => jobOf(name, task));

/** In place of the worker, for a program that has no frames to keep. */
export const inThisProcess: Runner = {
  async run({ name }, input, { signal = new AbortController().signal, onProgress } = {}): Promise<never> {
    const job = storeJobs.find((each) => each.name === name) as Job<never, never>;
    return job.run(input as never, signal, onProgress);
  },
};
