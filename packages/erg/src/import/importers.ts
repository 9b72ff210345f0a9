import { statSync } from "node:fs";
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CommandError, type implement, type Logger, Signal } from "@melange/core";
import type { RunOptions } from "@melange/core/jobs";
import type { Mod, Thumper } from "@melange/thumper";
import { readHiddenLevels, setLevelsHidden } from "../play/hidden.ts";
import {
  type Description,
  describeImporter,
  describePacks,
  isImporter,
  keptZips,
  packsOf,
  recipeOf,
} from "./describe.ts";
import { failureOf, ImportFailure } from "./failure.ts";
import type { importMethods } from "./methods.ts";
import { type Home, readCatalogue, readState } from "./records.ts";
import type { ImportedMaps, Importer, ImportJob, ImportProgress, ImportSource } from "./shapes.ts";
import { newStagePath, settleAll } from "./swap.ts";
import type { ImportOrder, ImportOutcome, ImportTask, TaskName, TaskOrder, TaskResult } from "./tasks.ts";

const gateEveryMs = 250;

export type ImportHandlers = Required<Parameters<typeof implement<typeof importMethods>>[1]>;

export interface ImportersOptions {
  readonly gameFolder: string;
  readonly thumper: Thumper;
  readonly log: Logger;
  runTask(task: ImportTask, options: RunOptions): Promise<ImportOutcome>;
  /** Why packs cannot change just now; else empty. */
  gate(): string;
  /** Shows a dialog, where there is one. Undefined if the player cancels. */
  readonly pickZip?: ((suggestedName: string) => Promise<string | undefined>) | undefined;
}

/** One server's side of importing: the answers to `import.*`, and one change at a time. */
export class Importers implements Disposable {
  readonly onChange: Signal = new Signal();
  readonly #options: ImportersOptions;
  readonly #following: Disposable;
  #descriptions: Description[] | undefined;
  #job: ImportJob | undefined;
  #work: { readonly plugin: string; readonly ended: Promise<unknown> } | undefined;
  /** Only until folders move. */
  #canceller: AbortController | undefined;

  constructor(options: ImportersOptions) {
    this.#options = options;
    this.#following = options.thumper.onChange.on(() => this.#changed());
  }

