import type { Vec3 } from "@melange/native/layout";
import type { Handler, SimScript } from "../api.ts";
import type { SimMatch } from "../match-vm.ts";

export const cloneEvents = ["fire", "tick", "impact", "explosion"] as const;
export type CloneEvent = (typeof cloneEvents)[number];

/** On each axis, in the game's units. */
export const maxExtraOffset = 2000;

interface Subscription {
  readonly handle: number;
  readonly event: CloneEvent;
  /** A clone's name, or `*`. */
  readonly name: string;
  readonly handler: Handler;
}

export interface EventOptions {
  readonly extraPerExplosion: number;
  /** Sees each event before the scripts do. */
  readonly watch?: (event: CloneEvent, name: string, details: readonly (number | string)[]) => void;
}

/** Tells the scripts of one match what its clones do, in load order and then in the order of subscribing. */
export class CloneEvents {
  fires = 0;
  explosions = 0;
  extras = 0;
  readonly #match: Pick<SimMatch, "tick" | "scripts">;
  readonly #options: EventOptions;
  #subscriptions: readonly Subscription[] = [];
  #lastHandle = 0;
  /** While the handlers of an explosion run. */
  #offsets: Vec3[] | undefined;

  constructor(match: Pick<SimMatch, "tick" | "scripts">, options: EventOptions) {
    this.#match = match;
    this.#options = options;
  }

  on(event: CloneEvent, name: string, handler: Handler): number {
    const { scripts } = this.#match;
    // One that is still loading may not be listed yet.
    const rank = ({ handler: { script } }: Subscription): number =>
      scripts.includes(script) ? scripts.indexOf(script) : scripts.length;
    const handle = ++this.#lastHandle;
    const standing = this.#subscriptions.filter((each) => each.handler.active);
    this.#subscriptions = [...standing, { handle, event, name, handler }].sort((a, b) => rank(a) - rank(b));
    return handle;
  }

  off(script: SimScript, handle: number): boolean {
    const found = this.#subscriptions.find((each) => each.handle === handle && each.handler.script === script);
    this.#subscriptions = this.#subscriptions.filter((each) => each !== found);
    found?.handler.release();
    return found !== undefined;
  }

  emit(event: CloneEvent, clone: string, ...details: (number | string)[]): void {
    if (event === "fire") this.fires++;
    this.#options.watch?.(event, clone, details);
    for (const { event: wanted, name, handler } of this.#subscriptions) {
      if (wanted === event && (name === clone || name === "*"))
        handler.call(event, clone, this.#match.tick, ...details);
    }
  }

  /** Gives the places of the extra explosions that the scripts ask for. */
  explosion(clone: string, [x, y, z]: Vec3): Vec3[] {
    const outer = this.#offsets;
    const offsets: Vec3[] = [];
    this.explosions++;
    this.#offsets = offsets;
    this.emit("explosion", clone, x, y, z);
    this.#offsets = outer;
    this.extras += offsets.length;
    return offsets.map(([dx, dy, dz]) => [x + dx, y + dy, z + dz]);
  }

  /** Gives the reason if it is refused. */
  addExtra(offset: Vec3): string | undefined {
    if (!this.#offsets) return "not in explosion";
    if (this.#offsets.length >= this.#options.extraPerExplosion) return "full";
    if (!offset.every((length) => Math.abs(length) <= maxExtraOffset)) return "range";
    this.#offsets.push(offset);
    return undefined;
  }
}
