import { CommandError, disposable, type Logger, Signal } from "@melange/core";
import { Catalogue, type Suspension, type ThumperOptions } from "./catalogue.ts";
import type { Scripts } from "./fingerprint.ts";
import type { Mod } from "./mod.ts";
import type { ModFolder } from "./mod-folder.ts";
import type { SweepNotice } from "./sweep/notices.ts";

export interface ModsChange {
  /** In load order. A mod whose version or folder has changed is in both lists. */
  readonly added: readonly Mod[];
  readonly removed: readonly Mod[];
}

/** What a feature needs to use the mods' files. */
export interface ActiveMods {
  /** The mods in use, in load order. The first look reads the disk, so leave it to the first frame if you can. */
  readonly active: readonly Mod[];
  /** After any change to any mod, but not after the first look. Both lists are empty if the same mods are in use. */
  readonly onChange: Signal<[change: ModsChange]>;
}

export interface ModsView {
  readonly showLocal: boolean;
  readonly notices: readonly SweepNotice[];
}

const identityOf = ({ id, version, dir }: Mod): string => `${id}\n${version}\n${dir}`;

function without(mods: readonly Mod[], others: readonly Mod[]): Mod[] {
  const known = new Set(others.map(identityOf));
  return mods.filter((mod) => !known.has(identityOf(mod)));
}

function logNews(mod: Mod, folder: ModFolder | undefined, isNew: boolean, log: Logger): void {
  const { id, state, reason, on, problem } = mod;
  const isFault = on && (state === "blocked" || state === "incompatible");
  if (reason)
    log[isFault ? "warn" : "info"](
      reason.replace(/^This mod/, () => id),
      { id, state, problem: problem?.kind },
    );
  if (!isNew || problem) return;
  if (mod.implicitManifest) log.info(`${id} has no spice.json, so it runs no script.`, { id });
  if (mod.manifest.permissions.network) log.warn(`${id} asks for the network, which no mod can have.`, { id });
  const ignored = folder?.unknownKeys?.slice(0, 10).join(", ").slice(0, 400);
  if (ignored) log.info(`${id} has keys in its spice.json that mean nothing to this Melange: ${ignored}.`, { id });
}

/** Which mods there are, and which are in use. It has none until it is opened. An unknown id throws a `CommandError`. */
export class Thumper implements ActiveMods {
  readonly onChange: Signal<[change: ModsChange]> = new Signal();
  /** What holds the files of mods that are no longer in use must let go now, and not wait for a frame. */
  readonly onWithhold: Signal = new Signal();
  /** While the mods can still be read. */
  readonly onClose: Signal = new Signal();
  /** The id of the mod that its author is editing. Set it before the first look at the mods. */
  underDevelopment: string | undefined;
  /** Whether a mod that has only maps may come into use, or go out of it, just now. */
  mapsMayChange: (() => boolean) | undefined;
  #suspension: Suspension | undefined;
  #options: ThumperOptions | undefined;
  #catalogue: Catalogue | undefined;
  #mods: readonly Mod[] = [];
  #active: readonly Mod[] = [];

  /** Reads nothing yet: the sweep and the first scan happen when the mods are first asked for. */
  open(options: ThumperOptions): Disposable {
    this.#options = options;
    return disposable(() => {
      this.onClose.emit();
      this.#options = this.#catalogue = undefined;
      this.#mods = this.#active = [];
    });
  }

