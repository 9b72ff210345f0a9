import { defineSettings, setting, type ValuesOf } from "@melange/core";

const frame = { min: 0, max: 2 ** 31 };

export const diagnosticsSettings = defineSettings("Diagnostics", "Reports and minidumps of crashes and hangs.", {
  HangSeconds: setting.int(8, "Seconds without a frame that count as a hang. 0 turns the watchdog off.", {
    min: 0,
    max: 3600,
  }),
  FullMemoryDumps: setting.bool(false, "Dumps hold all the game's memory: up to 2 GB, private data included."),
  SnapshotHotkey: setting.bool(true, "Ctrl+Shift+F12 writes a report and a dump, even while the game is frozen."),
  SelfTestCrashAtFrame: setting.int(0, "Crashes the game on purpose at this frame. 0 is never.", frame),
  SelfTestCrashKind: setting.int(
    0,
    "How: 0 access violation, 1 one in an exception handler, 2 abort, 3 exception on a thread, 4 pure virtual call, " +
      "5 out of memory, which the game survives.",
    { min: 0, max: 5 },
  ),
  SelfTestHangAtFrame: setting.int(0, "Freezes the game at this frame until that is reported. 0 is never.", frame),
});

export type DiagnosticsSettings = ValuesOf<typeof diagnosticsSettings>;
