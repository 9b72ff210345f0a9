import { cloneBases, weaponPanel } from "@melange/engine/bindings";
import { toBytes } from "../api.ts";
import { BadAsset } from "../assets/mod-assets.ts";
import type { Resources } from "../assets/resources.ts";
import type { Container, Containers, Field } from "./containers.ts";
import { type ClonePlan, firstCloneId } from "./plan.ts";
import type { Complain, Stock } from "./stock.ts";
import { iconCodeOf, nameSlot, panelCell } from "./tables.ts";

export interface Clone extends ClonePlan {
  readonly container: Container;
  /** What its launcher and its payloads hold. */
  readonly descriptor: number;
  /** A `char**` of its name. */
  readonly nameSlot: number;
  /** The fields that mods have set, in that order. */
  readonly changed: Set<Field>;
}

export interface CloneNeeds {
  readonly resources: Resources;
  readonly containers: Containers;
  readonly stock: Stock;
  readonly complain: Complain;
}

/** The clones that this launch has stored under their names. */
const madeBefore = new Set<string>();

function makeContainer({ name, base }: ClonePlan, { resources, containers, stock }: CloneNeeds): Container {
  const original = containers.find(base);
  if (!original) throw new BadAsset(`the game has no ${base}`);
  const bank = stock.bankPaths.get(name);
  if (bank) {
    // Whether the game keeps a bank from the menu through every match is not known.
    if (resources.container(name) === 0) resources.banks.load(bank);
  } else {
    if (resources.descriptor(name) !== 0 && !madeBefore.has(name)) throw new BadAsset("the game already has that name");
    if (!resources.copyContainer(original.address, name)) throw new BadAsset(`the game did not copy ${base}`);
    madeBefore.add(name);
  }
  const container = containers.find(name);
  if (container?.class === original.class && container.address !== original.address) return container;
  throw new BadAsset(`it did not become a weapon like ${base}`);
}

/** Throws `BadAsset`. The clone is not yet in the panel. */
export function makeClone(plan: ClonePlan, needs: CloneNeeds): Clone {
  const { resources, containers, stock, complain } = needs;
  const { name, base, baseId, cell, mod } = plan;
  if (resources.readString(nameSlot(baseId)) !== base) throw new BadAsset(`another plugin has replaced ${base}`);
  if (panelCell(resources.memory, cell).weapon !== weaponPanel.noWeapon) {
    throw new BadAsset(`another plugin has taken cell ${cell} of the panel`);
  }
  const container = makeContainer(plan, needs);
  const descriptor = resources.descriptor(name);
  if (descriptor === 0) throw new BadAsset("the game does not list it");
  const changed = new Set<Field>();
  for (const [key, value] of Object.entries(plan.set)) {
    const field = container.fields.get(key);
    if (!field) throw new BadAsset(`its field ${key} was not found in the game`);
    changed.add(field);
    if (stock.lacksMesh(key, value)) complain(mod, `${key} of ${name}`, `no mesh ${value} is loaded`);
    else containers.write(container, field, typeof value === "string" ? toBytes(value) : value);
  }
  return { ...plan, container, descriptor, nameSlot: resources.banks.keep(name), changed };
}

/**
 * The clones of one match. A worm holds a clone's base, whose entry in the name table then names the clone, so that the
 * base's code runs with the clone's container.
 */
export class Clones implements Disposable {
  readonly planned: readonly ClonePlan[];
  /** All of them, or none. */
  readonly live: readonly Clone[];
  held: Clone | undefined;
  readonly #resources: Resources;
  /** For each base's id, a `char**` of its own name. */
  readonly #baseSlots = new Map<number, number>();
  #displaced = 0;

  constructor(planned: readonly ClonePlan[], live: readonly Clone[], resources: Resources) {
    this.planned = planned;
    this.live = live;
    this.#resources = resources;
    for (const [name, id] of Object.entries(cloneBases)) this.#baseSlots.set(id, resources.banks.keep(name));
    for (const { cell, k, baseId } of live) {
      const icon = iconCodeOf(resources.memory, baseId);
      Object.assign(panelCell(resources.memory, cell), { icon, weapon: firstCloneId + k });
    }
  }

  /** A peer can send any id, and the game would index its tables with it. */
  baseOf(id: number): number {
    return id < firstCloneId ? id : (this.planned[id - firstCloneId]?.baseId ?? cloneBases.kWeaponBazooka);
  }

  /** A `char**` of the name that the panel means by an id, where the name table would mislead. */
  nameSlotOf(id: number): number | undefined {
    if (id < firstCloneId && id !== this.held?.baseId) return undefined;
    return this.live[id - firstCloneId]?.nameSlot ?? this.#baseSlots.get(this.baseOf(id));
  }

  /** Gives the id for the worm to hold. */
  select(id: number): number {
    const { memory } = this.#resources;
    this.putAway();
    this.held = this.live[id - firstCloneId];
    if (this.held) {
      this.#displaced = memory.u32(nameSlot(this.held.baseId));
      memory.setU32(nameSlot(this.held.baseId), memory.u32(this.held.nameSlot));
    }
    return this.baseOf(id);
  }

  putAway(): void {
    if (this.held) this.#resources.memory.setU32(nameSlot(this.held.baseId), this.#displaced);
    this.held = undefined;
  }

  [Symbol.dispose](): void {
    this.putAway();
    for (const { cell } of this.live) {
      Object.assign(panelCell(this.#resources.memory, cell), { weapon: weaponPanel.noWeapon, icon: 0 });
    }
  }
}
