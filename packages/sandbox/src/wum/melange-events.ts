import type { EventDeclaration } from "../api/declare.ts";
import { t } from "../api/types.ts";
import { settingValue } from "./config.ts";

/** The events that Melange itself posts. A feature declares its own with its namespace. */
export const melangeEvents: Readonly<Record<string, EventDeclaration>> = {
  "melange.frame": { doc: "Each frame, after the waiting events.", payload: t.record({ frame: t.integer }) },
  "melange.scene": {
    doc: "The scene has changed.",
    payload: t.record({ scene: t.choice("boot", "menu", "loading", "match") }),
  },
  "melange.match.start": { doc: "A match has started.", payload: t.record({ online: t.boolean }) },
  "melange.match.end": { doc: "The match is over." },
  "melange.mods.changed": { doc: "The list of mods has changed." },
  "melange.reload": { doc: "A mod was reloaded.", payload: t.record({ id: t.string }) },
  "melange.setting": {
    doc: "One of this mod's settings was changed, by the player or by `wum.config.set`. No other mod hears it.",
    payload: t.record({ key: t.string, value: settingValue }),
  },
};
