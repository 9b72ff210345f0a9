import { defineModule, defineSettings, setting, Unavailable, type ValuesOf } from "@melange/core";
import { type Frames, frameLimiter, requireKnownBuild, stockFrameMilliseconds } from "@melange/engine";
import { memory } from "@melange/native";
import { patchLimiter } from "./limiter.ts";
import { LiveSwitch } from "./live-switch.ts";
import type { PacingNeeds } from "./needs.ts";
import { Vsync } from "./vsync.ts";

const section = defineSettings("SmoothSixty", "Lets vsync pace the game in place of its frame limiter.", {
  On: setting.bool(false, "Whether Smooth 60 is on. Game > Smooth 60 in the overlay sets this."),
});

function paceByVsync(frames: Frames): Disposable {
  const interval = memory.u8(frameLimiter.limit.address);
  if (interval !== stockFrameMilliseconds) {
    throw new Unavailable(
      `the frame interval is set to ${interval} ms. Put IntervalMs in Melange.ini, or FrameInterval in ` +
        `WUM.Patch.ini, back to ${stockFrameMilliseconds}`,
    );
  }
  using changes = new DisposableStack();
  // First, since without vsync nothing would hold the game back.
  const vsync = changes.use(new Vsync());
  changes.use(patchLimiter(1));
  changes.use(frames.onUpdate.on(() => vsync.hold()));
  return changes.move();
}

/** Start it after `frameInterval`, whose setting comes first. */
export const smoothSixty = defineModule<PacingNeeds, ValuesOf<typeof section>>({
  name: "SmoothSixty",
  settings: section,
  start({ build, frames, ini, commands, overlay, settings, log, owned }) {
    requireKnownBuild(build);
    const smooth = owned.use(
      new LiveSwitch(
        {
          label: "Smooth 60",
          verb: "pacing.smooth",
          turnOn: () => paceByVsync(frames),
          save: (on) => ini.set(section, "On", on),
        },
        { overlay, commands, log },
      ),
    );
    owned.use(ini.follow(section, "On", (on) => smooth.follow(on)));
    if (settings.On) owned.use(frames.onNextUpdate(() => smooth.restore()));
  },
});
