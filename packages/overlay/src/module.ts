import { type Commands, defineModule, type FileLog, Unavailable, type ValuesOf } from "@melange/core";
import type { Frames } from "@melange/engine";
import { windowSize } from "@melange/gl";
import { describeChord, type Input, parseChord } from "@melange/input";
import type { Namespace } from "@melange/sandbox";
import { Display } from "./display.ts";
import type { Toast } from "./portable/entries.ts";
import { logViewer } from "./portable/log-viewer.ts";
import type { Overlay } from "./portable/overlay.ts";
import { overlaySettings } from "./portable/settings.ts";
import { Toasts } from "./portable/toasts.ts";
import { uiNamespace } from "./portable/ui-namespace.ts";
import { overlayVerbs } from "./verbs.ts";

interface Needs {
  readonly frames: Frames;
  readonly commands: Commands;
  readonly logs: FileLog;
  readonly input: Input;
  /** Whether the Input module runs. */
  readonly hasInput: boolean;
  readonly overlay: Overlay;
  readonly layoutFile: string;
  showToast(toast: Toast): Disposable;
}

/** A longer frame is a stall, which should not use up a toast's time. */
const longestFrameSeconds = 0.25;

const asShown = (keys: string): string => keys && describeChord(parseChord(keys));

export const overlayModule = defineModule<Needs, ValuesOf<typeof overlaySettings>>({
  name: "Overlay",
  settings: overlaySettings,
  start({ frames, commands, logs, input, hasInput, overlay, layoutFile, showToast, settings, log, owned }) {
    if (!hasInput) throw new Unavailable("Input is off, so nothing could work it");
    const toasts = owned.use(new Toasts(overlay, showToast));
    const keys = { toggle: asShown(settings.ToggleKey), passthrough: asShown(settings.PassthroughKey) };
    let display: Display | undefined;
    let visible = false;
    let lastFrameAt: number | undefined;
    const needDisplay = (): Display => {
      display ??= owned.use(new Display({ overlay, input, log, layoutFile, zoom: settings.Scale, keys }));
      return display;
    };

    const follow = (): void => {
      const wasVisible = visible;
      visible = overlay.mode !== "hidden" || overlay.dialogs.size > 0;
      if (visible) needDisplay();
      if (overlay.mode === "hidden") overlay.menuBarHeight = 0;
      input.capture(overlay.mode === "shown" || overlay.dialogs.size > 0);
      if (wasVisible && !visible) display?.rest();
    };
    owned.defer(() => input.capture(false));
    owned.use(overlay.onChange.on(follow));
    follow();

    const toggle = (): void => {
      overlay.mode = overlay.mode === "hidden" ? "shown" : "hidden";
    };
    owned.use(overlay.hotkey(keys.toggle, toggle));
    owned.use(input.onPadChord.on(toggle));
    owned.use(
      overlay.hotkey(keys.passthrough, () => {
        overlay.mode = overlay.mode === "passthrough" ? "shown" : "passthrough";
      }),
    );

    owned.use(
      frames.onDraw.on(() => {
        if (!visible && toasts.idle) {
          lastFrameAt = undefined;
          return;
        }
        const now = performance.now();
        const seconds = Math.min((now - (lastFrameAt ?? now)) / 1000, longestFrameSeconds);
        lastFrameAt = now;
        toasts.advance(seconds);
        if (visible) needDisplay().frame(windowSize(frames.deviceContext), seconds);
      }),
    );
    owned.use(overlay.panel(logViewer((seq) => logs.recordsAfter(seq))));
    for (const verb of overlayVerbs(overlay, input, () => (visible ? needDisplay().locate() : []))) {
      owned.use(commands.register(verb));
    }
  },
});

/** Apart from the Overlay module, so that mods that add panels still load with the overlay off. */
export const modUi = defineModule<{ input: Input; overlay: Overlay; addNamespace(namespace: Namespace): Disposable }>({
  name: "ModUi",
  doc: "Lets mods add panels, menu items and hotkeys.",
  start({ input, overlay, addNamespace, owned }) {
    owned.use(addNamespace(uiNamespace(overlay, input.hotkeys)));
  },
});
