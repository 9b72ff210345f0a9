import { defineSettings, setting, type ValuesOf } from "@melange/core";

export const logExportSettings = defineSettings("LogExport", "Puts the logs into one zip for a bug report.", {
  Hotkey: setting.text("Ctrl+Shift+F11", "Exports the last game's logs to the Desktop; none for no key."),
  Sessions: setting.int(3, 'How many runs\' logs "Save logs as" takes.', { min: 1 }),
  IncludeDumps: setting.bool(true, "Adds up to 3 crash and hang dumps. They cannot be redacted."),
  IncludeFullDumps: setting.bool(false, "Also those that hold all of the game's memory."),
  RedactUserPaths: setting.bool(true, "Hides the user's and computer's names. SteamIDs and IP addresses always are."),
});

export type LogExportSettings = ValuesOf<typeof logExportSettings>;
