import { defineModule, defineSettings, disposable, setting, Unavailable, type ValuesOf } from "@melange/core";
import { requireKnownBuild, stockFrameMilliseconds } from "@melange/engine";
import { win32 } from "@melange/native";
import { patchLimiter } from "./limiter.ts";
import { LiveSwitch } from "./live-switch.ts";
import type { PacingNeeds } from "./needs.ts";

const section = defineSettings("FrameInterval", "The game's frame limiter.", {
  IntervalMs: setting.int(stockFrameMilliseconds, "The shortest frame, in milliseconds. 16 is about 60 a second.", {
    min: 1,
    max: 100,
  }),
  ClassicTiming: setting.bool(false, "Asks Windows for a 1 ms timer, which steadies the pace on some systems."),
});

const timeBeginPeriod = win32<[number], number>("winmm", "uint32_t __stdcall timeBeginPeriod(uint32_t)");
const timeEndPeriod = win32<[number], number>("winmm", "uint32_t __stdcall timeEndPeriod(uint32_t)");

/** The limiter sleeps, and without this wakes only every 15.6 ms. */
function useFineTimer(): Disposable {
  if (timeBeginPeriod(1) !== 0) throw new Unavailable("Windows has no 1 ms timer to give");
  return disposable(() => timeEndPeriod(1));
}

export const frameInterval = defineModule<PacingNeeds, ValuesOf<typeof section>>({
  name: "FrameInterval",
  settings: section,
  start({ build, frames, ini, commands, overlay, settings, log, owned }) {
    const classicTiming = owned.use(
      new LiveSwitch(
        {
          label: "Classic timing",
          verb: "pacing.classic",
          turnOn: useFineTimer,
          save: (on) => ini.set(section, "ClassicTiming", on),
        },
        { overlay, commands, log },
      ),
    );
    owned.use(ini.follow(section, "ClassicTiming", (on) => classicTiming.follow(on)));

    function useInterval(milliseconds: number): void {
      try {
        requireKnownBuild(build);
        owned.use(patchLimiter(milliseconds));
        log.info(`A frame takes at least ${milliseconds} ms.`);
      } catch (error) {
        if (!(error instanceof Unavailable)) throw error;
        const text = `IntervalMs=${milliseconds} is not used, because ${error.message}.`;
        log.warn(text);
        overlay.toast({ title: "Frame interval", text, kind: "warning" });
      }
    }

    // By the first frame, WUMPatch has had its turn at the same bytes.
    owned.use(
      frames.onNextUpdate(() => {
        if (settings.IntervalMs !== stockFrameMilliseconds) useInterval(settings.IntervalMs);
        if (settings.ClassicTiming) classicTiming.restore();
      }),
    );
  },
});
