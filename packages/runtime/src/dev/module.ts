import { defineModule, defineSettings, setting, type ValuesOf } from "@melange/core";
import { pauseWatchdog } from "@melange/diagnostics";
import type { Overlay } from "@melange/overlay/portable";
import { codeFrame } from "@melange/sandbox";
import type { ModHost } from "../mods.ts";

const settings = defineSettings("Dev", 'For mod authors. "melange dev" sets these for its own run.', {
  Mod: setting.text(
    "",
    "The id of the mod being written. Its errors stay on screen, and its Deep Desert grant outlasts edits.",
  ),
  InspectPort: setting.int(0, "Lets a debugger on this PC attach at this port, and so control the game. 0 is off.", {
    min: 0,
    max: 65_535,
  }),
});

type Needs = ModHost & { readonly overlay: Overlay };

function showErrors({ thumper, sandbox, overlay }: Needs, id: string): Disposable {
  const owned = new DisposableStack();
  let shown: Disposable | undefined;
  const show = (failed: string, message: string | undefined): void => {
    if (failed !== id) return;
    shown?.[Symbol.dispose]();
    const text = message && `${message.slice(0, 400)}\n${codeFrame(thumper.get(id).dir, message, 1)}`.trim();
    const seconds = Number.POSITIVE_INFINITY;
    shown = text ? overlay.toast({ title: "Save a fix to reload", text, kind: "error", seconds }) : undefined;
  };
  owned.use(sandbox.faulted.on(show));
  owned.use(sandbox.statusChanged.on((changed, { error }) => show(changed, error)));
  owned.defer(() => shown?.[Symbol.dispose]());
  return owned;
}

/** Start it before the mods. */
export const dev = defineModule<Needs, ValuesOf<typeof settings>>({
  name: "Dev",
  settings,
  start(needs) {
    const { thumper, sandbox, settings, log, owned } = needs;
    const id = settings.Mod.toLowerCase();
    if (id) {
      thumper.underDevelopment = id;
      owned.use(showErrors(needs, id));
    }
    if (settings.InspectPort === 0) return;
    const inspector = process.getBuiltinModule("node:inspector");
    inspector.open(settings.InspectPort, "127.0.0.1");
    const url = inspector.url();
    if (!url) {
      log.error(`No debugger can attach, since port ${settings.InspectPort} is taken. Choose another.`, { mod: id });
      return;
    }
    // A breakpoint stops the game's thread, which is neither a hang nor an endless loop.
    sandbox.prepareForDebugger();
    owned.use(pauseWatchdog());
    log.warn(`A debugger can attach at ${url}`, { mod: id });
  },
});