  readonly handlers: ImportHandlers = {
    "import.list": () => ({ importers: this.reread().view.importers }),
    "import.status": ({ plugin }) => this.reread().#status(plugin),
    "import.browse": async ({ plugin }) => {
      const path = await this.#options.pickZip?.(this.#status(plugin).sources[0]?.fileName ?? "");
      return path ? { path, name: basename(path), size: statSync(path).size } : { cancelled: true };
    },
    "import.start": ({ plugin, source, keepZip }) => {
      const mod = this.#changeable(plugin);
      const order = this.#orderFor(mod, source, keepZip);
      void this.#alone(mod.id, () => this.#import(mod, order));
      return { started: true };
    },
    "import.wait": async ({ plugin }) => {
      await this.#work?.ended;
      return this.#status(plugin);
    },
    "import.cancel": ({ plugin }) => {
      const canceller = this.#work?.plugin === plugin.toLowerCase() ? this.#canceller : undefined;
      canceller?.abort();
      return { cancelling: canceller !== undefined };
    },
    "import.maps": ({ plugin }) => this.#maps(plugin),
    "import.setHidden": ({ plugin, files, hidden }) => {
      const stems = new Map(this.#maps(plugin).maps.map(({ file, stem }) => [file, stem]));
      const chosen = files.map((file) => stems.get(file) ?? this.#refuseUnknown(plugin, "map", file));
      try {
        setLevelsHidden(this.#options.gameFolder, chosen, hidden);
      } catch (error) {
        throw new CommandError(failureOf(error).message);
      }
      return { hidden: this.#maps(plugin).maps.filter((map) => map.hidden).length };
    },
    "import.setPacks": ({ plugin, packs }) => {
      const known = packsOf(this.#changeable(plugin).id, this.#options.thumper.mods).map(({ id }) => id);
      for (const { id } of packs) if (!known.includes(id)) this.#refuseUnknown(plugin, "pack", id);
      this.#options.thumper.setSwitches(new Map(packs.map(({ id, enabled }) => [id, enabled])));
      return { packs: [...this.#maps(plugin).packs] };
    },
    "import.uninstall": ({ plugin, deleteZip }) =>
      this.#removing(plugin, async (home) => {
        const removed = await this.#withPacksOut(home, () => this.#run("remove", home, undefined));
        if (deleteZip) await this.#run("deleteZip", home, undefined);
        return { removed };
      }),
    "import.deleteZip": ({ plugin }) =>
      this.#removing(plugin, async (home) => {
        const freed = [...keptZips(home).values()].reduce((sum, size) => sum + size, 0);
        await this.#run("deleteZip", home, undefined);
        return { freed };
      }),
  };

  /** It reads the disk only after a change. */
  get view(): { importers: Importer[]; job?: ImportJob } {
    const { thumper, gate } = this.#options;
    const [{ mods }, job, why] = [thumper, this.#job, gate()];
    this.#descriptions ??= mods
      .filter(isImporter)
      .map((mod) => describeImporter(this.#homeOf(mod), mod, mods))
      .sort((a, b) => a.name.localeCompare(b.name, "en"));
    const importers = this.#descriptions.map((each) => ({
      ...{ ...each, gate: why, job: job?.plugin === each.plugin ? job : undefined },
      status: this.#work?.plugin === each.plugin ? "busy" : each.status,
    }));
    return { importers, job };
  }

  /** The player and other programs can change the files at any time. */
  reread(): this {
    if (this.#work) return this;
    this.#options.thumper.rescan();
    this.#descriptions = undefined;
    return this;
  }

  [Symbol.dispose](): void {
    this.#canceller?.abort();
    this.#following[Symbol.dispose]();
  }

  #changed(): void {
    this.#descriptions = undefined;
    this.onChange.emit();
  }

  #homeOf({ id }: Mod): Home {
    return { gameFolder: this.#options.gameFolder, mods: this.#options.thumper.modsFolder, id };
  }

  #find(plugin: string): Mod {
    const mod = this.#options.thumper.mods.find((each) => each.id === plugin.toLowerCase() && isImporter(each));
    if (!mod) throw new CommandError(`There is no importer "${plugin}". "import.list" shows them.`, "badParams");
    return mod;
  }

  #refuseUnknown(plugin: string, kind: string, name: string): never {
    throw new CommandError(`${plugin} has imported no ${kind} "${name}". "import.maps" shows them.`, "badParams");
  }

  #status(plugin: string): Importer {
    const { id } = this.#find(plugin);
    return this.view.importers.find((each) => each.plugin === id) as Importer;
  }

  #maps(plugin: string): ImportedMaps {
    const home = this.#homeOf(this.#find(plugin));
    const hidden = readHiddenLevels(home.gameFolder);
    return {
      maps: (readCatalogue(home) ?? []).map((map) => ({ ...map, hidden: hidden.has(map.stem) })),
      packs: describePacks(readState(home), packsOf(home.id, this.#options.thumper.mods)),
    };
  }

  #changeable(plugin: string): Mod {
    if (this.#work) throw new CommandError(`${this.#work.plugin} is still at work. Wait for it, or cancel it.`, "busy");
    const why = this.#options.gate();
    if (why) throw new CommandError(why);
    return this.reread().#find(plugin);
  }

  #orderFor(mod: Mod, given: ImportSource, keepZip: boolean): ImportOrder {
    const read = recipeOf(mod);
    if ("problem" in read) throw new CommandError(read.problem);
    const ids = read.recipe.sources.map(({ id }) => id);
    if (given.kind === "download" && !ids.includes(given.id)) {
      throw new CommandError(`source.id must be ${ids.join(" or ")}.`, "badParams");
    }
    // Explorer's "Copy as path" adds quotes.
    const source = given.kind === "file" ? { ...given, path: given.path.trim().replace(/^"(.*)"$/, "$1") } : given;
    const plugin = { name: mod.name, range: mod.manifest.melange.range };
    return { recipe: read.recipe, plugin, source, keepZip, stage: newStagePath(this.#homeOf(mod)) };
  }

  #alone<Result>(plugin: string, body: () => Promise<Result>): Promise<Result> {
    const done = body().finally(() => {
      this.#work = undefined;
      this.#changed();
    });
    this.#work = { plugin, ended: done.catch(() => {}) };
    this.onChange.emit();
    return done;
  }

  /** Rejects with an `ImportFailure`, a `JobError` or the signal's reason. */
  async #run<Name extends TaskName>(
    name: Name,
    home: Home,
    order: TaskOrder<Name>,
    options: RunOptions = {},
  ): Promise<TaskResult<Name>> {
    const outcome = await this.#options.runTask({ name, home, order }, options);
    if ("reason" in outcome) throw new ImportFailure(outcome.reason, outcome.message);
    return outcome.result as TaskResult<Name>;
  }

