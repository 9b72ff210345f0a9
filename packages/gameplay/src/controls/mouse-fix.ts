import { defineModule, defineSettings, setting, type ValuesOf } from "@melange/core";
import {
  type Engine,
  menuCursorClass,
  mouseFixSites,
  moveCursor,
  requireKnownBuild,
  resyncMouse,
} from "@melange/engine";
import type { Input } from "@melange/input";
import { checkSite, hookFunction, memory } from "@melange/native";
import { confineCursor, freeCursor, isInFront } from "./desktop.ts";

const mouseFixSettings = defineSettings("MouseFix", "Stops the cursor of the menus from stuttering.", {
  Clip: setting.bool(true, "Keep the mouse inside the window while a menu's cursor is shown."),
  Probe: setting.bool(false, "Log each change in what the fix does."),
});

const quietMilliseconds = 500;

export const mouseFix = defineModule<Engine & { input: Input }, ValuesOf<typeof mouseFixSettings>>({
  name: "MouseFix",
  settings: mouseFixSettings,
  enabledByDefault: false,
  start({ build, frames, input, settings, log, owned }) {
    requireKnownBuild(build);
    for (const site of Object.values(mouseFixSites)) checkSite(site);
    let confinedAt: number | undefined;
    let lastGate = "";

    function release(): void {
      if (confinedAt !== undefined) freeCursor();
      confinedAt = undefined;
    }

    function confine(): void {
      // Each time, because Windows drops the clip whenever the active window changes.
      confineCursor(input.window);
      confinedAt = performance.now();
    }

    function report(gate: string): void {
      const cursors = (memory.u32(menuCursorClass.countAboveFlags) >> 4) & 0xffff;
      if (gate !== lastGate) log.info(`The re-centre ${gate}. Menu cursors: ${cursors}.`);
      lastGate = gate;
    }

    owned.defer(release);
    owned.use(
      input.onCapture.on((captured) => {
        // At once, since a mouse that is moving is heard before the next re-centre.
        if (!captured) resyncMouse(input.window);
      }),
    );
    owned.use(
      hookFunction(moveCursor, {
        onEnter(call) {
          const { captured, window } = input;
          const inMenu = memory.u32(menuCursorClass.firstInstance) !== 0;
          if (inMenu && !captured && settings.Clip && isInFront(window)) confine();
          else release();
          if (inMenu || captured) call.skip(0);
          if (settings.Probe)
            report(captured ? "is skipped for the overlay" : inMenu ? "is skipped for a menu" : "runs");
        },
      }),
    );
    // The game stops calling when it loses the focus.
    owned.use(
      frames.onUpdate.on(() => {
        if (confinedAt === undefined) return;
        if (!isInFront(input.window) || performance.now() - confinedAt > quietMilliseconds) release();
      }),
    );
  },
});
