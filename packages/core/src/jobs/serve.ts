import { describeError, errorCode } from "../errors.ts";
import { readLines } from "../lines.ts";
import { type Job, maxMessageBytes, type Request, toLine } from "./job.ts";

/** How long cancelled jobs get to clean up once stdin has closed. */
const cleanUpMilliseconds = 1000;

/** The worker's main function. It runs what is asked on stdin, and ends the process when that closes. */
export async function serveJobs(jobs: readonly Job<never, unknown>[]): Promise<never> {
  const running = new Map<number, { controller: AbortController; done: Promise<void> }>();
  // The client has gone, and stdin is about to say so.
  process.stdout.on("error", () => {});

  const answer = async (id: number, name: string, input: unknown, signal: AbortSignal): Promise<string> => {
    try {
      const job = jobs.find((candidate) => candidate.name === name);
      if (!job) throw new Error("the worker has no such job");
      const report = (progress: unknown): void => void process.stdout.write(`\n${toLine({ id, progress })}`);
      return toLine({ id, output: await job.run(input as never, signal, report) });
    } catch (error) {
      return toLine({ id, error: describeError(error).slice(0, 4096), code: errorCode(error) });
    }
  };

  for await (const line of readLines(process.stdin, () => maxMessageBytes)) {
    const request: Request = JSON.parse(line);
    if ("cancel" in request) {
      running.get(request.id)?.controller.abort();
      continue;
    }
    const controller = new AbortController();
    const done = answer(request.id, request.job, request.input, controller.signal).then((response) => {
      running.delete(request.id);
      // On a line of its own, even if a job has printed half of one.
      process.stdout.write(`\n${response}`);
    });
    running.set(request.id, { controller, done });
  }

  for (const { controller } of running.values()) controller.abort();
  setTimeout(() => process.exit(0), cleanUpMilliseconds);
  await Promise.all([...running.values()].map(({ done }) => done));
  return process.exit(0);
}
