// What `melange:sim` needs of two other features.
import type { Signal } from "@melange/core";
import type { Hash64 } from "@melange/core/hash64";

/** One whose content is agreed. The last two give the reason if they are refused. */
export interface AgreedMatch {
  readonly seed: number;
  readonly online: boolean;
  send(name: string, value?: number | string): string | undefined;
  setData(id: string, value: number | string): string | undefined;
}

/** SimBridge's. */
export interface Matches {
  readonly onModsLoaded: { on(listener: (match: AgreedMatch) => void): Disposable };
  readonly onTick: Signal<[tick: number]>;
  readonly onEnd: Signal;
}

export interface TickHashes {
  readonly engine: string;
  readonly mods: string;
  readonly components: string[];
  readonly rngLogic: number;
  readonly inputs: number;
}

/** Wormsign's. */
export interface HashedTicks {
  readonly onTick: Signal<[tick: number]>;
  readonly contributors: { add(contributor: { name: string; feed(hash: Hash64, tick: number): void }): Disposable };
  hashesAt(tick: number): TickHashes | undefined;
}
