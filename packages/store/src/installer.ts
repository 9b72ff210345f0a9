import { Signal } from "@melange/core";
import type { ModFolder } from "@melange/thumper";
import type { Kind, StoreJob } from "./api/shapes.ts";
import type { Outcome } from "./disk/changes.ts";
import type { Change } from "./disk/records.ts";
import type { RunTask } from "./jobs/names.ts";
import { effectiveKind } from "./list/listing.ts";
import type { StoreOptions } from "./options.ts";
import { explainError } from "./refusal.ts";
import type { Staged, StageProgress, StageRequest } from "./zip/stage.ts";

/** What a job is about. */
export interface Subject {
  readonly id: string;
  readonly name: string;
  readonly version: string;
}

export interface Installation {
  /** Dependencies first. */
  readonly sources: readonly StageRequest["source"][];
  /** The last word on each plugin, once it is known what its zip holds. May throw a `Refusal`. */
  decide(staged: Staged): Pick<Change, "serial" | "enable" | "local">;
}

const blank = { version: "", sha256: "", stage: "", serial: 0, deleteData: false };

/** Runs one install or removal at a time. All its work on files is done by tasks. */
export class Installer {
  readonly onProgress: Signal = new Signal();
  job: StoreJob = { phase: "idle", id: "", version: "", bytes: 0, total: 0, message: "" };
  readonly #options: StoreOptions;
  readonly #run: RunTask;
  #cancellation: AbortController | undefined;
  /** Those of the running job. */
  #stages: string[] = [];

  constructor(options: StoreOptions, run: RunTask) {
    this.#options = options;
    this.#run = run;
  }

  cancel(): boolean {
    this.#cancellation?.abort();
    return this.#cancellation !== undefined;
  }

  install(subject: Subject, installation: Installation): Promise<StoreJob> {
    return this.#attempt(subject, "downloading", "installed", async () => {
      const { changes, staged } = await this.#stageAll(installation);
      const { id, name, version } = staged.at(-1) as Staged;
      this.#show({ phase: "installing", id, version, bytes: 0, total: 0, message: `Installing ${name}...` });
      const outcome = await this.#submit(changes, staged);
      const others = staged.slice(0, -1).map((each) => `${each.name} ${each.version}`);
      const what = `${name} ${version}${others.length > 0 ? ` (with ${others.join(", ")})` : ""}`;
      if (outcome !== "applied") return waiting(`${what} is ready`, outcome);
      const mod = this.#options.thumper.mods.find((each) => each.id === id);
      return `${what} is installed. ${mod?.on ? mod.reason : "It is switched off."}`.trim();
    });
  }

  remove(subject: Subject, deleteData: boolean): Promise<StoreJob> {
    return this.#attempt(subject, "removing", "removed", async () => {
      const outcome = await this.#submit([{ ...blank, op: "remove", id: subject.id, deleteData }], []);
      if (outcome !== "applied") return waiting(`${subject.name} will be removed`, outcome);
      return `${subject.name} is removed, ${deleteData ? "with" : "but not"} its settings and saved data.`;
    });
  }

  discard(subject: Subject, { stage }: Change): Promise<StoreJob> {
    return this.#attempt(subject, "removing", "left as it is", async () => {
      this.#stages.push(stage);
      await this.#run("discard", { places: this.#options.places, id: subject.id });
      this.#options.thumper.rescan();
      return `${subject.name} stays as it is.`;
    });
  }

  async #attempt(
    subject: Subject,
    phase: StoreJob["phase"],
    done: string,
    work: () => Promise<string>,
  ): Promise<StoreJob> {
    const { id, name, version } = subject;
    const { places, log } = this.#options;
    this.#stages = [];
    this.#show({ phase, id, version, bytes: 0, total: 0, message: `Working on ${name}...` });
    let end: Partial<StoreJob>;
    try {
      end = { phase: "done", message: await work() };
    } catch (error) {
      end = this.#cancellation?.signal.aborted
        ? { phase: "idle", id, version, message: `${name} was not ${done}: you cancelled it.` }
        : { phase: "error", id, version, message: `${name} was not ${done}: ${explainError(error)}` };
    }
    this.#cancellation = undefined;
    await this.#run("tidy", { places, stages: this.#stages }).catch((error: unknown) => log.debug(explainError(error)));
    this.job = { ...this.job, ...end, bytes: 0, total: 0 };
    log[end.phase === "error" ? "warn" : "info"](this.job.message, { id: this.job.id });
    return this.job;
  }

  /** Everything is downloaded before anything moves, so a failure leaves no plugin half supplied. */
  async #stageAll({ sources, decide }: Installation): Promise<{ changes: Change[]; staged: Staged[] }> {
    const { places, settings } = this.#options;
    this.#cancellation = new AbortController();
    const { signal } = this.#cancellation;
    const [changes, staged]: [Change[], Staged[]] = [[], []];
    for (const source of sources) {
      const what = typeof source === "string" ? "the zip" : `${source.id} ${source.version}`;
      const onProgress = (progress: StageProgress): void => {
        const verb = { downloading: "Downloading", verifying: "Checking" }[progress.phase as string] ?? "Unpacking";
        this.#show({ ...progress, message: `${verb} ${what}...` });
      };
      const request = { places, source, maxBytes: settings.MaxDownloadMB * 2 ** 20 };
      const plugin = await this.#run("stage", request, { signal, onProgress }).catch((error: Error) => {
        if (source !== sources.at(-1) && !signal.aborted) error.message = `it needs ${what}, and ${error.message}`;
        throw error;
      });
      const { id, version, sha256, stage } = plugin;
      this.#stages.push(stage);
      staged.push(plugin);
      changes.push({ ...blank, op: "update", id, version, sha256, stage, ...decide(plugin) });
    }
    signal.throwIfAborted();
    this.#cancellation = undefined;
    return { changes, staged };
  }

  async #submit(changes: readonly Change[], staged: readonly { id: string; kind: Kind }[]): Promise<Outcome> {
    const { places, thumper, running, gate } = this.#options;
    const leaving = changes.flatMap(({ op, id }) => (op === "remove" ? id : []));
    const touched = thumper.mods.filter(
      ({ id, manifest }) =>
        changes.some((change) => change.id === id) || leaving.includes(manifest.generated?.by ?? ""),
    );
    const isFixed = touched.some(
      ({ id, active, manifest }) =>
        active && [effectiveKind(manifest), staged.find((each) => each.id === id)?.kind].includes("content"),
    );
    // The gate may have closed during the download.
    const defer = gate() !== "" || (running !== undefined && isFixed);
    const ids = running && !defer ? touched.map(({ id }) => id) : [];
    let folders: ModFolder[] | undefined;
    const withheld = thumper.withhold(ids, () => folders);
    try {
      if (ids.length > 0) await running?.released();
      // A mod that a content mod needs stays in use.
      const isHeld = thumper.active.some(({ id }) => ids.includes(id));
      return await this.#run("submit", { places, changes, defer: defer || isHeld });
    } finally {
      if (changes.some(({ deleteData }) => deleteData)) running?.settingsChanged();
      if (running) folders = await this.#run("readMods", { places }).catch(() => undefined);
      withheld[Symbol.dispose]();
    }
  }

  #show(change: Partial<StoreJob>): void {
    this.job = { ...this.job, ...change };
    this.onProgress.emit();
  }
}

function waiting(what: string, outcome: Outcome): string {
  return `${what}. ${outcome === "in-use" ? "Its folder is in use, so that" : "That"} applies at the next launch.`;
}
