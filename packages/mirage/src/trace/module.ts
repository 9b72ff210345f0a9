import { basename, join } from "node:path";
import { type Channels, CommandError, defineModule, type FileLog, type Logger, type ValuesOf } from "@melange/core";
import type { Jobs } from "@melange/core/jobs";
import type { Engine } from "@melange/engine";
import { host } from "@melange/native";
import type { Overlay } from "@melange/overlay/portable";
import { Captures } from "../capture/captures.ts";
import { captureFolder } from "../capture/folder.ts";
import type { CaptureStatus } from "../capture/format.ts";
import { offerCaptures } from "../capture/offer.ts";
import { capturePrograms } from "../capture/programs.ts";
import { TextureDumper } from "../capture/texture-dumper.ts";
import { offerGpuReport, type ReportNeeds } from "../compat/offer.ts";
import type { GlHub } from "../hub/index.ts";
import type { Stages } from "../stages/index.ts";
import { FrameStats } from "./frame-stats.ts";
import { TracePanel } from "./panel.ts";
import { traceSettings } from "./settings.ts";
import { Tracer } from "./tracer.ts";
import { type TraceParts, texturesPerDump, traceVerbs } from "./verbs.ts";

export interface TraceNeeds extends Engine, ReportNeeds {
  readonly logs: FileLog;
  readonly channels: Channels;
  /** Lets Oasis's clients fetch the captures in this folder. */
  serveCaptures(folder: string): Disposable;
  readonly jobs: Jobs;
  readonly hub: GlHub;
  readonly stages: Stages;
}

/** Runs `action`, and tells of a refusal. */
function attempt(action: () => unknown, tell: (why: string) => void): void {
  try {
    action();
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    tell(error.message);
  }
}

function logOutcome({ state, path, error }: CaptureStatus, log: Logger): void {
  if (state === "done") log.info(`The capture is saved as ${path}.`);
  if (state === "failed") log.warn(`The capture failed: ${error}`);
}

function addMenu({ captures, dumper, dumpFilter }: TraceParts, overlay: Overlay, hotkey: string): Disposable[] {
  const tell = (title: string, text: string | undefined, kind: "info" | "warning" | "error"): void =>
    void overlay.toast({ title, text, kind });
  const tellOutcome = ({ path, error }: CaptureStatus): void =>
    error === undefined ? tell("Frame captured", path, "info") : tell("The capture failed", error, "error");
  const dump = (): void => {
    dumper.start(texturesPerDump, dumpFilter);
    tell("Dumping textures", `They are saved in ${dumper.status.folder} as the game loads them.`, "info");
  };
  return [
    overlay.menuItem({
      path: "Mirage/Capture GL frame",
      hotkey,
      run: () =>
        attempt(
          () => captures.request().then(tellOutcome),
          (why) => tell("No capture", why, "warning"),
        ),
    }),
    overlay.menuItem({
      path: `Mirage/Dump next ${texturesPerDump} textures`,
      run: () => attempt(dump, (why) => tell("No texture dump", why, "warning")),
    }),
  ];
}

/** Start it before the game makes its context. */
export const mirageTrace = defineModule<TraceNeeds, ValuesOf<typeof traceSettings>>({
  name: "MirageTrace",
  settings: traceSettings,
  start(needs) {
    const { build, frames, scenes, commands, overlay, hub, stages, compat, jobs, logs, settings, log, owned } = needs;
    offerGpuReport(needs, log, owned);

    const tracer = owned.use(new Tracer(hub, needs, settings.Mode !== "off", settings.RingLog2));
    if (tracer.hooked) tracer.mode = "count";
    attempt(() => Object.assign(tracer, { mode: settings.Mode }), log.warn);

    const home = join(host.documentsFolder, "Melange");
    const session = basename(logs.sessionFolder ?? `pid${process.pid}`);
    const dumper = owned.use(new TextureDumper(join(home, "textures", session), { build, jobs, log }));
    attempt(() => dumper.start(settings.TexDumpAtStart, settings.TexDumpFilter), log.warn);

    const scene: TraceParts["scene"] = {
      label: undefined,
      current: () => scene.label ?? (scenes.current === "match" ? "match" : "menu"),
    };
    const folder = captureFolder(settings.CaptureDir, host.gameFolder, host.documentsFolder);
    const captures = new Captures(folder, {
      ...{ build, frames, tracer, stages, jobs },
      scene: scene.current,
      programs: () => capturePrograms(build, compat),
      textureName: (texture) => dumper.nameOf(texture),
    });
    owned.use(captures);
    owned.use(captures.onChange.on((status) => logOutcome(status, log)));

    const stats = owned.use(new FrameStats(hub, frames));
    const parts = { tracer, stats, captures, dumper, scene, dumpFilter: settings.TexDumpFilter };
    for (const command of traceVerbs(parts, log)) owned.use(commands.register(command));
    offerCaptures(captures, needs, owned);
    owned.use(needs.serveCaptures(folder));
    for (const item of addMenu(parts, overlay, settings.CaptureHotkey)) owned.use(item);
    owned.use(overlay.panel(new TracePanel(parts, stages)));
  },
});
