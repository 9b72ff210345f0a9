import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { basename } from "node:path";
import { describeError } from "../errors.ts";
import { readLines } from "../lines.ts";
import { JobError, maxMessageBytes, type Response } from "./job.ts";

/** How long a worker gets to leave by itself. */
const graceMilliseconds = 2000;
const keptErrorCharacters = 1000;

export interface WorkerEvents {
  response(response: Response): void;
  /** Called once, unless the worker was retired first. */
  lost(error: JobError): void;
}

export function cannotStart(executable: string, error: unknown): JobError {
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
  readonly #child: ChildProcessWithoutNullStreams;
  #events: WorkerEvents | undefined;

  constructor(executable: string, args: readonly string[], events: WorkerEvents) {
    this.#events = events;
    const env = { ...process.env, NODE_OPTIONS: undefined };
    this.#child = process.getBuiltinModule("node:child_process").spawn(executable, args, { env, windowsHide: true });
    this.#child.on("error", (error) => this.#lose(cannotStart(executable, error)));
    // A broken pipe means the process has ended, which is reported below.
    this.#child.stdin.on("error", () => {});

    let complaints = "";
    this.#child.stderr.setEncoding("utf8").on("data", (text: string) => {
      complaints = (complaints + text).slice(-keptErrorCharacters);
    });
    const reading = this.#read().catch((error: unknown) => this.#lose(new JobError(describeError(error))));
    this.#child.on("close", async (code, signal) => {
      await reading;
      const how = signal ?? `exit code ${code}`;
      this.#lose(new JobError(`${basename(executable)} stopped unexpectedly (${how}). ${complaints}`.trim()));
    });
  }

  send(line: string): void {
    this.#child.stdin.write(line);
  }

  /** Closes its stdin, on which it exits; one that is stuck is ended. */
  retire(): void {
    this.#events = undefined;
    this.#child.stdin.end();
    if (this.#child.pid !== undefined) setTimeout(() => this.#child.kill("SIGKILL"), graceMilliseconds).unref();
  }

  async #read(): Promise<void> {
    for await (const line of readLines(this.#child.stdout, () => maxMessageBytes)) {
      // Other lines are what a job has printed.
      const response = parseResponse(line);
      if (response) this.#events?.response(response);
    }
  }

  #lose(error: JobError): void {
    const events = this.#events;
    if (!events) return;
    this.retire();
    events.lost(error);
  }
}
