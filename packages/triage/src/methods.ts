import { declareChannels, declareMethods, shape } from "@melange/core";
import { boolean, integer, maxValue, minValue, number, object, optional, picklist, pipe } from "valibot";

export interface NamedMod {
  readonly id: string;
  readonly name: string;
}

export interface CrashOffer {
  /** What happened, and why the suspect is one. */
  readonly text: string;
  readonly suspect: NamedMod | null;
}

export interface SearchStatus {
  /** From 1. */
  readonly round: number;
  /** About how many more answers a single broken mod takes, this round's included. */
  readonly roundsLeft: number;
  /** The mods that are in use in this round. */
  readonly trying: readonly NamedMod[];
  readonly total: number;
  /** The game must be started anew before this round can be answered. */
  readonly needsRestart: boolean;
  /** Once it is over: the mods that together cause the problem, and that in a sentence. */
  readonly result: { readonly culprits: readonly NamedMod[]; readonly text: string } | null;
}

export interface TriageStatus {
  readonly crash: CrashOffer | null;
  readonly safeMode: boolean;
  readonly search: SearchStatus | null;
  /** Why none of this can be saved, if so. */
  readonly trouble: string;
}

export interface ModCost extends NamedMod {
  /** On the game's thread, in its scripts. */
  readonly meanMs: number;
  readonly worstMs: number;
  /** Of its post-processing effects; null if it has none that could be timed. */
  readonly gpuMs: number | null;
  /** Its scripts' memory and its textures. */
  readonly bytes: number;
  /** Shapes and sprites in the last frame. */
  readonly draws: number;
  readonly verdict: "slow" | "stutters" | "fine";
}

export interface CostReport {
  readonly frames: number;
  /** The most costly first. */
  readonly mods: readonly ModCost[];
  readonly verdict: string;
}

export const crashChoices = ["without-suspect", "without-mods", "search", "carry-on"] as const;
export type CrashChoice = (typeof crashChoices)[number];

const change = { result: shape<TriageStatus>(), changes: true, heavy: true } as const;

export const triageMethods = declareMethods({
  "triage.status": {
    summary: "The last crash, safe mode and the search for a broken mod.",
    result: shape<TriageStatus>(),
    changes: false,
  },
  "triage.afterCrash": {
    summary: "Answers the offer that follows a crash.",
    params: object({ choice: picklist(crashChoices) }),
    words: ["choice"],
    ...change,
  },
  "triage.safeMode": {
    summary: "Goes without all mods, or ends that. No switch is changed.",
    params: object({ on: boolean() }),
    words: ["on"],
    ...change,
  },
  "triage.search": { summary: "Starts the search for a broken mod, among those that are on.", ...change },
  "triage.answer": {
    summary: "Says whether the problem is there in this round of the search.",
    params: object({ broken: boolean() }),
    words: ["broken"],
    ...change,
  },
  "triage.undo": { summary: "Takes the last answer back.", ...change },
  "triage.finish": {
    summary: "Ends the search, and can switch off the mod that it found.",
    params: object({ switchOff: optional(boolean(), false) }),
    words: ["switchOff"],
    ...change,
  },
});

export const triageChannels = declareChannels({
  triage: { summary: "As `triage.status`, after each change.", payload: shape<TriageStatus>(), overflow: "latest" },
});

export const costMethods = declareMethods({
  "mods.cost": {
    summary: "Measures what each mod costs, over the next frames.",
    params: object({ frames: optional(pipe(number(), integer(), minValue(1), maxValue(600)), 120) }),
    words: ["frames"],
    result: shape<CostReport>(),
    changes: false,
  },
});

export const costChannels = declareChannels({
  cost: { summary: "What each mod has cost lately, twice a second.", payload: shape<CostReport>(), overflow: "latest" },
});
