import { basename } from "node:path";
import { describeError } from "../errors.ts";
import { readLines } from "../lines.ts";
import type { Child } from "./child.ts";
import { JobError, maxMessageBytes, type Response } from "./job.ts";

/** How long a worker gets to leave by itself. */
const graceMilliseconds = 2000;
const keptErrorCharacters = 1000;

export interface WorkerEvents {
  response(response: Response): void;
  /** Called once, unless the worker was retired first. */
  lost(error: JobError): void;
}

function cannotStart(executable: string, error: unknown): JobError {
  const advice = "Check that antivirus has not removed it, or reinstall Melange.";
  return new JobError(`${basename(executable)} could not be started (${describeError(error)}). ${advice}`);
}

function parseResponse(line: string): Response | undefined {
  try {
    return line.startsWith('{"id":') ? JSON.parse(line) : undefined;
  } catch {
    return undefined;
  }
}

/** One run of the worker's executable. */
export class WorkerProcess {
  /** Undefined if it could not be started. */
  readonly #child: Promise<Child | undefined>;
  #events: WorkerEvents | undefined;

  constructor(executable: string, starting: Promise<Child>, events: WorkerEvents) {
    this.#events = events;
    this.#child = starting.then(
      (child) => {
        void this.#watch(executable, child);
        return child;
      },
      (error: unknown) => void this.#lose(cannotStart(executable, error)),
    );
  }

  send(line: string): void {
    void this.#child.then((child) => child?.stdin.write(line));
  }

  /** Closes its stdin, on which it exits; one that is stuck is ended. */
  retire(): void {
    this.#events = undefined;
    void this.#child.then((child) => {
      child?.stdin.end();
      setTimeout(() => child?.kill(), graceMilliseconds).unref();
    });
  }

  async #watch(executable: string, { stdin, stdout, stderr, ended }: Child): Promise<void> {
    // A broken pipe means the process has ended, which is reported below.
    stdin.on("error", () => {});
    let complaints = "";
    stderr.setEncoding("utf8").on("data", (text: string) => {
      complaints = (complaints + text).slice(-keptErrorCharacters);
    });
    try {
      for await (const line of readLines(stdout, () => maxMessageBytes)) {
        // Other lines are what a job has printed.
        const response = parseResponse(line);
        if (response) this.#events?.response(response);
      }
      const how = await ended;
      this.#lose(new JobError(`${basename(executable)} stopped unexpectedly (${how}). ${complaints}`.trim()));
    } catch (error) {
      this.#lose(new JobError(describeError(error)));
    }
  }

  #lose(error: JobError): void {
    const events = this.#events;
    if (!events) return;
    this.retire();
    events.lost(error);
  }
}
