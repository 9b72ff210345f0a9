// Wormsign in Oasis. Nothing here needs the game.
import { declareChannels, declareMethods, shape } from "@melange/core";
import { boolean, integer, maxValue, minValue, number, object, optional, pipe, string } from "valibot";
import type { Comparison } from "./portable/compare.ts";
import type { Detail } from "./portable/detail.ts";
import type { PeerStatus } from "./portable/exchange/peer.ts";
import type { FoundFile } from "./portable/folder.ts";
import type { FileInfo, TickInfo } from "./portable/inspect.ts";
import type { Divergence } from "./portable/records.ts";
import type { Replay } from "./portable/summary.ts";

export type { Difference, FieldPair, Pair } from "./portable/difference.ts";
export type { MatchInfo } from "./portable/inspect.ts";
export type { Timeline } from "./portable/timeline.ts";
export type { Comparison, FileInfo, FoundFile, PeerStatus, Replay, TickInfo };

export interface Play {
  readonly state: "idle" | "armed" | "loading" | "playing" | "paused" | "finished" | "diverged" | "failed";
  readonly tick: number;
  readonly ticks: number;
  readonly compared: number;
  readonly matched: number;
  readonly speed: number;
  /** Also while it is armed, loading or diverged. */
  readonly paused: boolean;
  readonly error: string;
}

export interface LiveTick {
  readonly tick: number;
  readonly engine: string;
  readonly mods: string;
  readonly c: readonly string[];
  readonly fpucw: number;
  readonly peers: readonly (PeerStatus & { readonly name: string })[];
}

const name = string();
const tick = pipe(number(), integer(), minValue(0));

/** These also answer with the game closed. */
export const libraryMethods = declareMethods({
  "wormsign.library": { summary: "The recorded matches, newest first.", result: shape<Replay[]>(), changes: false },
  "wormsign.info": {
    summary: "One recording of the library.",
    params: object({ name }),
    words: ["name"],
    result: shape<Replay>(),
    changes: false,
  },
  "wormsign.pin": {
    summary: "Keeps a recording from being deleted, or lets it go.",
    params: object({ name, on: boolean() }),
    words: ["name", "on"],
    result: shape<true>(),
    changes: true,
  },
  "wormsign.bundles": { summary: "The desync bundles, newest first.", result: shape<FoundFile[]>(), changes: false },
  "wormsign.inspect": {
    summary: "A recording or bundle in full: its match, its timeline and what differed.",
    params: object({ name }),
    words: ["name"],
    result: shape<FileInfo>(),
    changes: false,
  },
  "wormsign.at": {
    summary: "The hashes and fields of one tick of a recording or bundle.",
    params: object({ name, tick }),
    words: ["name", "tick"],
    result: shape<TickInfo>(),
    changes: false,
  },
  "wormsign.compare": {
    summary: "The first tick at which two recordings or bundles differ, and how.",
    params: object({ name, other: name }),
    words: ["name", "other"],
    result: shape<Comparison>(),
    changes: false,
  },
});

export const libraryChannels = declareChannels({
  "wormsign.library": {
    summary: "The recorded matches, on subscribing and after a change.",
    payload: shape<Replay[]>(),
    overflow: "latest",
  },
});

export const syncMethods = declareMethods({
  "wormsign.bundle": {
    summary: "The name of this run's latest desync bundle, or of that match's.",
    params: object({ serial: optional(number()) }),
    words: ["serial"],
    result: shape<{ readonly bundle: string }>(),
    changes: false,
  },
  "wormsign.peers": {
    summary: "How the exchange of hashes stands with each player of this online match, or of the last.",
    result: shape<LiveTick["peers"]>(),
    changes: false,
  },
});

export const syncChannels = declareChannels({
  "wormsign.tick": {
    summary: "The latest tick's hashes, and the exchange with each player.",
    filter: object({ hz: optional(pipe(number(), minValue(1), maxValue(10)), 5) }),
    payload: shape<LiveTick>(),
    overflow: "latest",
  },
  "wormsign.divergence": {
    summary: 'Each desync, once its bundle is written. `peer` is in hex here; `bundle` is "" if none could be saved.',
    payload: shape<Omit<Divergence, "detailLocal"> & { readonly bundle: string }>(),
    overflow: "oldest",
  },
});

export const playMethods = declareMethods({
  "wormsign.arm": {
    summary: "Has the next Quick Game replay a recording.",
    params: object({ name }),
    words: ["name"],
    result: shape<Play>(),
    changes: true,
  },
  "wormsign.control": {
    summary: "Disarms or pauses the replay, sets its speed, or runs it to a tick.",
    params: object({
      disarm: optional(boolean()),
      pause: optional(boolean()),
      speed: optional(number()),
      runTo: optional(tick),
    }),
    result: shape<Play>(),
    changes: true,
  },
  "wormsign.detail": {
    summary: "The fields behind the hash of one of this match's last 512 ticks.",
    params: object({ tick, serial: optional(number()) }),
    words: ["tick", "serial"],
    result: shape<{ readonly serial: number; readonly tick: number; readonly local: Detail }>(),
    changes: false,
  },
});

export const playChannels = declareChannels({
  "wormsign.play": {
    summary: "How the replay stands: on subscribing, after a change, and five times a second while it plays.",
    payload: shape<Play>(),
    overflow: "latest",
  },
});
