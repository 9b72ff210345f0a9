/** Slow work for the worker process. Its input and output travel as JSON. */
export interface Job<Input, Output> {
  readonly name: string;
  /** Runs in the worker. It should stop, and clean up, when the signal fires. `report` reaches the caller's `onProgress`. */
  run(input: Input, signal: AbortSignal, report?: (progress: unknown) => void): Output | Promise<Output>;
}

/** Enough to ask for a job, for a caller that should not load its code. */
export type JobName<Input, Output> = Pick<Job<Input, Output>, "name"> & Partial<Job<Input, Output>>;

export function defineJob<Input, Output>(job: Job<Input, Output>): Job<Input, Output> {
  return job;
}

/** A job failed, or the worker did. */
export class JobError extends Error {
  /** The code of the system error behind it, such as `ENOENT`. */
  readonly code: string | undefined;

  constructor(message: string, code?: string) {
    super(message);
    this.code = code;
  }
}

/** The lines on the worker's stdin and stdout. Anything larger belongs in a file. */
export const maxMessageBytes = 16 * 2 ** 20;
export type Request = { id: number; job: string; input: unknown } | { id: number; cancel: true };
export type Response =
  { id: number; progress: unknown } | { id: number; output: unknown } | { id: number; error: string; code?: string };

/** Throws for a message that is not JSON or is too large. */
export function toLine(message: Request | Response): string {
  const json = JSON.stringify(message);
  if (Buffer.byteLength(json) > maxMessageBytes) {
    throw new JobError(`A job's input or output is over ${maxMessageBytes / 2 ** 20} MB. Pass it in a file.`);
  }
  return `${json}\n`;
}
