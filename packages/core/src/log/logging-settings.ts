import { defineSettings, setting, type ValuesOf } from "../settings/declare.ts";
import { type Level, levels } from "./logger.ts";

export const loggingSettings = defineSettings("Logging", "The logs of each run of the game.", {
  Enabled: setting.bool(true, "Whether events.jsonl is written. Melange.log always is."),
  Dir: setting.text("", "Where each run's log folder goes. Empty means Documents\\Melange\\logs."),
  Levels: setting.list(
    ["*:info", "event:info", "engine:info"],
    "The lowest level logged, as category:level, with * for the rest. Levels: trace, debug, info, warn, error, fatal.",
  ),
  MaxFileMB: setting.int(32, "The size at which events.jsonl continues in a new file.", { min: 1 }),
  MaxSessions: setting.int(20, "How many runs' log folders are kept, this one included.", { min: 1 }),
  MaxTotalMB: setting.int(512, "The size of all log folders together. The oldest go first.", { min: 1 }),
  TailLines: setting.int(5000, "How many records stay in memory to be searched.", { min: 0 }),
  EventDeny: setting.list(
    [
      "Camera.HasUpdated",
      "Land.CheckVoxel",
      "HeldAccessory.Hide",
      "Acting.Trigger",
      "AI.IssueWormCommand",
      "Input.SomeInputFrom",
      "Particle.DelGraphicalEmitter",
      "sys:0x1004",
    ],
    "Engine messages that are not logged.",
  ),
  EventAllow: setting.list([], "Engine messages that are logged even if EventDeny names them."),
  AllowCrashTest: setting.bool(false, "Permits the crash test verbs."),
});

export type LoggingSettings = ValuesOf<typeof loggingSettings>;

/** Reads `Levels`. A level alone stands for `*`; an unknown one reads as `info`. */
export function parseLevels(entries: readonly string[]): { lowest(category: string): Level; unknown: string[] } {
  const byCategory = new Map<string, Level>();
  const unknown: string[] = [];
  for (const entry of entries) {
    const colon = entry.lastIndexOf(":");
    const name = entry.slice(colon + 1).trim();
    const level = levels.find((known) => known === name.toLowerCase());
    if (!level) unknown.push(entry);
    byCategory.set(colon < 0 ? "*" : entry.slice(0, colon).trim().toLowerCase(), level ?? "info");
  }
  return { lowest: (category) => byCategory.get(category.toLowerCase()) ?? byCategory.get("*") ?? "info", unknown };
}
