import { type StartChild, spawnChild } from "./child.ts";
import { JobError, type JobName, type Response, toLine } from "./job.ts";
import { WorkerProcess } from "./worker-process.ts";

export interface JobsOptions {
  /** A program that calls `serveJobs`. */
  readonly executable: string;
  readonly args?: readonly string[];
  /** Node's `spawn` unless given, which holds up its thread until the process exists. */
  readonly start?: StartChild;
  /** How long the worker stays with nothing to do. 10 seconds unless given. */
  readonly idleMilliseconds?: number;
}

interface Pending {
  readonly name: string;
  resolve(output: unknown): void;
  reject(error: unknown): void;
  stopListening(): void;
  readonly onProgress: RunOptions["onProgress"];
}

export interface RunOptions {
  readonly signal?: AbortSignal;
  onProgress?(progress: unknown): void;
}

/** Runs jobs in a worker process, which is started on demand and leaves when idle. */
export class Jobs implements Disposable {
  readonly #options: JobsOptions;
  readonly #pending = new Map<number, Pending>();
  #worker: WorkerProcess | undefined;
  #idleTimer: NodeJS.Timeout | undefined;
  #lastId = 0;
  #disposed = false;

  constructor(options: JobsOptions) {
    this.#options = options;
  }

  /** Rejects with a `JobError`, or with the signal's reason as soon as that fires. */
  run<Input, Output>(
    job: JobName<Input, Output>,
    input: Input,
    { signal, onProgress }: RunOptions = {},
  ): Promise<Output> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      if (this.#disposed) throw new JobError(`${job.name} cannot run, because Melange is closing.`);
      const id = ++this.#lastId;
      const line = toLine({ id, job: job.name, input });
      this.#worker ??= this.#start();
      clearTimeout(this.#idleTimer);

      const cancel = (): void => this.#cancel(id, signal?.reason);
      signal?.addEventListener("abort", cancel);
      const stopListening = (): void => signal?.removeEventListener("abort", cancel);
      this.#pending.set(id, { name: job.name, resolve, reject, stopListening, onProgress });
      this.#worker.send(line);
    });
  }

  /** Runs a job that waits for the player, such as a dialog, in a worker that no other job shares. */
  async runAlone<Input, Output>(
    job: JobName<Input, Output>,
    input: Input,
    options: { signal?: AbortSignal } = {},
  ): Promise<Output> {
    const alone = new Jobs(this.#options);
    try {
      return await alone.run(job, input, options);
    } finally {
      alone[Symbol.dispose]();
    }
  }

  [Symbol.dispose](): void {
    this.#disposed = true;
    this.#abandon(new JobError("Melange is closing."));
  }

  #start(): WorkerProcess {
    const { executable, args = [], start = spawnChild } = this.#options;
    return new WorkerProcess(executable, start(executable, args), {
      response: (response) => this.#settle(response),
      lost: (error) => this.#abandon(error),
    });
  }

  #take(id: number): Pending | undefined {
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    pending?.stopListening();
    return pending;
  }

  #settle(response: Response): void {
    if ("progress" in response) {
      this.#pending.get(response.id)?.onProgress?.(response.progress);
      return;
    }
    const pending = this.#take(response.id);
    if (!pending) return;
    if ("error" in response) pending.reject(new JobError(`${pending.name} failed: ${response.error}`, response.code));
    else pending.resolve(response.output);
    if (this.#pending.size > 0) return;
    this.#idleTimer = setTimeout(() => this.#retire(), this.#options.idleMilliseconds ?? 10_000).unref();
  }

  #cancel(id: number, reason: unknown): void {
    this.#take(id)?.reject(reason);
    // The job may be stuck, so a worker with nothing else to do is not used again.
    if (this.#pending.size === 0) this.#retire();
    else this.#worker?.send(toLine({ id, cancel: true }));
  }

  #abandon(why: JobError): void {
    this.#retire();
    for (const [id, { name }] of this.#pending) {
      this.#take(id)?.reject(new JobError(`${name} did not finish: ${why.message}`));
    }
  }

  #retire(): void {
    clearTimeout(this.#idleTimer);
    this.#worker?.retire();
    this.#worker = undefined;
  }
}
