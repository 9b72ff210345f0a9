import { CommandError, describeError, type Logger, type Settings, Signal } from "@melange/core";
import type { ModSettings } from "@melange/sandbox";
import type { Mod, Thumper } from "@melange/thumper";
import type { Preview, ProfilesStatus } from "./methods.ts";
import { configurable, lacking, planLocally, planSwitch, type Shop } from "./plan.ts";
import { checkProfile, type Entry, formatProfile, type Profile, parseProfile } from "./profile.ts";
import { fileNameOf, Shelf } from "./shelf.ts";

export interface ProfilesOptions {
  readonly folder: string;
  readonly thumper: Thumper;
  readonly modSettings: ModSettings;
  readonly ini: Pick<Settings, "save">;
  readonly log: Logger;
  /** Rejects if the Store is off. */
  store(): Promise<Shop>;
}

export interface Source {
  readonly name?: string | undefined;
  readonly text?: string | undefined;
}

/** Where a switch keeps what it replaces, unless another profile has that already. */
const previousName = "Before the last switch";

const messageOf = (error: unknown): string => (error instanceof CommandError ? error.message : describeError(error));

export class Profiles {
  readonly onChange: Signal = new Signal();
  readonly #options: ProfilesOptions;
  readonly #shelf: Shelf;
  #job: ProfilesStatus["job"] = null;

  constructor(options: ProfilesOptions) {
    this.#options = options;
    this.#shelf = new Shelf(options.folder);
  }

  /** Reads the folder. */
  get status(): ProfilesStatus {
    const profiles = this.#shelf.list().map(({ name, profile, error = "" }) => ({
      ...{ name, error, current: profile !== undefined && this.#isCurrent(profile) },
      mods: profile?.mods.map(({ id, version }) => ({ id, version })) ?? [],
    }));
    return { folder: this.#shelf.folder, profiles, job: this.#job };
  }

  /** The mods that are on, as they are now. */
  snapshot(name: string, keeps = (_: Mod): boolean => true): Profile {
    const { modSettings } = this.#options;
    const mods = this.#mods
      .filter((mod) => mod.on && mod.state !== "incompatible" && keeps(mod))
      .map((mod) => {
        const values = mod.manifest.settings.map(({ key }) => [key, modSettings.get(configurable(mod), key)]);
        return { id: mod.id, version: mod.version, settings: Object.fromEntries(values) };
      });
    return checkProfile({ melangeProfile: 1, name, mods });
  }

  save(name: string, replace: boolean): void {
    if (!replace && this.#shelf.find(name)) throw new CommandError(`There is a profile "${name}" already.`);
    this.#shelf.put(this.snapshot(name));
    this.onChange.emit();
  }

  remove(name: string): void {
    this.#shelf.remove(name);
    this.onChange.emit();
  }

  export(name: string): { fileName: string; text: string } {
    const profile = this.#shelf.get(name);
    return { fileName: fileNameOf(profile.name), text: formatProfile(profile) };
  }

  async preview(source: Source): Promise<Preview> {
    return (await this.#plan(this.#read(source))).preview;
  }

  /** Resolves once it has started, or is over if it needs no download. `status.job` tells the rest. */
  async switchTo(source: Source, confirmed: boolean): Promise<void> {
    const profile = this.#read(source);
    const { preview, downloads } = await this.#plan(profile);
    if (this.#job?.done === false) throw new CommandError("Another switch is under way. Wait for it.", "busy");
    if (preview.needsConfirming && !confirmed) {
      const details = [...preview.problems, ...preview.changes].join(" ");
      throw new CommandError(`Nothing has changed, because this needs confirming. ${details}`);
    }
    if (!this.status.profiles.some(({ current }) => current)) this.#shelf.put(this.snapshot(previousName));
    if (source.text !== undefined) this.#shelf.add(profile);
    void this.#run(profile, downloads);
  }

  /** Of two folders with one id, the one in use. */
  get #mods(): Mod[] {
    return this.#options.thumper.mods.filter(({ problem }) => problem?.kind !== "duplicate");
  }

  #read({ name, text }: Source): Profile {
    if (text !== undefined) return parseProfile(text);
    if (name === undefined) throw new CommandError("Give a profile's name, or its text.", "badParams");
    return this.#shelf.get(name);
  }

  #isCurrent(profile: Profile): boolean {
    const { switches, settings } = planLocally(profile, this.#mods, this.#options.modSettings);
    const others = switches.filter(({ mod }) => mod.state !== "incompatible");
    return others.length + settings.length + lacking(profile, this.#mods).length === 0;
  }

  async #plan(profile: Profile): Promise<ReturnType<typeof planSwitch>> {
    const { store, modSettings } = this.#options;
    const isLocal = (id: string): boolean => this.#mods.some((mod) => mod.id === id && mod.source === "local");
    const fetched = async (): Promise<Shop> => {
      const shop = await store();
      await shop.refresh();
      return shop;
    };
    const needsStore = lacking(profile, this.#mods).some(({ id }) => !isLocal(id));
    const shop = needsStore ? await fetched().catch(messageOf) : "";
    return planSwitch(profile, this.#mods, modSettings, shop);
  }

  async #run(profile: Profile, downloads: readonly Entry[]): Promise<void> {
    const report = (done: boolean, text: string, notes: readonly string[] = []): void => {
      this.#job = { done, text: [text, ...notes].join(" "), needsAttention: notes.length > 0 };
      if (done) this.#options.log.info(this.#job.text);
      this.onChange.emit();
    };
    report(false, `Switching to ${profile.name}...`);
    try {
      for (const entry of downloads) await this.#install(entry);
      report(true, `Switched to ${profile.name}.`, this.#changeLocally(profile));
    } catch (error) {
      report(true, `The switch to ${profile.name} stopped before any mod was switched off.`, [messageOf(error)]);
    }
  }

  async #install(entry: Entry): Promise<void> {
    const { id, version } = entry;
    // It may have come with an earlier one.
    if (this.#mods.some((mod) => mod.id === id && mod.version === version)) return;
    const { phase, message } = await (await this.#options.store()).install(id, { version });
    if (phase === "error") throw new CommandError(message);
  }

  #changeLocally(profile: Profile): string[] {
    const { thumper, modSettings, ini } = this.#options;
    const { switches, settings, problems } = planLocally(profile, this.#mods, modSettings);
    for (const { mod, key, value } of settings) modSettings.set(configurable(mod), key, value);
    ini.save();
    thumper.setSwitches(new Map(switches.map(({ mod, on }) => [mod.id, on])));
    const absent = lacking(profile, this.#mods).map(({ id, version }) => `${id} ${version} is not in use.`);
    const restart = this.#mods.some(({ restartRequired }) => restartRequired)
      ? ["Restart the game to finish the switch."]
      : [];
    return [...problems, ...absent, ...restart, ...(thumper.trouble ? [thumper.trouble] : [])];
  }
}
