import {
  CommandError,
  type Commands,
  defineCommand,
  defineModule,
  defineSettings,
  setting,
  Unavailable,
  type ValuesOf,
} from "@melange/core";
import { type Engine, rendererSites, requireKnownBuild } from "@melange/engine";
import { checkSite, HookError } from "@melange/native";
import { describeGpuTime, regions } from "./gpu-view.ts";
import { placeStages, stageIds } from "./portable/stage.ts";
import type { Stages } from "./stages.ts";

const mirageSettings = defineSettings("Mirage", "Lets mods and effects draw inside the game's own frame.", {
  GpuTimers: setting.bool(true, "Times the frame and each stage on the GPU, while a panel or a verb asks."),
  StageIds: stageIds,
});

/** Long enough for a timestamp to come back, and for a stale one to be dropped. */
const framesToTime = 10;

interface Needs extends Pick<Engine, "build" | "frames"> {
  readonly commands: Commands;
  readonly stages: Stages;
}

/** Connects `stages` to the game. Start it before the modules that draw. */
export const mirage = defineModule<Needs, ValuesOf<typeof mirageSettings>>({
  name: "Mirage",
  settings: mirageSettings,
  start({ build, frames, commands, stages, settings, log, owned }) {
    requireKnownBuild(build);
    try {
      for (const site of Object.values(rendererSites)) checkSite(site);
    } catch (error) {
      throw error instanceof HookError ? new Unavailable(error.message) : error;
    }
    const { slots, mistake } = placeStages(settings.StageIds);
    if (mistake !== undefined) {
      log.warn(`[Mirage] StageIds is ignored: "${mistake}" is not a stage and a slot, such as World=pre44.`);
    }
    owned.use(stages.connect(slots));
    stages.gpu.allowed = settings.GpuTimers;
    owned.defer(() => {
      stages.gpu.allowed = false;
    });

    const gpuTimes = defineCommand({
      name: "gltrace.gpu",
      summary: "Logs and gives the GPU's milliseconds for the frame and each stage.",
      async run() {
        if (!settings.GpuTimers) throw new CommandError("GPU timers are off. Set GpuTimers=1 under [Mirage].");
        stages.gpu.read("Swap");
        for (let frame = 0; frame < framesToTime; frame++) await new Promise<void>((done) => frames.onNextUpdate(done));
        log.info(`GPU timers: ${regions.map((region) => describeGpuTime(stages, region)).join(", ")}`);
        return Object.fromEntries(regions.map((region) => [region, stages.gpu.read(region) ?? null]));
      },
    });
    owned.use(commands.register(gpuTimes));
  },
});
