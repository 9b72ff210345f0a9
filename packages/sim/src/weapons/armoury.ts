import { join } from "node:path";
import { Unavailable } from "@melange/core";
import * as game from "@melange/engine/bindings";
import { allocate, type CodeSite, checkSite, host, memory, nativeCallback, nativeCaller } from "@melange/native";
import type { SimNamespace } from "../api.ts";
import { GameFiles } from "../assets/mod-assets.ts";
import { Resources } from "../assets/resources.ts";
import type { SimMatch } from "../match-vm.ts";
import { clonesNamespace, weaponNamespace } from "./api.ts";
import { Containers } from "./containers.ts";
import { feedWeapons } from "./contributor.ts";
import { useOwnIcons } from "./icons.ts";
import { type MatchNeeds, MatchWeapons } from "./match-weapons.ts";
import type { WeaponsContext } from "./module.ts";
import { cloneLines, planWeapons, type WeaponPlan } from "./plan.ts";
import { type Complain, Stock } from "./stock.ts";

/** They are checked before a match, which must not fail halfway; and only these, since other plugins patch the game too. */
function sitesFor({ mods, clones, texts, icons, vehicles }: WeaponPlan): CodeSite[] {
  const { loadBank, addText, renderFunctions } = game;
  const groups = [
    game.resourceFunctions,
    clones.length > 0 && { ...game.weaponIdSites, ...game.payloadFunctions, loadBank },
    clones.length + texts.length + icons.length > 0 && {
      ...game.weaponLookSites,
      addText,
      upload: renderFunctions.uploadTexture,
    },
    mods.some(({ manifest }) => manifest.meshes.length > 0) && game.meshFunctions,
    vehicles.length > 0 && game.vehicleSites,
  ];
  return groups.flatMap((group) => Object.values<CodeSite>(group || {}));
}

/** The weapons of the content mods, which stay the same until the game closes. The game must be ready for banks. */
export class Armoury implements Disposable {
  readonly namespaces: Readonly<Record<"weapon" | "clones", SimNamespace>>;
  readonly #context: WeaponsContext;
  readonly #needs: MatchNeeds;
  readonly #owned = new DisposableStack();
  readonly #problems = new Set<string>();
  #match: MatchWeapons | undefined;
  #decoding = true;

  constructor(context: WeaponsContext) {
    const { thumper, bus, log, settings, content, contributors, matchVm } = context;
    this.#context = context;
    const plan = planWeapons(thumper.active);
    for (const site of sitesFor(plan)) checkSite(site);
    if (plan.clones.length > 0 && !bus.hooked) throw new Unavailable("new weapons need [EventBus], which is off");
    const resources = new Resources({ allocate, memory, nativeCallback, nativeCaller });
    const files = new GameFiles(host.gameFolder, game.readCheckedFiles(memory));
    const complain: Complain = (mod, what, why) => this.#complain(mod.id, what, why);
    const stock = new Stock({
      plan,
      resources,
      files,
      complain,
      cacheFolder: join(host.homeFolder, "Melange", "cache"),
    });
    const containers = new Containers(resources);
    this.#needs = { plan, resources, containers, stock, complain, bus, log, settings };
    const current = (): MatchWeapons => this.#match as MatchWeapons;
    this.namespaces = { weapon: weaponNamespace(current), clones: clonesNamespace(current) };

    this.#owned.defer(() => this.#endMatch());
    this.#owned.use(matchVm.onEnd.on(() => this.#endMatch()));
    this.#owned.use(matchVm.onUnload.on((script) => containers.undo(script)));
    if (plan.clones.length > 0) {
      const feed = (hash: Parameters<typeof feedWeapons>[0]): void =>
        feedWeapons(hash, memory, plan.clones, this.#match);
      this.#owned.use(contributors.add({ name: "melange.weapons", version: 1, feed }));
    }
    // What has loaded is part of it, so that a machine on which a file has failed does not count as the same.
    const clones = stock.hasClones ? plan.clones : [];
    const meshes = [...stock.meshes.loaded.keys()].map((name) => `mesh ${name}`);
    const lines = ["weapons=1", ...cloneLines(clones, settings.ExtraPerExplosion), ...meshes];
    if (plan.mods.length > 0) content.setPart("weapons", { lines, clones: clones.length });
    this.#owned.defer(() => content.setPart("weapons", undefined));
    void this.#decodeIcons();
  }

  startMatch(match: SimMatch): void {
    this.#endMatch();
    this.#match = new MatchWeapons(match, this.#needs);
  }

  /** For the verb `weapons.state`. */
  describe(): object {
    const { plan, stock } = this.#needs;
    const { clones, events } = this.#match ?? {};
    const live = Boolean(clones?.live.length);
    return {
      clones: plan.clones.map(({ name, base, cell, mod }) => ({ name, base, cell, mod: mod.id, live })),
      held: clones?.held?.name ?? null,
      ...{ fires: events?.fires ?? 0, explosions: events?.explosions ?? 0, extras: events?.extras ?? 0 },
      meshes: [...stock.meshes.loaded.keys()],
      problems: [...this.#problems],
      busy: this.#decoding,
    };
  }

  [Symbol.dispose](): void {
    this.#owned.dispose();
  }

  #endMatch(): void {
    this.#match?.[Symbol.dispose]();
    this.#match = undefined;
  }

  async #decodeIcons(): Promise<void> {
    const closing = this.#owned.adopt(new AbortController(), (controller) => controller.abort());
    await this.#needs.stock.decodePanelIcons(this.#context.jobs, closing.signal);
    if (this.#match) useOwnIcons(this.#match.clones, this.#needs);
    this.#decoding = false;
  }

  #complain(mod: string, what: string, why: string): void {
    const text = `${mod}: ${what} is left out, because ${why.replace(/\.$/, "")}. Reinstall the mod, or tell its author.`;
    if (this.#problems.has(text)) return;
    const isFirstOfMod = ![...this.#problems].some((other) => other.startsWith(`${mod}: `));
    this.#problems.add(text);
    this.#context.log.warn(text, { mod });
    if (isFirstOfMod) this.#context.overlay.toast({ title: "Weapons", text, kind: "warning" });
  }
}
