import { lstatSync } from "node:fs";
import { basename, isAbsolute } from "node:path";
import { CommandError, Signal } from "@melange/core";
import type { Picture } from "@melange/overlay/portable";
import type { StoreDetails, StoreItem, StoreJob, StorePlan, StoreProgress, StoreStatus } from "./api/shapes.ts";
import { readPending, readRecords } from "./disk/records.ts";
import { type Installation, Installer } from "./installer.ts";
import { type RunTask, taskRunner } from "./jobs/names.ts";
import { detailsOf, inListOrder, isWanted, itemOf, type ListFilter, planOf, unlisted } from "./list/items.ts";
import type { Plugin, Recommendation, Screenshot } from "./list/listing.ts";
import { planInstall } from "./list/plan.ts";
import { isManaged, type Situation } from "./list/situation.ts";
import { ListSource, rollbackText } from "./list/source.ts";
import type { StoreOptions } from "./options.ts";
import { reconcile } from "./reconcile.ts";
import { explainError, Refusal } from "./refusal.ts";
import { Screenshots } from "./screenshots.ts";

export interface InstallOptions {
  readonly version?: string | undefined;
  /** The switch of what is new. A plugin that is already there keeps its own. */
  readonly enable?: boolean;
  /** The player has agreed to replace a copy that came from elsewhere. */
  readonly replaceManual?: boolean;
}

const byId = <Item extends { readonly id: string }>(items: readonly Item[]): Map<string, Item> =>
  new Map(items.map((item) => [item.id, item]));

/**
 * The one engine behind every Store page. It fetches nothing until it is asked to. A change that cannot start throws a
 * `CommandError`; one that has started resolves to its finished job, and never rejects.
 */