  async #finish(home: Home, stage?: string): Promise<void> {
    await this.#run("finish", home, { stage }).catch((error) => this.#options.log.warn(failureOf(error).message));
  }

  async #withPacksOut<Result>(home: Home, move: () => Promise<Result>): Promise<Result> {
    const { thumper, log } = this.#options;
    const ids = packsOf(home.id, thumper.mods).map(({ id }) => id);
    using _ = thumper.withhold(ids);
    const held = thumper.active.find(({ id }) => ids.includes(id));
    if (held) {
      const advice = "Close the game, and do this in Melange.exe.";
      throw new ImportFailure("write", `${held.id} stays in use for as long as the game runs. ${advice}`);
    }
    try {
      return await move();
    } finally {
      // Here, since the worker may have died between two renames.
      settleAll(home, log);
    }
  }

  #removing<Result>(plugin: string, body: (home: Home) => Promise<Result>): Promise<Result> {
    const home = this.#homeOf(this.#changeable(plugin));
    this.#job = undefined;
    return this.#alone(home.id, async () => {
      try {
        return await body(home);
      } catch (error) {
        throw new CommandError(failureOf(error).message);
      } finally {
        await this.#finish(home);
      }
    });
  }

  async #import(mod: Mod, order: ImportOrder): Promise<void> {
    const { gate, log } = this.#options;
    const home = this.#homeOf(mod);
    const show = (job: Omit<ImportJob, "plugin">): void => {
      this.#job = { plugin: mod.id, ...job };
      this.onChange.emit();
    };
    this.#canceller = new AbortController();
    const { signal } = this.#canceller;
    let ending: Omit<ImportJob, "plugin">;
    try {
      show({ phase: "verifying" });
      const onProgress = (progress: unknown): void => show(progress as ImportProgress);
      const staged = await this.#run("stage", home, order, { signal, onProgress });
      // A match may have begun during the download.
      for (let why = gate(); why; why = gate()) {
        show({ phase: "placing", message: `The maps are ready, and wait. ${why}` });
        await sleep(gateEveryMs, undefined, { signal });
      }
      signal.throwIfAborted();
      this.#canceller = undefined;
      show({ phase: "placing" });
      this.#options.thumper.rescan();
      this.#find(mod.id);
      await this.#withPacksOut(home, () => this.#run("place", home, { order, staged }));
      const { length } = staged.maps;
      ending = { phase: "done", message: length === 1 ? "1 map was imported." : `${length} maps were imported.` };
    } catch (error) {
      const { reason, message } = failureOf(error);
      ending = signal.aborted
        ? { phase: "cancelled", reason: "cancelled", message: "The import was cancelled. Your mods are as they were." }
        : { phase: "error", reason, message: `Nothing was imported. ${message}` };
    }
    this.#canceller = undefined;
    await this.#finish(home, order.stage);
    log[ending.phase === "error" ? "warn" : "info"](`${mod.id}: ${ending.message}`);
    show(ending);
  }
}
