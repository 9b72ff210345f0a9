import { existsSync, rmSync, writeFileSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { CommandError, describeError, type Logger, Signal } from "@melange/core";
import type { Jobs } from "@melange/core/jobs";
import { pinOf, recordingName, servedName } from "./folder.ts";
import { scanJob } from "./job-names.ts";
import type { Retention, Scanned } from "./scan.ts";
import type { Replay } from "./summary.ts";

export interface LibraryOptions {
  readonly folder: string;
  readonly jobs: Pick<Jobs, "run">;
  readonly log: Logger;
}

/** The recordings on disk. Making one reads nothing. */
export class Library {
  readonly folder: string;
  readonly onChange: Signal = new Signal();
  /** Without it nothing is deleted. */
  retention: Retention | undefined;
  readonly #options: LibraryOptions;
  #found: readonly Scanned[] = [];
  #latest: Promise<unknown> = Promise.resolve();
  #queued: Promise<Replay[]> | undefined;

  constructor(options: LibraryOptions) {
    this.folder = options.folder;
    this.#options = options;
  }

  /** Newest first, as of the last scan. */
  get entries(): Replay[] {
    return this.#found.map(({ replay }) => replay);
  }

  /** Scans the folder and applies the retention. A failure is logged, and leaves the list as it was. */
  refresh(): Promise<Replay[]> {
    // A scan that is under way may have missed what the caller wants to see, but one more serves all who ask meanwhile.
    this.#queued ??= this.#latest.then(() => {
      this.#queued = undefined;
      return this.#scan();
    });
    this.#latest = this.#queued;
    return this.#queued;
  }

  /** Of a recording or bundle in the folder. */
  pathOf(name: string): string {
    const path = join(this.folder, name);
    if (servedName.test(name) && existsSync(path)) return path;
    throw new CommandError(`There is no recording or bundle named ${JSON.stringify(name)}.`, "badParams");
  }

  pin(name: string, on: boolean): void {
    const marker = pinOf(this.pathOf(name));
    try {
      if (on) writeFileSync(marker, "");
      else rmSync(marker, { force: true });
    } catch (error) {
      throw new CommandError(`${name} could not be ${on ? "pinned" : "unpinned"}: ${describeError(error)}`);
    }
    const change = ({ replay, time }: Scanned): Scanned => ({ replay: { ...replay, pinned: on }, time });
    this.#set(this.#found.map((entry) => (entry.replay.name === name ? change(entry) : entry)));
  }

  async #scan(): Promise<Replay[]> {
    const { folder, jobs, log } = this.#options;
    try {
      const { retention } = this;
      // An empty folder is not worth starting the worker for.
      const names = await readdir(folder).catch(() => []);
      if (!names.some((name) => recordingName.test(name))) return this.#set([]);
      const known = this.#found;
      const { found, deleted } = await jobs.run(scanJob, { folder, known, retention });
      if (deleted.length > 0) log.info(`Deleted the oldest recordings: ${deleted.join(", ")}.`);
      // A pin has changed during the scan.
      if (known !== this.#found) return await this.#scan();
      return this.#set(found);
    } catch (error) {
      log.warn(`The recordings in ${folder} could not be listed: ${describeError(error)}`);
      return this.entries;
    }
  }

  #set(found: readonly Scanned[]): Replay[] {
    if (JSON.stringify(found) !== JSON.stringify(this.#found)) {
      this.#found = found;
      this.onChange.emit();
    }
    return this.entries;
  }
}