export class Store implements Disposable {
  /** After any change to `status`, but for its gate. */
  readonly onChange: Signal = new Signal();
  revision = 0;
  readonly #options: StoreOptions;
  readonly #source: ListSource;
  readonly #installer: Installer;
  readonly #shots: Screenshots;
  readonly #following: Disposable;
  readonly #errors = new Map<string, string>();
  #disk: Pick<Situation, "records" | "pending"> & { trouble: string } = {
    records: new Map(),
    pending: new Map(),
    trouble: "",
  };
  #digest = "";
  #situation: Situation | undefined;
  #items: readonly StoreItem[] | undefined;
  #fetch: Promise<void> | undefined;
  #job: Promise<StoreJob> | undefined;

  private constructor(options: StoreOptions, run: RunTask) {
    this.#options = options;
    this.#source = new ListSource(options, run);
    this.#installer = new Installer(options, run);
    this.#shots = new Screenshots(options.places, run, () => this.#changed());
    this.#installer.onProgress.on(() => this.onChange.emit());
    this.#following = options.thumper.onChange.on(() => this.reread());
  }

  /** With the saved list, if there is one. */
  static async open(options: StoreOptions): Promise<Store> {
    const { places, thumper, jobs, log } = options;
    // This throws if Thumper is off.
    void thumper.modsFolder;
    const run = taskRunner(jobs, log);
    const store = new Store(options, run);
    await Promise.all([store.#source.readSaved(), run("tidy", { places, stages: [] })]).catch((error: unknown) =>
      log.warn(`The Store could not look through its folder: ${explainError(error)}`),
    );
    store.reread();
    return store;
  }

  get busy(): boolean {
    return this.#job !== undefined;
  }

  get progress(): StoreProgress {
    const { job, pending, fetching, busy, gate, serial, revision } = this.status;
    return { ...job, pending, fetching, busy, gate, serial, revision, shots: this.#shots.count };
  }

  get status(): StoreStatus {
    const { url, list, isCustom, isOffline, error, notices } = this.#source;
    const { settings, gate } = this.#options;
    const { job } = this.#installer;
    const fetching = this.#fetch !== undefined;
    return {
      ...{
        enabled: url !== undefined,
        indexUrl: settings.IndexUrl,
        customIndex: isCustom,
        offline: isOffline,
        notices,
      },
      ...{ haveIndex: list !== undefined, fetchedAt: list?.fetchedAt ?? "", rollback: list?.rollback ?? false },
      ...{ serial: list?.serial ?? 0, plugins: list?.plugins.length ?? 0, showIncompatible: settings.ShowIncompatible },
      categories: [...new Set(list?.plugins.flatMap(({ categories }) => categories))].sort(),
      job: fetching && !this.busy ? { ...job, phase: "fetching" } : job,
      ...{ gate: gate(), fetching, busy: this.busy, revision: this.revision },
      error: this.#disk.trouble || error,
      pending: [...this.#disk.pending.keys()],
    };
  }

  /** Undefined if the list recommends nothing. */
  get recommended(): readonly Recommendation[] | undefined {
    return this.#source.list?.recommended;
  }

  /** Reads the Store's own records again. It also does so whenever Thumper has looked at the mods. */
  reread(): void {
    const { places, thumper } = this.#options;
    try {
      this.#disk = { records: readRecords(places).plugins, pending: byId(readPending(places)), trouble: "" };
    } catch (error) {
      this.#disk.trouble = `The Store cannot change anything: ${explainError(error)}`;
    }
    // A page that reloads on a new revision makes the standalone server read the disk again.
    const { records, pending, trouble } = this.#disk;
    const mods = thumper.mods.map(({ dir, version, state, on }) => [dir, version, state, on]);
    const digest = JSON.stringify([[...records], [...pending], trouble, mods]);
    if (digest !== this.#digest) this.#changed();
    this.#digest = digest;
  }

  /** Fetches the list. If that fails, `status` says why. */
  refresh(): Promise<void> {
    this.#fetch ??= this.#source.fetch().then(() => {
      this.#fetch = undefined;
      this.#shots.forgetFailures();
      this.#changed();
    });
    this.onChange.emit();
    return this.#fetch;
  }

  async idle(): Promise<void> {
    while (this.#fetch || this.#job) await (this.#fetch ?? this.#job);
  }

  list(filter: ListFilter = {}): StoreItem[] {
    const { plugins, mods, records } = this.#now;
    this.#items ??= [...new Set([...plugins.keys(), ...[...records.keys()].filter((id) => mods.has(id))])]
      .map((id) => this.#item(this.#plugin(id)))
      .sort(inListOrder);
    const incompatible = filter.incompatible ?? this.#options.settings.ShowIncompatible;
    return this.#items.filter((item) => isWanted(item, { ...filter, incompatible }));
  }

  /** Unless told not to, this starts to fetch its screenshots. */
  details(id: string, { screenshots = true } = {}): StoreDetails {
    const plugin = this.#plugin(id);
    const shots = screenshots ? this.#shots.request(plugin) : [];
    return { ...this.#item(plugin), ...detailsOf(this.#now, plugin), screenshots: shots };
  }

  plan(id: string, version?: string): StorePlan {
    return planOf(this.#now, this.#plugin(id), version);
  }

  /** Where a screenshot is once it has been fetched. `n` counts from 1. */
  screenshotPath(id: string, n: number): string | undefined {
    const shot = this.#now.plugins.get(id)?.screenshots[n - 1];
    return shot && this.#shots.pathOf(shot);
  }

  /** Of a screenshot that is ready. */
  picture(id: string, n: number): Promise<Picture> {
    return this.#shots.decode(this.#plugin(id).screenshots[n - 1] as Screenshot);
  }

  async openHomepage(id: string): Promise<void> {
    const { name, homepage } = this.#plugin(id);
    if (!homepage) throw new CommandError(`${name} has no homepage.`);
    try {
      await this.#options.openUrl(homepage);
    } catch {
      throw new CommandError(`No browser opened. The homepage is ${homepage}`);
    }
  }

  install(id: string, { version, enable = true, replaceManual = false }: InstallOptions = {}): Promise<StoreJob> {
    this.#admit();
    if (this.#source.list?.rollback) throw new CommandError(rollbackText);
    const [situation, plugin] = [this.#now, this.#plugin(id)];
    const { planError } = planOf(situation, plugin, version);
    if (planError) throw new CommandError(planError);
    const sources = planInstall(situation, plugin, version).map((step) => ({ ...step.release, id: step.plugin.id }));
    for (const source of sources) {
      const why = this.#whyUntouchable(source.id, !replaceManual && !isManaged(situation, source.id));
      if (why) throw new CommandError(`${plugin.name} cannot be installed: ${why}`);
    }
    const serial = this.#source.list?.serial ?? 0;
    const subject = { id: plugin.id, name: plugin.name, version: sources.at(-1)?.version ?? "" };
    const decide: Installation["decide"] = (staged) => ({ serial, enable: this.#switchFor(staged.id, enable) });
    return this.#start(() => this.#installer.install(subject, { sources, decide }));
  }

  /** A zip on this computer passes the same checks, but for those against a listing. It needs no list. */
  installFile(given: string, { enable = true, replaceManual = false }: InstallOptions = {}): Promise<StoreJob> {
    this.#admit();
    // Explorer's "Copy as path" adds quotes.
    const path = given.trim().replace(/^"(.*)"$/, "$1");
    if (!isAbsolute(path)) throw new CommandError("Give the zip's whole path, from its drive.", "badParams");
    const decide: Installation["decide"] = ({ id }) => {
      const why = this.#whyUntouchable(id, !replaceManual && this.#now.records.get(id)?.local !== true);
      if (why) throw new Refusal(why);
      return { serial: 0, local: true, enable: this.#switchFor(id, enable) };
    };
    const subject = { id: "", name: basename(path), version: "" };
    return this.#start(() => this.#installer.install(subject, { sources: [path], decide }));
  }

  update(id: string): Promise<StoreJob> {
    this.#admit();
    const { name, action, installed, reason } = this.#item(this.#plugin(id));
    if (action === "update") return this.install(id);
    throw new CommandError(`${name} ${installed ? "has no update" : "is not installed"}. ${reason}`.trim());
  }

  remove(id: string, { deleteData = false } = {}): Promise<StoreJob> {
    this.#admit();
    const item = this.#item(this.#plugin(id));
    const { name, installed, canRemove } = item;
    if (!installed) throw new CommandError(`${name} is not installed.`);
    const why = this.#whyUntouchable(item.id, false) || (!canRemove && "you installed it yourself. Delete its folder.");
    if (why) throw new CommandError(`${name} cannot be removed: ${why}`);
    return this.#start(() => this.#installer.remove({ ...item, version: installed.version }, deleteData));
  }

  /** Drops a change that waits for the next launch. */
  discard(id: string): Promise<StoreJob> {
    this.#admit();
    const change = this.#now.pending.get(id.toLowerCase());
    if (!change) throw new CommandError(`No change to "${id.slice(0, 64)}" is waiting.`);
    const name = this.#now.mods.get(change.id)?.name ?? change.id;
    return this.#start(() => this.#installer.discard({ ...change, name }, change));
  }

  /** Says whether there was something to stop. Once folders move, it is too late. */
  cancel(): boolean {
    return this.#installer.cancel();
  }

  /** Updates the Store plugins that cannot load, where a newer version can. It fetches only if there are any. */
  reconcile(): Promise<StoreJob[]> {
    return reconcile(this, this.#options, () => this.#now);
  }

  [Symbol.dispose](): void {
    this.cancel();
    this.#following[Symbol.dispose]();
  }

  get #now(): Situation {
    const { thumper, gameBuild } = this.#options;
    const plugins = this.#source.list?.plugins ?? [];
    // Of two folders with one id, the first is the one in use.
    this.#situation ??= { ...this.#disk, gameBuild, plugins: byId(plugins), mods: byId(thumper.mods.toReversed()) };
    return this.#situation;
  }

  #changed(): void {
    this.#situation = this.#items = undefined;
    this.revision++;
    this.onChange.emit();
  }

  #plugin(given: string): Plugin {
    const id = given.toLowerCase();
    const mod = this.#now.mods.get(id);
    const plugin = this.#now.plugins.get(id) ?? (mod && unlisted(mod));
    if (plugin) return plugin;
    if (this.#source.list) throw new CommandError(`There is no plugin "${given.slice(0, 64)}" in the list.`);
    throw new CommandError(this.#source.error || "There is no list yet. Refresh fetches it.");
  }

  #item(plugin: Plugin): StoreItem {
    return itemOf(this.#now, plugin, this.#errors.get(plugin.id) ?? "");
  }

  #switchFor(id: string, enable: boolean): boolean | undefined {
    return this.#now.mods.has(id) ? undefined : enable;
  }

  #admit(): void {
    if (this.busy) throw new CommandError("The Store is busy with another plugin. Wait for it, or cancel it.", "busy");
    const why = this.#options.gate() || this.#disk.trouble;
    if (why) throw new CommandError(why);
  }

  #whyUntouchable(id: string, needsAgreement: boolean): string {
    const { mods, pending } = this.#now;
    if (pending.has(id)) return `a change to ${id} waits for the next launch. Undo that first.`;
    const mod = mods.get(id);
    if (!mod) return "";
    if (lstatSync(mod.dir, { throwIfNoEntry: false })?.isSymbolicLink()) {
      return `${mod.dir} is a link to a folder elsewhere. Delete the link first.`;
    }
    return needsAgreement ? `${id} ${mod.version} is there already, from another source. Agree to replace it.` : "";
  }

  #start(work: () => Promise<StoreJob>): Promise<StoreJob> {
    this.#job = work().then((job) => {
      this.#job = undefined;
      this.#errors.set(job.id, job.phase === "error" ? job.message : "");
      this.#digest = "";
      this.reread();
      return job;
    });
    this.onChange.emit();
    return this.#job;
  }
}
