import { join } from "node:path";
import { describeError } from "@melange/core";
import type { JobName, Jobs } from "@melange/core/jobs";
import type { DecodedIcon, IconFile } from "../assets/icon-job.ts";
import { Meshes } from "../assets/meshes.ts";
import {
  type AssetOwner,
  BadAsset,
  checkTga,
  findAsset,
  type GameFiles,
  readAsset,
  tryAsset,
} from "../assets/mod-assets.ts";
import type { Resources } from "../assets/resources.ts";
import { inspectWeaponBank } from "../assets/xom-files.ts";
import type { ClonePlan, WeaponPlan } from "./plan.ts";

/** Tells the player that something of a mod's is left out. `why` follows "because". */
export type Complain = (mod: AssetOwner, what: string, why: string) => void;

export interface StockNeeds {
  readonly plan: WeaponPlan;
  readonly resources: Resources;
  readonly files: GameFiles;
  readonly cacheFolder: string;
  readonly complain: Complain;
}

const iconsJob: JobName<readonly IconFile[], DecodedIcon[]> = { name: "decodePanelIcons" };
const meshField = /GraphicsResourceID$|^AttachedMesh$/;

/** The mods' files, checked and handed to the game once. Nothing in it shows until a match uses it. */
export class Stock {
  readonly meshes: Meshes;
  /** By the weapon's name: RGBA at the panel's size, and the name of a loose file. */
  readonly panelIcons: Map<string, Uint8Array> = new Map();
  readonly hudIcons: Map<string, string> = new Map();
  /** False if a clone's bank is of no use. Clones are numbered across mods, so there are then none. */
  readonly hasClones: boolean;
  /** By the clone's name: its bank, as the game opens it. */
  readonly bankPaths: Map<string, string> = new Map();
  readonly #needs: StockNeeds;

  constructor(needs: StockNeeds) {
    const { plan, resources, files, cacheFolder } = needs;
    this.#needs = needs;
    this.meshes = new Meshes(resources, files, join(cacheFolder, "meshes"));
    for (const mod of plan.mods) {
      this.#addLooseFiles(mod);
      for (const { file } of mod.manifest.meshes) this.#try(mod, file, () => this.meshes.load(mod, file));
    }
    const banked = plan.clones.map((clone) => !clone.bank || this.#loadBank(clone));
    this.hasClones = plan.clones.length > 0 && banked.every(Boolean);
  }

  /** Whether a field would name a mod's mesh that the game does not have, and so could not draw. */
  lacksMesh(field: string, value: unknown): boolean {
    if (typeof value !== "string" || !meshField.test(field) || this.meshes.loaded.has(value)) return false;
    return this.#needs.plan.mods.some(({ id }) => value.startsWith(`${id}.`));
  }

  async decodePanelIcons(jobs: Jobs, signal: AbortSignal): Promise<void> {
    const { plan, complain } = this.#needs;
    const wanted = [...plan.clones, ...plan.icons].filter(({ panelIcon }) => panelIcon);
    if (wanted.length === 0) return;
    const files = wanted.map(({ mod, panelIcon }) => ({
      dir: mod.dir,
      path: `${mod.manifest.assets.root}/${panelIcon}`,
    }));
    const failAll = (error: unknown): DecodedIcon[] => wanted.map(() => ({ problem: describeError(error) }));
    const icons = await jobs.run(iconsJob, files, { signal }).catch(failAll);
    if (signal.aborted) return;
    for (const [index, { mod, name, panelIcon = "" }] of wanted.entries()) {
      const icon = icons[index] as DecodedIcon;
      if ("rgba" in icon) this.panelIcons.set(name, Buffer.from(icon.rgba, "base64"));
      else complain(mod, panelIcon, icon.problem);
    }
  }

  #try<Result>(mod: AssetOwner, what: string, use: () => Result): Result | undefined {
    return tryAsset(use, (why) => this.#needs.complain(mod, what, why));
  }

  #addLooseFiles(mod: AssetOwner): void {
    const { plan, files, resources } = this.#needs;
    const loose = `${mod.manifest.assets.root}/loose`;
    const folder = this.#try(mod, loose, () => files.looseFolder(mod) ?? "");
    if (folder === undefined) return;
    if (folder) resources.banks.addSearchPath(folder);
    for (const { name, hudIcon } of [...plan.clones, ...plan.icons].filter((each) => each.mod === mod)) {
      if (!hudIcon) continue;
      this.#try(mod, hudIcon, () => {
        const path = findAsset(mod, `${loose}/${hudIcon}`);
        files.pathOf(path);
        checkTga(readAsset(path));
        this.hudIcons.set(name, hudIcon);
      });
    }
  }

  /** A bank stays loaded in matches without mods, so it may only add resources. */
  #loadBank({ mod, name, bank }: ClonePlan): boolean {
    const { files, resources } = this.#needs;
    const load = (): boolean => {
      const source = findAsset(mod, `${mod.manifest.assets.root}/data/${bank}`);
      const path = files.pathOf(source);
      const names = inspectWeaponBank(readAsset(source), name);
      const isLoaded = [...this.bankPaths.values()].some((other) => other.toLowerCase() === path.toLowerCase());
      this.bankPaths.set(name, path);
      if (isLoaded) return true;
      const known = names.find((each) => resources.descriptor(each) !== 0 || resources.text(each) !== undefined);
      if (known) throw new BadAsset(`it would replace ${known}, which the game already has`);
      if (!resources.banks.load(path)) throw new BadAsset("the game refused it");
      return true;
    };
    return this.#try(mod, `${bank}, and with it every new weapon,`, load) ?? false;
  }
}
