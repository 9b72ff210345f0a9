import { type PayloadOf, Signal } from "@melange/core";
import type { LiveTick, syncChannels } from "../methods.ts";

export type SavedDivergence = PayloadOf<(typeof syncChannels)["wormsign.divergence"]>;

/** What the parts that load on demand tell Oasis. */
export class SyncState {
  readonly saved: SavedDivergence[] = [];
  readonly onSaved: Signal<[SavedDivergence]> = new Signal();
  /** The bundles that have been given a name, written or not. */
  readonly names: Set<string> = new Set();
  peers: () => LiveTick["peers"] = () => [];
}
