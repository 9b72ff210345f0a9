import type { Logger } from "@melange/core";
import type { MessageBus } from "@melange/engine";
import { tryAsset } from "../assets/mod-assets.ts";
import type { SimMatch } from "../match-vm.ts";
import type { ScriptedWeapons } from "./api.ts";
import { type Clone, type CloneNeeds, Clones, makeClone } from "./clones.ts";
import type { Containers } from "./containers.ts";
import { type CloneEvent, CloneEvents, cloneEvents, type EventOptions } from "./events.ts";
import { showIcons } from "./icons.ts";
import { PayloadHooks } from "./payload-hooks.ts";
import type { WeaponPlan } from "./plan.ts";
import { hookSelection } from "./selection-hooks.ts";
import type { Stock } from "./stock.ts";
import { showTexts } from "./texts.ts";
import { showVehicles } from "./vehicles.ts";

export interface MatchNeeds extends CloneNeeds {
  readonly plan: WeaponPlan;
  readonly bus: MessageBus;
  readonly log: Logger;
  readonly settings: { readonly ExtraPerExplosion: number; readonly LogEvents: boolean };
}

function makeAllOrNone(needs: MatchNeeds): Clone[] {
  const { plan, stock, complain } = needs;
  const made = (stock.hasClones ? plan.clones : []).map((clone) =>
    tryAsset(
      () => makeClone(clone, needs),
      (why) => complain(clone.mod, `${clone.name}, and with it every new weapon,`, why),
    ),
  );
  return made.every((clone) => clone !== undefined) ? made : [];
}

/** All that mods do to the weapons of one match. Disposing it leaves the game as it was. */
export class MatchWeapons implements ScriptedWeapons, Disposable {
  readonly plan: WeaponPlan;
  readonly containers: Containers;
  readonly stock: Stock;
  readonly clones: Clones;
  readonly events: CloneEvents;
  readonly #payloads: PayloadHooks;
  readonly #owned: DisposableStack;

  constructor(match: SimMatch, needs: MatchNeeds) {
    const { plan, containers, resources, bus, log, settings } = needs;
    this.plan = plan;
    this.containers = containers;
    this.stock = needs.stock;
    using owned = new DisposableStack();
    owned.defer(() => containers.undo());
    this.clones = owned.use(new Clones(plan.clones, makeAllOrNone(needs), resources));
    const watch: EventOptions["watch"] = (event, name, details) =>
      log.info([event, "of", name, "at tick", match.tick, ...details].join(" "));
    this.events = new CloneEvents(match, {
      extraPerExplosion: settings.ExtraPerExplosion,
      ...(settings.LogEvents && { watch }),
    });
    this.#payloads = owned.use(new PayloadHooks(this.clones.live, this.events, bus));
    // Also with no clone live here, since a peer may still send one's id.
    if (plan.clones.length > 0) owned.use(hookSelection(this.clones, bus));
    for (const event of settings.LogEvents ? cloneEvents : (["fire", "explosion"] as const)) this.hear(event);
    if (plan.clones.length + plan.texts.length > 0) owned.use(showTexts(plan, this.clones, needs));
    owned.use(showIcons(plan, this.clones, needs));
    owned.use(showVehicles(plan, needs));
    this.#owned = owned.move();
    for (const { name, base, cell } of this.clones.live) log.info(`${name}, a clone of ${base}, is in cell ${cell}.`);
  }

  hear(event: CloneEvent): void {
    if (this.clones.live.length > 0) this.#payloads.hear(event);
  }

  [Symbol.dispose](): void {
    this.#owned.dispose();
  }
}
