// The Store's slow work, by name, so that the game loads none of its code.
import type { Level, Logger } from "@melange/core";
import type { Jobs, RunOptions } from "@melange/core/jobs";
import { Refusal } from "../refusal.ts";
import type { tasks } from "./tasks.ts";

type Tasks = typeof tasks;
export type TaskName = keyof Tasks;
export type Runner = Pick<Jobs, "run">;

export interface Answer<Value> {
  readonly value?: Value;
  readonly refusal?: string;
  readonly notes: readonly { readonly lvl: Level; readonly msg: string }[];
}

/** Rejects with a `Refusal`, a `JobError` or the signal's reason. */
export type RunTask = <Name extends TaskName>(
  name: Name,
  input: Parameters<Tasks[Name]>[0],
  options?: RunOptions,
) => Promise<Awaited<ReturnType<Tasks[Name]>>>;

export function taskRunner(jobs: Runner, log: Logger): RunTask {
  return async (name, input, options): Promise<never> => {
    const answer = await jobs.run<unknown, Answer<never>>({ name: `store.${name}` }, input, options);
    for (const { lvl, msg } of answer.notes) log[lvl](msg);
    if (answer.refusal !== undefined) throw new Refusal(answer.refusal);
    return answer.value as never;
  };
}
