import { join } from "node:path";
import { type Channels, type Commands, defineModule, defineSettings, setting, type ValuesOf } from "@melange/core";
import type { Overlay } from "@melange/overlay/portable";
import type { Thumper } from "@melange/thumper";
import { crashDialog } from "./overlay/crash-dialog.ts";
import { drawSearch } from "./overlay/search-panel.ts";
import { serveTriage } from "./serve.ts";
import { Triage } from "./triage.ts";

const settings = defineSettings("Triage", "Helps to find the mod that crashes or breaks the game.", {
  SafeMode: setting.bool(true, "After a crash, names the likely mod and offers to go without it, or without all."),
});

interface Needs {
  readonly documentsFolder: string;
  readonly thumper: Thumper;
  readonly overlay: Overlay;
  readonly commands: Commands;
  readonly channels: Channels;
  readonly frames: { onNextUpdate(listener: () => void): Disposable };
}

const panelPath = "Thumper > Troubleshoot";

/** Start it before anything looks at the mods. */
export const triageModule = defineModule<Needs, ValuesOf<typeof settings>>({
  name: "Triage",
  settings,
  start({ documentsFolder, thumper, overlay, commands, channels, frames, settings, log, owned }) {
    const triage = new Triage({
      folder: join(documentsFolder, "Melange"),
      thumper,
      log,
      offersAfterCrash: settings.SafeMode,
    });
    const crashHasAnswered = triage.read();
    const served = serveTriage(() => triage, thumper);
    for (const command of served.commands) owned.use(commands.register(command));
    for (const channel of served.channels) owned.use(channels.register(channel));
    const panel = owned.use(
      overlay.panel({
        id: "thumper.triage",
        title: "Thumper/Troubleshoot",
        size: [34, 22],
        draw: (ui) => drawSearch(ui, triage),
      }),
    );

    function greet(): void {
      triage.dropCrashWithoutMods();
      const { crash, safeMode, search } = triage.status;
      if (crash) {
        log.warn(crash.text, { mod: crash.suspect?.id });
        const dialog = owned.use(overlay.dialog(crashDialog(crash, triage, () => panel.show())));
        owned.use(triage.onChange.on(() => triage.status.crash || dialog[Symbol.dispose]()));
      }
      if (safeMode)
        overlay.toast({ title: "Safe mode: no mods are in use", text: `End it under ${panelPath}.`, kind: "warning" });
      if (crashHasAnswered)
        overlay.toast({
          title: "The game went down in the last round",
          text: "That counts as the problem being there.",
        });
      if (search) overlay.toast({ title: "The search for a broken mod goes on", text: `Answer under ${panelPath}.` });
      // Thumper closes before this module does.
      owned.use(thumper.onClose.on(() => triage.noteGoodRun()));
    }
    owned.use(frames.onNextUpdate(() => thumper.isOpen && greet()));
  },
});