  /** Every mod: in load order, and then those without a place, by id. A new array after each change. */
  get mods(): readonly Mod[] {
    if (this.#options) this.#opened();
    return this.#mods;
  }

  get active(): readonly Mod[] {
    if (this.#options) this.#opened();
    return this.#active;
  }

  /** The mods that are in use, or would be but for a suspension or a restart, in load order. */
  get wanted(): readonly Mod[] {
    return this.mods.filter(({ problem }) => !problem || problem.kind === "suspended");
  }

  get isOpen(): boolean {
    return this.#options !== undefined;
  }

  get modsFolder(): string {
    return this.#opened().modsFolder;
  }

  get view(): ModsView {
    const { choices, notices } = this.#opened();
    return { showLocal: choices.showLocal, notices: [...notices.file.value] };
  }

  /** Why the player's choices cannot be read or saved, and what to do. */
  get trouble(): string | undefined {
    return this.#opened().choices.file.trouble;
  }

  get(id: string): Mod {
    const wanted = id.toLowerCase();
    const mod = this.mods.find((each) => each.id === wanted);
    if (!mod) throw new CommandError(`There is no mod "${id}". "thumper.list" shows the mods.`);
    return mod;
  }

  /** Reads the mods folder and the state file again. It moves no folder. */
  rescan(): void {
    const read = (catalogue: Catalogue): void => catalogue.read({ sweeping: false });
    if (this.#options?.inGame === false) this.#changeIfNew(read);
    else this.#change(read);
  }

  /**
   * Takes mods out of use, so that their folders can be moved. Disposing of the result rescans, and ends that. If the
   * worker has read the folders by then, `readElsewhere` spares the game's thread that work.
   */
  withhold(ids: readonly string[], readElsewhere?: () => ModFolder[] | undefined): Disposable {
    const catalogue = this.#opened();
    catalogue.withheld = ids;
    for (const id of ids) catalogue.refusedMaps.delete(id);
    if (ids.length > 0) {
      this.#change(() => {});
      this.onWithhold.emit();
    }
    return disposable(() => {
      catalogue.withheld = [];
      if (this.#catalogue === catalogue)
        this.#change(() => catalogue.read({ sweeping: false, folders: readElsewhere?.() }));
    });
  }

  /** What the player last chose for a mod, which need not be there. */
  switchOf(id: string): boolean | undefined {
    return this.#opened().choices.switchOf(id);
  }

  /** Switching on a mod that was refused Deep Desert lets it ask again. */
  setEnabled(id: string, on: boolean): Mod {
    const mod = this.get(id);
    this.#change(({ choices, refusedMaps }) => {
      refusedMaps.delete(mod.id);
      choices.setSwitch(mod.id, on);
      if (on && !mod.on && mod.standing === "refused") choices.setConsent(mod.id, undefined);
    });
    return this.get(id);
  }

  /** All at once, so that no mod runs in a mixture of the old set and the new. */
  setSwitches(switches: ReadonlyMap<string, boolean>): void {
    this.#change(({ choices }) => choices.setSwitches(switches));
  }

  /** Takes the place of the last one. Before the first look at the mods, it reads nothing. */
  suspend(suspension: Suspension | undefined): void {
    const before = this.#suspension;
    this.#suspension = suspension;
    if (this.#catalogue && (before || suspension)) this.#change(() => {});
  }

  /** Blocks a pack whose maps the game cannot take or, with no reason, lets it try again. Says whether that changed it. */
  refuseMaps(id: string, reason: string | undefined): boolean {
    const catalogue = this.#opened();
    const hasChanged = reason === undefined ? catalogue.refusedMaps.delete(id) : catalogue.refuseMaps(id, reason);
    if (hasChanged) this.#change(() => {});
    return hasChanged;
  }

  setShowLocal(on: boolean): void {
    this.#change(({ choices }) => choices.setShowLocal(on));
  }

  /** All of them, without a key. */
  dismissNotice(key?: string): void {
    this.#change(({ notices }) => notices.dismiss(key));
  }

  /** Records the player's answer about Deep Desert. Only the consent dialog may pass `true`. */
  answer(id: string, granted: boolean): Mod {
    const mod = this.get(id);
    if (!mod.deepDesert.declared) throw new CommandError(`${mod.id} does not ask for Deep Desert.`);
    this.#change((catalogue) => catalogue.grants.record(catalogue.folderOf(mod.id) as ModFolder, granted));
    return this.get(id);
  }

  /** When the player last answered, as `YYYY-MM-DDTHH:MM:SSZ`. */
  answeredAt(id: string): string | undefined {
    return this.#opened().choices.consentOf(id)?.at;
  }

  /** Reads a mod's scripts as they are now, and gives them if its grant covers them. */
  checkGrant(id: string): Scripts | "any" | undefined {
    const catalogue = this.#opened();
    const folder = catalogue.folderOf(id);
    if (!folder) return undefined;
    catalogue.grants.forgetScripts(folder);
    const standing = catalogue.grants.standingOf(folder);
    if (standing !== this.get(id).standing) this.#change(() => {});
    if (standing === "automatic") return "any";
    return standing === "granted" ? catalogue.grants.scriptsOf(folder) : undefined;
  }

  #opened(): Catalogue {
    if (this.#catalogue) return this.#catalogue;
    if (!this.#options) throw new CommandError("Thumper is off. Set Enabled=1 under [Thumper] in Melange.ini.");
    const catalogue = new Catalogue(this.#options);
    catalogue.grants.underDevelopment = this.underDevelopment;
    catalogue.read({ sweeping: this.#options.settings.SweepIncompatible });
    this.#catalogue = catalogue;
    this.#take(catalogue);
    return catalogue;
  }

  #change(change: (catalogue: Catalogue) => void): void {
    const catalogue = this.#opened();
    const before = this.#active;
    change(catalogue);
    this.#take(catalogue);
    this.onChange.emit({ added: without(this.#active, before), removed: without(before, this.#active) });
  }

  /** With the game closed every call looks at the disk, and a client that hears of a change calls again. */
  #changeIfNew(change: (catalogue: Catalogue) => void): void {
    const describe = (): string => JSON.stringify([this.#mods, this.view]);
    const [catalogue, before, described] = [this.#opened(), this.#active, describe()];
    change(catalogue);
    this.#take(catalogue);
    if (describe() === described) return;
    this.onChange.emit({ added: without(this.#active, before), removed: without(before, this.#active) });
  }

  #take(catalogue: Catalogue): void {
    const reasons = new Map(this.#mods.map(({ dir, reason }) => [dir, reason]));
    this.#mods = catalogue.list(this.#suspension, this.mapsMayChange?.());
    this.#active = this.#mods.filter(({ active }) => active);
    const { log } = this.#options as ThumperOptions;
    for (const mod of this.#mods) {
      if (reasons.get(mod.dir) !== mod.reason) logNews(mod, catalogue.folderOf(mod.id), !reasons.has(mod.dir), log);
    }
  }
}
