import { CommandError, type implement } from "@melange/core";
import { JobError } from "@melange/core/jobs";
import type { levelMethods } from "./methods.ts";
import { LevelError } from "./model/problem.ts";
import { Locks } from "./work/locks.ts";
import { type Places, placesOf, type Surroundings } from "./work/places.ts";
import type { Outcome, Task, TaskName, TaskOrder, TaskResult } from "./work/tasks.ts";

const mostStagedLength = 4 << 20;

export type LevelHandlers = Required<Parameters<typeof implement<typeof levelMethods>>[1]>;

export interface DeskOptions extends Surroundings {
  readonly thumper: Surroundings["thumper"] & { rescan(): void };
  runTask(task: Task): Promise<Outcome>;
  /** Why a mod's folder may not be written now, if it may not. */
  whyReadOnly(modId: string): string | undefined;
  onPackWritten?(modId: string): void;
}

/** Makes a sentence of a reason. One that starts with a name or a place keeps its letter case. */
function refusal(reason: string, kind: CommandError["kind"]): CommandError {
  const sentence = reason.replace(/^t(?=(he|here|his) )/, "T").replace(/\.?$/, ".");
  return new CommandError(sentence, kind);
}

/** One server's side of Erg: the projects that it holds, and the answers to `level.*`. */
export class Desk implements Disposable {
  readonly #options: DeskOptions;
  readonly #locks = new Locks();
  /** The revision of each project as this server last read or wrote it. */
  readonly #revisions = new Map<string, string | undefined>();
  #staged: { readonly project: string; readonly text: string } | undefined;
  /** Counts the times that everything was let go, so that work which outlasts its client keeps no lock. */
  #clearings = 0;

  constructor(options: DeskOptions) {
    this.#options = options;
  }

  readonly handlers: LevelHandlers = {
    "level.list": () => {
      this.#options.thumper.rescan();
      return this.run("list", undefined);
    },
    "level.new": (order) => this.run("create", order),
    "level.load": async (order) => {
      const { project, base } = order;
      if ((project === undefined) === (base === undefined))
        throw new CommandError("Give a project or a base.", "badParams");
      if (project === undefined) return this.run("load", order);
      const scene = await this.holding(project, () => this.run("load", order), { keep: true });
      this.#revisions.set(project, scene.revision);
      return scene;
    },
    "level.stage": ({ project, offset, text }) => {
      const before = offset > 0 && this.#staged?.project === project ? this.#staged.text : "";
      if (offset !== before.length) throw new CommandError(`offset must be ${before.length}.`, "badParams");
      if (offset + text.length > mostStagedLength) throw new CommandError("A patch may be at most 4 MB.", "badParams");
      this.#staged = { project, text: before + text };
      return { length: this.#staged.text.length };
    },
    "level.save": async ({ project, patch = this.#takeStaged(project), revision }) => {
      const order = { project, patch, revision: revision ?? this.#revisions.get(project) };
      const result = await this.holding(project, () => this.run("save", order), { keep: true });
      this.#revisions.set(project, result.revision);
      return result;
    },
    "level.close": ({ project }) => {
      this.#locks.release(this.places.projectsFolder, project);
      return { closed: true };
    },
    "level.export": async (order) => {
      const exported = await this.#writingMod(order.modId, () =>
        this.holding(order.project, () => this.run("exportProject", order)),
      );
      return { ...exported, restartRequired: order.mode === "install" };
    },
    "level.build": (order) => this.#writingMod(order.modId, () => this.run("buildPack", order)),
    "level.themes": () => this.run("listThemes", undefined),
    "level.palette": (order) => this.run("palette", order),
    "level.objects": () => this.run("objects", undefined),
    "level.draft.get": (order) => this.run("getDraft", order),
    "level.draft.put": (order) => this.holding(order.project, () => this.run("putDraft", order)),
    "level.script.get": (order) => this.run("getScript", order),
    "level.script.put": (order) => this.holding(order.project, () => this.run("putScript", order)),
  };

  get places(): Places {
    return placesOf(this.#options);
  }

  /** Rejects with a `CommandError`. */
  async run<Name extends TaskName>(name: Name, order: TaskOrder<Name>): Promise<TaskResult<Name>> {
    const outcome = await this.#options.runTask({ name, places: this.places, order }).catch((error) => {
      throw error instanceof JobError ? refusal(`Erg could not finish: ${error.message}`, "refused") : error;
    });
    if ("refusal" in outcome) throw refusal(outcome.refusal, outcome.kind);
    return outcome.result as TaskResult<Name>;
  }

  /** Runs `work` while this server holds the project. With `keep`, it goes on holding it after a success. */
  async holding<Result>(project: string, work: () => Promise<Result>, { keep = false } = {}): Promise<Result> {
    const { projectsFolder } = this.places;
    const clearings = this.#clearings;
    let mustRelease = false;
    try {
      mustRelease = this.#locks.hold(projectsFolder, project);
      const result = await work();
      if (keep && clearings === this.#clearings) {
        this.#locks.hold(projectsFolder, project);
        mustRelease = false;
      }
      return result;
    } catch (error) {
      if (error instanceof LevelError) throw refusal(error.message, error.kind);
      throw error instanceof Error && "syscall" in error ? refusal(error.message, "refused") : error;
    } finally {
      if (mustRelease) this.#locks.release(projectsFolder, project);
    }
  }

  /** Lets go of every project. The desk can still be used. */
  [Symbol.dispose](): void {
    this.#locks[Symbol.dispose]();
    this.#clearings++;
    this.#staged = undefined;
  }

  #takeStaged(project: string): string {
    if (this.#staged?.project !== project) throw new CommandError("patch is missing.", "badParams");
    const { text } = this.#staged;
    this.#staged = undefined;
    return text;
  }

  async #writingMod<Result>(modId: string, work: () => Promise<Result>): Promise<Result> {
    const reason = this.#options.whyReadOnly(modId);
    if (reason) throw new CommandError(reason, "readOnly");
    this.#options.thumper.rescan();
    const result = await work();
    this.#options.thumper.rescan();
    this.#options.onPackWritten?.(modId);
    return result;
  }
}
