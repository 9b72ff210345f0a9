import { defineModule, defineSettings, type Logger, setting, type ValuesOf } from "@melange/core";
import {
  controlFunctions,
  controlSites,
  type Engine,
  InputService,
  inputFlags,
  inputServiceGlobal,
  logicalCameraGlobal,
  mappingTypes,
  requireKnownBuild,
} from "@melange/engine";
import { ControlGroups } from "@melange/engine/state";
import type { Input } from "@melange/input";
import { checkSite, hookFunction, memory, nativeFunction } from "@melange/native";
import { isGameInFront, readRawMotion, registerRawMouse } from "./desktop.ts";
import type { ControlsView } from "./input-namespace.ts";
import { Look } from "./look.ts";
import { SmoothMouse } from "./smooth-mouse.ts";

const controlsSettings = defineSettings(
  "Controls",
  "A steady mouse for looking and aiming, and mods' options for it.",
  {
    SmoothMouse: setting.bool(true, "Read the mouse as raw input, which takes the jitter out of looking and aiming."),
    Probe: setting.bool(false, "Log the game's invert flags and the raw mouse totals when they change."),
  },
);

function startSmoothing(input: Input, log: Logger, owned: DisposableStack): SmoothMouse {
  // Asking which window is in front takes two system calls, and a mouse can report 8,000 times a second.
  let inFront: boolean | undefined;
  const smooth = new SmoothMouse(
    {
      register: () => registerRawMouse(input.window),
      isExpected(): boolean {
        inFront ??= isGameInFront();
        return inFront && !input.captured;
      },
      now: () => performance.now(),
    },
    log,
  );
  const take = (x: number, y: number): void => smooth.add(x, y);
  if (input.window !== 0) smooth.register();
  owned.use(input.onWindow.on(() => smooth.register()));
  owned.use(input.onRawInput.on((wParam, lParam) => readRawMotion(wParam, lParam, take)));
  owned.use(input.onCapture.on(() => smooth.discard()));
  owned.use(
    hookFunction(controlFunctions.update, {
      onEnter(call) {
        inFront = undefined;
        if (!smooth.hasCounts || call.arg(0) !== memory.u32(inputServiceGlobal)) return;
        InputService.at(memory, call.arg(0)).flags |= inputFlags.motionWaiting;
      },
    }),
  );
  return smooth;
}

function probe(groups: ControlGroups, smooth: SmoothMouse | undefined, log: Logger): () => void {
  let last = "";
  return () => {
    const flags = groups.mappings(mappingTypes.motion).map(({ message, view }) => `${message} ${view.invertY}`);
    const line = `Invert flags: ${flags.join(", ")}. Raw totals: ${smooth?.total.x ?? 0}, ${smooth?.total.y ?? 0}.`;
    if (line !== last) log.info(line);
    last = line;
  };
}

/** Fills in `view` for as long as it runs. */
export const controls = defineModule<Engine & { input: Input; view: ControlsView }, ValuesOf<typeof controlsSettings>>({
  name: "Controls",
  settings: controlsSettings,
  start({ build, bus, frames, input, view, settings, log, owned }) {
    requireKnownBuild(build);
    for (const site of Object.values(controlSites)) checkSite(site);
    const groups = new ControlGroups(memory);
    view.groups = groups;
    view.smoothMouse = settings.SmoothMouse;
    owned.defer(() => {
      view.groups = undefined;
      view.smoothMouse = false;
    });

    function hookMouse(): void {
      const isBlimpView = nativeFunction(controlFunctions.isBlimpView);
      const look = new Look(groups, view.options, () => {
        const cameras = memory.u32(logicalCameraGlobal);
        return cameras !== 0 && isBlimpView(cameras);
      });
      owned.use(view.options.onChange.on(() => look.forgetFractions()));
      const smooth = settings.SmoothMouse ? startSmoothing(input, log, owned) : undefined;
      const flagsOffset = InputService.fields.flags?.offset ?? 0;
      owned.use(
        hookFunction(controlFunctions.flush, {
          onEnter(call) {
            if ((memory.u8(call.arg(0) + flagsOffset) & inputFlags.motionWaiting) === 0) return;
            smooth?.replace(InputService.at(memory, call.arg(0)));
            look.beginFlush();
          },
          onLeave: () => look.endFlush(),
        }),
      );
      owned.use(
        hookFunction(controlFunctions.post, {
          onEnter(call) {
            const motion = look.adjust(bus.names.nameOf(call.arg(1)), call.arg(2), call.arg(3));
            if (!motion) return;
            call.setArg(2, motion.x);
            call.setArg(3, motion.y);
          },
        }),
      );
      if (settings.Probe) owned.use(frames.onUpdate.on(probe(groups, smooth, log)));
    }

    const firstFrame = owned.use(
      frames.onUpdate.on(() => {
        firstFrame[Symbol.dispose]();
        hookMouse();
      }),
    );
  },
});
