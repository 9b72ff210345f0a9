import { describeError } from "@melange/core";
import type { MessageBus } from "@melange/engine";
import {
  anchorSites,
  landBounds,
  leadFunctions,
  setupContainers,
  stateSites,
  weaponNames,
  wormNameOffset,
} from "@melange/engine/bindings";
import { findWormContainer, type WormContainer } from "@melange/engine/state";
import { type CodeSite, checkSite, memory, type Vec3 } from "@melange/native";
import { Refusal } from "../api.ts";
import type { SimContributor } from "../match-vm.ts";
import { gameVariables } from "../scripts/level-access.ts";
import { readBytes } from "../scripts/slots.ts";
import { nameSlot } from "../weapons/tables.ts";
import { hookAnchors } from "./anchor-hooks.ts";
import { Anchors } from "./anchors.ts";
import type { Rules } from "./api.ts";
import { HeldTurns, type HeldTurnsNeeds } from "./held-turns.ts";
import type { TurnHold } from "./turn-hold.ts";

const maxNameBytes = 255;
const wormSites = { ...stateSites, ...anchorSites };

function textAt(field: number): string {
  const text = memory.pointerAt(field);
  return text === 0 ? "" : readBytes(text, memory.terminatedBytes(text, maxNameBytes).length);
}

/** The worms, the land and the turns of one match, as its scripts may read and bend them. It hooks nothing unasked. */
export class MatchRules implements Rules, Disposable {
  readonly anchors: Anchors = new Anchors((slot) => findWormContainer(memory, slot));
  readonly hold: TurnHold;
  readonly contributors: readonly SimContributor[] = [
    { name: "melange.wormanchor", feed: (hash) => this.anchors.feed(hash) },
    { name: "melange.turnhold", feed: (hash) => this.hold.feed(hash) },
  ];
  readonly #needs: HeldTurnsNeeds & { readonly bus: MessageBus };
  readonly #turns: HeldTurns;
  readonly #checked = new Map<object, boolean>();
  #hooks: Disposable | undefined;

  constructor(needs: HeldTurnsNeeds & { readonly bus: MessageBus }) {
    this.#needs = needs;
    this.#turns = new HeldTurns(needs);
    this.hold = this.#turns.hold;
  }

  worm(slot: number): WormContainer | Refusal {
    if (!this.#has(wormSites, "Sim scripts cannot reach the worms")) return new Refusal("unavailable");
    return findWormContainer(memory, slot) ?? new Refusal("no worm");
  }

  nameOf(worm: WormContainer): string {
    return textAt(worm.address + wormNameOffset);
  }

  anchor(slot: number): string | undefined {
    const reason = this.anchors.add(slot);
    if (!reason) this.#hooks ??= hookAnchors(this.anchors, this.#needs.bus, (held) => this.#weaponOf(held));
    return reason;
  }

  land(): readonly [min: Vec3, max: Vec3] | undefined {
    const [min, max] = [landBounds.min, landBounds.max].map((name) => gameVariables().get(name, "Vector"));
    return min && max ? [min, max] : undefined;
  }

  scheme(): string | undefined {
    const { variable, fields } = setupContainers.scheme;
    const scheme = gameVariables().get(variable, "Container") as { addr: number } | null | undefined;
    return (scheme && textAt(scheme.addr + fields)) || undefined;
  }

  holdTurn(ticks: number): string | undefined {
    if (this.#needs.online && !this.#has(leadFunctions, "Sim scripts cannot hold a turn online")) return "unavailable";
    return this.#turns.ask(ticks);
  }

  /** After the scripts and every other listener, so that they see a hold's last tick. */
  endTick(): void {
    if (this.#hooks) this.anchors.repinAll();
    this.hold.step();
  }

  /** For a match that goes on without Melange's ticks, where a held turn would never start. */
  letGo(): void {
    this.anchors.removeAll();
    this.hold.cancel();
    this.hold.step();
  }

  [Symbol.dispose](): void {
    this.#hooks?.[Symbol.dispose]();
    this.#turns[Symbol.dispose]();
  }

  #weaponOf(slot: number): string {
    const id = findWormContainer(memory, slot)?.weapon ?? 0;
    return id >= 1 && id < weaponNames.count ? textAt(nameSlot(id)) : "";
  }

  #has(sites: Readonly<Record<string, CodeSite>>, otherwise: string): boolean {
    const known = this.#checked.get(sites);
    if (known !== undefined) return known;
    try {
      for (const site of Object.values(sites)) checkSite(site);
      this.#checked.set(sites, true);
    } catch (error) {
      this.#needs.log.warn(`${otherwise}: ${describeError(error)}`);
      this.#checked.set(sites, false);
    }
    return this.#has(sites, otherwise);
  }
}
