import { join, resolve as resolvePath } from "node:path";
import { type Logger, type Settings, setting } from "@melange/core";
import { Choices } from "./choices.ts";
import { readModFolders, settleIds } from "./discover.ts";
import { Grants } from "./grants.ts";
import { Launch } from "./launch.ts";
import { type Mod, modFrom } from "./mod.ts";
import type { ModFolder } from "./mod-folder.ts";
import type { LoadProblem } from "./problems.ts";
import { type Resolution, resolve } from "./resolve.ts";
import type { ThumperSettings } from "./settings.ts";
import { readStoreIds } from "./store-records.ts";
import { SweepNotices } from "./sweep/notices.ts";
import { sweep } from "./sweep/sweep.ts";

export interface ThumperOptions {
  readonly gameFolder: string;
  /** The player's Documents, which holds our `Melange` folder. */
  readonly documentsFolder: string;
  readonly ini: Settings;
  readonly settings: ThumperSettings;
  readonly log: Logger;
  /** Inside the game, content mods stay as they were at the first scan. Elsewhere every change holds at once. */
  readonly inGame: boolean;
}

/** Keeps mods out of use for a while, along with those that need them. Their switches stay as they are. */
export interface Suspension {
  readonly why: Extract<LoadProblem, { kind: "suspended" }>["why"];
  /** Chooses among the mods that would be in use. */
  pick(wanted: readonly Mod[]): readonly Mod[];
}

/** All that Thumper has read from the disk, and the mods that follow from it. */
export class Catalogue {
  readonly modsFolder: string;
  readonly choices: Choices;
  readonly grants: Grants;
  readonly notices: SweepNotices;
  /** Mods that count as off while their folders are being replaced. */
  withheld: readonly string[] = [];
  /** Why the game would not take a pack, by its id. */
  readonly refusedMaps: Map<string, string> = new Map();
  readonly #options: ThumperOptions;
  #folders: readonly ModFolder[] = [];
  #byId = new Map<string, ModFolder>();
  #storeIds = new Set<string>();
  #launch: Launch | undefined;

  constructor(options: ThumperOptions) {
    const { gameFolder, documentsFolder, ini, settings, log } = options;
    this.#options = options;
    this.modsFolder = resolvePath(gameFolder, settings.ModsDir);
    this.choices = new Choices([this.modsFolder, join(documentsFolder, "Melange")], log);
    this.grants = new Grants(this.choices, settings, ini, log);
    this.notices = new SweepNotices(this.modsFolder, log);
  }

  /** The folder that is in use under this id. */
  folderOf(id: string): ModFolder | undefined {
    return this.#launch?.held.get(id) ?? this.#byId.get(id);
  }

  /** Only a pack of maps alone can be taken out of use. Says whether this one was. */
  refuseMaps(id: string, reason: string): boolean {
    const isOut = this.#launch?.release(id) === true;
    if (isOut) this.refusedMaps.set(id, reason);
    return isOut;
  }

  read({ sweeping, folders }: { sweeping: boolean; folders?: ModFolder[] | undefined }): void {
    const { log } = this.#options;
    this.notices.file.sync();
    const found = folders ?? readModFolders(this.modsFolder, log);
    this.#folders = settleIds(sweeping ? sweep(this.modsFolder, found, this.notices, log) : found);
    this.#byId = new Map(this.#folders.toReversed().map((folder) => [folder.id, folder]));
    this.#storeIds = readStoreIds(this.modsFolder, log);
    this.#readChoices();
  }

  /** Every mod: in load order, and then those without a place, by id. */
  list(suspension?: Suspension, mapsMayChange = false): Mod[] {
    const resolution = resolve(this.#folders, (id) => this.#isOn(id), this.choices.pins, this.refusedMaps);
    const { order } = resolution;
    const problems = suspension ? this.#suspending(resolution, suspension) : resolution.problems;
    const wanted = order.flatMap((id) => (problems.has(id) ? [] : (this.#byId.get(id) as ModFolder)));
    if (this.#options.inGame) this.#launch ??= new Launch(wanted);
    if (mapsMayChange) this.#launch?.followMaps(wanted);
    const running = this.#launch?.running(wanted) ?? new Set(wanted.map(({ id }) => id));
    // A held mod that has lost its place needs only other held mods, so it can go first.
    const placed = new Set(order);
    const placeless = [...running].filter((id) => !placed.has(id)).reverse();
    const places = new Map([...placeless, ...order].map((id, index) => [id, index]));

    const modOf = (folder: ModFolder, place = -1): Mod => {
      const { id, manifest } = folder;
      const onDisk = this.#byId.get(id);
      const fromStore = this.#storeIds.has(id) || this.#isStoreImporter(manifest.generated?.by);
      return modFrom(folder, {
        on: this.#isOn(id),
        active: place >= 0 && running.has(id),
        order: place,
        source: fromStore ? "store" : "local",
        standing: this.grants.standingOf(folder),
        problem: folder.problem ?? problems.get(id),
        outdated: onDisk?.manifest.version !== manifest.version || onDisk.problem !== undefined,
      });
    };
    const rest = this.#folders.filter((folder) => !places.has(folder.id) || this.#byId.get(folder.id) !== folder);
    return [
      ...[...places].map(([id, place]) => modOf(this.folderOf(id) as ModFolder, place)),
      ...rest.map((folder) => modOf(folder)),
    ];
  }

  #suspending({ order, problems }: Resolution, { why, pick }: Suspension): Resolution["problems"] {
    const wanted = order.flatMap((id, place) => {
      const folder = this.#byId.get(id) as ModFolder;
      const verdict = {
        on: true,
        active: true,
        order: place,
        source: "local",
        problem: undefined,
        outdated: false,
      } as const;
      return problems.has(id) ? [] : modFrom(folder, { ...verdict, standing: this.grants.standingOf(folder) });
    });
    const picked = new Set(pick(wanted).map(({ id }) => id));
    const out = resolve(this.#folders, (id) => !problems.has(id) && !picked.has(id), this.choices.pins).problems;
    return new Map([...[...out.keys()].map((id) => [id, { kind: "suspended", why }] as const), ...problems]);
  }

  #isOn(id: string): boolean {
    if (this.withheld.includes(id)) return false;
    return this.choices.switchOf(id) ?? this.folderOf(id)?.manifest.defaultEnabled ?? true;
  }

  #isStoreImporter(id: string | undefined): boolean {
    return id !== undefined && this.#storeIds.has(id) && this.#byId.has(id);
  }

  #readChoices(): void {
    const { choices } = this;
    const { ini } = this.#options;
    choices.file.sync();
    const listed = choices.migrated ? [] : ini.peek("Mirage", "DisabledMods", setting.list([], ""));
    const disabledOfOld = listed.map((id) => id.toLowerCase());
    const fresh = this.#folders.filter(({ id, problem }) => !problem && choices.switchOf(id) === undefined);
    if (fresh.length + disabledOfOld.length === 0) return;
    choices.adopt(new Map(fresh.map(({ id, manifest }) => [id, manifest.defaultEnabled])), disabledOfOld);
    if (disabledOfOld.length > 0 && !choices.file.trouble) ini.set("Mirage", "DisabledMods", "");
  }
}
