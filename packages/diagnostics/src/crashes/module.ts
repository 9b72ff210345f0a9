import { join } from "node:path";
import { type Commands, defineModule, type FileLog, loggingSettings, type Settings, Unavailable } from "@melange/core";
import type { Frames } from "@melange/engine";
import type { Overlay } from "@melange/overlay/portable";
import { crashAt, takeSnapshot } from "./controls.ts";
import { describeAddressSpace, shared, startReporter, word } from "./library.ts";
import { logFailedAllocations, runOutOfMemory } from "./out-of-memory.ts";
import { type DiagnosticsSettings, diagnosticsSettings } from "./settings.ts";
import { diagnosticsVerbs, noDumpAdvice } from "./verbs.ts";
import { WaitingLines } from "./waiting-lines.ts";

interface Needs {
  readonly commands: Commands;
  readonly frames: Frames;
  readonly ini: Settings;
  readonly logs: FileLog;
  readonly overlay: Overlay;
}

const outOfMemoryKind = 5;

async function snapshotFromMenu({ logs, overlay }: Needs): Promise<void> {
  logs.flush();
  const path = await takeSnapshot();
  overlay.toast(
    path ? { title: "Snapshot saved", text: path } : { title: "Snapshot", text: noDumpAdvice, kind: "warning" },
  );
}

/** The native part is never undone, since a game can crash until the moment it is gone. */
export const diagnostics = defineModule<Needs, DiagnosticsSettings>({
  name: "Diagnostics",
  settings: diagnosticsSettings,
  start(context) {
    const { commands, frames, ini, logs, overlay, settings, log, owned } = context;
    const { SelfTestCrashAtFrame: crashFrame, SelfTestCrashKind: kind, SelfTestHangAtFrame: hangFrame } = settings;
    shared[word.hangSeconds] = settings.HangSeconds;
    shared[word.fullDumps] = Number(settings.FullMemoryDumps);
    shared[word.hotkey] = Number(settings.SnapshotHotkey);
    shared[word.hangFrame] = hangFrame;
    const error = startReporter(logs.sessionFolder ? join(logs.sessionFolder, "events.jsonl") : "");
    if (error !== 0) throw new Unavailable(`its thread did not start (Win32 error ${error}). Restart the game`);
    // A crash on the way out is reported, but is no reason for safe mode.
    owned.defer(() => shared.fill(1, word.exiting));
    logs.mirrorTo(new WaitingLines());
    owned.use(logFailedAllocations(log));
    owned.use(frames.onNextUpdate(() => log.info(describeAddressSpace())));

    const undo = "Set it to 0 under [Diagnostics] in Melange.ini to stop that.";
    if (hangFrame) log.warn(`SelfTestHangAtFrame will freeze the game at frame ${hangFrame}. ${undo}`);
    if (crashFrame)
      log.warn(`SelfTestCrashAtFrame will cause a failure of kind ${kind} at frame ${crashFrame}. ${undo}`);
    if (kind !== outOfMemoryKind) crashAt(crashFrame, kind);
    else if (crashFrame) owned.use(frames.onUpdate.on((frame) => frame === crashFrame && runOutOfMemory()));

    const allowCrashTest = ini.read(loggingSettings).AllowCrashTest;
    for (const verb of diagnosticsVerbs({ frames, logs, log, allowCrashTest })) owned.use(commands.register(verb));
    // The reporter's thread watches the hotkey itself.
    const title = `Save a diagnostic snapshot${settings.SnapshotHotkey ? " (Ctrl+Shift+F12)" : ""}`;
    owned.use(overlay.menuItem({ path: ["File", title], run: () => snapshotFromMenu(context) }));
  },
});
