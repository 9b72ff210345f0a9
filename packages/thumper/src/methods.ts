import { declareChannels, declareMethods, shape } from "@melange/core";
import { boolean, object, optional, string } from "valibot";
import type { ModRow } from "./mod.ts";
import type { ModsView } from "./thumper.ts";

export interface ListedMod extends ModRow {
  /** Only in the game, for a mod whose script has been started. */
  readonly sandbox?: {
    readonly loaded: boolean;
    readonly error: string;
    readonly callbacks?: number;
    readonly disabledCallbacks?: number;
    readonly faults?: number;
    readonly bytes?: number;
  };
}

export const modMethods = declareMethods({
  "mods.list": { summary: "The mods, with their state.", result: shape<ListedMod[]>(), changes: false },
  "mods.setEnabled": {
    summary: "Switches a mod on or off.",
    params: object({ id: string(), on: boolean() }),
    words: ["id", "on"],
    result: shape<ListedMod>(),
    changes: true,
    heavy: true,
  },
  "mods.revokeDeepDesert": {
    summary: "Takes Deep Desert from a mod.",
    params: object({ id: string() }),
    words: ["id"],
    result: shape<ListedMod>(),
    changes: true,
    heavy: true,
  },
  "mods.view": {
    summary: "Whether local mods are shown, and the notices about mods that were set aside.",
    result: shape<ModsView>(),
    changes: false,
  },
  "mods.setShowLocal": {
    summary: "Shows or hides the local mods that are off.",
    params: object({ on: boolean() }),
    words: ["on"],
    result: shape<ModsView>(),
    changes: true,
    heavy: true,
  },
  "mods.dismissNotice": {
    summary: "Dismisses one notice, or all.",
    params: object({ key: optional(string()) }),
    words: ["key"],
    result: shape<ModsView>(),
    changes: true,
    heavy: true,
  },
});

export const modChannels = declareChannels({
  mods: { summary: "The mods, on subscribing and after a change.", payload: shape<ListedMod[]>(), overflow: "latest" },
});
