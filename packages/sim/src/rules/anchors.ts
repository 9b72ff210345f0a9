import type { Hash64 } from "@melange/core/hash64";
import { nailedFlags, physicsStates, wormSlots } from "@melange/engine/bindings";
import type { WormContainer } from "@melange/engine/state";
import type { Vec3 } from "@melange/native/layout";

export type AnchoredWorm = Pick<
  WormContainer,
  "position" | "velocity" | "flags" | "active" | "health" | "physicsState"
>;

export interface Anchor {
  readonly pin: Vec3;
  /** False once the worm dies or drowns, so that the game can sink it. */
  pinned: boolean;
}

const still: Vec3 = [0, 0, 0];

const isLeaving = ({ active, physicsState }: AnchoredWorm): boolean =>
  !active || physicsState === physicsStates.dying || physicsState === physicsStates.drowning;

export const isAlive = (worm: AnchoredWorm): boolean => worm.health > 0 && !isLeaving(worm);

/** The worms that scripts have pinned in one match. */
export class Anchors {
  readonly #bySlot: (Anchor | undefined)[] = Array.from({ length: wormSlots.count });
  readonly #find: (slot: number) => AnchoredWorm | undefined;

  constructor(find: (slot: number) => AnchoredWorm | undefined) {
    this.#find = find;
  }

  of(slot: number): Anchor | undefined {
    return this.#bySlot[slot];
  }

  isPinned(slot: number): boolean {
    return this.#bySlot[slot]?.pinned === true;
  }

  /** Gives the reason if it is refused. A worm that is anchored already keeps its pin. */
  add(slot: number): string | undefined {
    const worm = this.#find(slot);
    if (!worm) return "no worm";
    if (!isAlive(worm)) return "dead";
    this.#bySlot[slot] ??= { pin: worm.position, pinned: true };
    this.repin(slot);
    return undefined;
  }

  remove(slot: number): void {
    if (!this.#bySlot[slot]) return;
    this.#bySlot[slot] = undefined;
    const worm = this.#find(slot);
    if (worm) worm.flags = (worm.flags & ~nailedFlags) >>> 0;
  }

  removeAll(): void {
    for (let slot = 0; slot < wormSlots.count; slot++) this.remove(slot);
  }

  /** Undoes whatever has moved the worm, or cleared its nail. */
  repin(slot: number): void {
    const anchor = this.#bySlot[slot];
    const worm = anchor?.pinned && this.#find(slot);
    if (!worm) return;
    anchor.pinned = !isLeaving(worm);
    if (!anchor.pinned) return;
    worm.position = anchor.pin;
    worm.velocity = still;
    worm.flags = (worm.flags | nailedFlags) >>> 0;
  }

  repinAll(): void {
    for (let slot = 0; slot < wormSlots.count; slot++) this.repin(slot);
  }

  feed(hash: Hash64): void {
    for (let slot = 0; slot < wormSlots.count; slot++) {
      const anchor = this.#bySlot[slot];
      if (!anchor) continue;
      hash.u8(slot).u8(anchor.pinned ? 1 : 0);
      for (const coordinate of anchor.pin) hash.f32(coordinate);
    }
  }
}
