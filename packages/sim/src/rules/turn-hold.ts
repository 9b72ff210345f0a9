import type { Hash64 } from "@melange/core/hash64";

/** A minute. It counts from the hold's start, so no script can stall a match for good. */
export const maxHoldTicks = 3000;

export interface HoldEffects {
  /** A turn's start has just been put off. */
  begin(ticks: number): void;
  /** It is due now. */
  end(ticksHeld: number): void;
}

/** When the next turn may start. It counts only sim ticks, so every machine starts it in the same one. */
export class TurnHold {
  /** For the next start. */
  armed = 0;
  /** Of the hold that is running. */
  remaining = 0;
  /** The tick at which that began. */
  #since: number | undefined;
  #finished = 0;
  readonly #clock: { readonly tick: number };
  readonly #effects: HoldEffects;

  constructor(clock: { readonly tick: number }, effects: HoldEffects) {
    this.#clock = clock;
    this.#effects = effects;
  }

  /** Arms the next start, or sets what is left of a running hold. */
  ask(ticks: number): void {
    if (this.#since === undefined) this.armed = ticks;
    else this.remaining = Math.max(0, Math.min(ticks, this.#since + maxHoldTicks - this.#clock.tick));
  }

  /** A running hold ends with this tick. Says whether there was anything to cancel. */
  cancel(): boolean {
    const had = this.armed + this.remaining > 0;
    this.armed = this.remaining = 0;
    return had;
  }

  /** The level's script is about to start a turn. Says whether that must wait; of several, one is made up for. */
  defersStart(): boolean {
    if (this.#since !== undefined) return true;
    if (this.armed === 0) return false;
    this.#since = this.#clock.tick;
    this.remaining = this.armed;
    this.armed = 0;
    this.#effects.begin(this.remaining);
    return true;
  }

  /** After all else in a tick. */
  step(): void {
    if (this.#since === undefined) return;
    if (this.remaining > 0 && --this.remaining > 0) return;
    const held = this.#clock.tick - this.#since;
    this.#since = undefined;
    this.#finished++;
    this.#effects.end(held);
  }

  feed(hash: Hash64): void {
    hash.u32(this.armed).u32(this.remaining).u32(this.#finished);
    if (this.#since !== undefined) hash.u32(this.#since);
  }
}
