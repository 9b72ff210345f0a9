import { type CliCommand, parseArguments } from "../command.ts";
import { Failure } from "../failure.ts";
import type { Benchmark } from "./benchmark.ts";
import { musicHook, musicRebuild, schemeRebuild } from "./content.ts";
import { luaMod, sprites, spritesFrame, spritesWorst, tsMod } from "./drawing.ts";
import { brush, brushLarge, brushManyFrames } from "./editor.ts";
import { idleFrame, idleFramePaced, worstFrame } from "./frames.ts";
import { glCapture, glCaptureLarge, glCounted, glLogged } from "./gl-trace.ts";
import { fullscreenSwitch, textureSwitch } from "./graphics.ts";
import { busUnwatched, hook } from "./hooks.ts";
import { mapImport, mapImportLarge } from "./importers.ts";
import { launcherStart } from "./launcher.ts";
import { levelBuild, levelBuildLarge, levelLoad, levelLoadLarge, mapPacks, mapPacksLarge } from "./levels.ts";
import { logExport, logExportLarge, logExportStall } from "./log-export.ts";
import { meshBenchmarks } from "./meshes.ts";
import { audioFrame, gameStateLua, gameStateTs } from "./mod-api.ts";
import { addressSpaceFull, oasisCall, oasisCallLarge, oasisFlood, oasisFrame } from "./oasis.ts";
import { idleFrameOnline } from "./online.ts";
import { overlay, overlayFirstOpen, overlayLarge } from "./overlay.ts";
import { postFxFirstUse, postFxParams, postFxParamsTs, postFxSave, postFxStack } from "./postfx.ts";
import { reload, reloadLeak } from "./reload.ts";
import { replayFileBenchmarks } from "./replay-files.ts";
import { scan } from "./scan.ts";
import { installRelease } from "./setup.ts";
import { glslFeed, glslFeedLarge } from "./shaders.ts";
import { simTick, simTickLarge, simWorms } from "./sim.ts";
import { snapshot } from "./snapshot.ts";
import { addressSpaceIdle, boot } from "./start-up.ts";
import { storageSave, storageSaveFull } from "./storage.ts";
import { storeInstall, storeInstallLarge, storeInstallStall } from "./store.ts";
import { sunstone, sunstoneSkin } from "./sunstone.ts";
import { weaponsFrame, weaponsStart } from "./weapons.ts";
import { wormsignMemory, wormsignReplay, wormsignReplayLarge, wormsignTick } from "./wormsign.ts";
import { xom, xomGrowth, xomTweaks } from "./xom.ts";
import { measureYardstick } from "./yardstick.ts";

const benchmarks = new Map<string, Benchmark>([
  ["hook", hook],
  ["bus-unwatched", busUnwatched],
  ["idle-frame", idleFrame],
  ["idle-frame-paced", idleFramePaced],
  ["idle-frame-online", idleFrameOnline],
  ["ts-mod", tsMod],
  ["lua-mod", luaMod],
  ["sprites", sprites],
  ["sprites-worst", spritesWorst],
  ["sprites-frame", spritesFrame],
  ...meshBenchmarks,
  ["gl-counted", glCounted],
  ["gl-logged", glLogged],
  ["gl-capture", glCapture],
  ["gl-capture-large", glCaptureLarge],
  ["glsl-feed", glslFeed],
  ["glsl-feed-large", glslFeedLarge],
  ["sunstone", sunstone],
  ["sunstone-skin", sunstoneSkin],
  ["texture-switch", textureSwitch],
  ["fullscreen-switch", fullscreenSwitch],
  ["postfx-params", postFxParams],
  ["postfx-params-ts", postFxParamsTs],
  ["postfx-stack", postFxStack],
  ["postfx-save", postFxSave],
  ["postfx-first-use", postFxFirstUse],
  ["overlay", overlay],
  ["overlay-large", overlayLarge],
  ["overlay-first-open", overlayFirstOpen],
  ["game-state-lua", gameStateLua],
  ["game-state-ts", gameStateTs],
  ["audio-frame", audioFrame],
  ["weapons-frame", weaponsFrame],
  ["weapons-start", weaponsStart],
  ["sim-tick", simTick],
  ["sim-tick-large", simTickLarge],
  ["sim-worms", simWorms],
  ["wormsign-tick", wormsignTick],
  ["wormsign-replay", wormsignReplay],
  ["wormsign-replay-large", wormsignReplayLarge],
  ["wormsign-memory", wormsignMemory],
  ["worst-frame", worstFrame],
  ["boot", boot],
  ["store-install", storeInstall],
  ["store-install-large", storeInstallLarge],
  ["store-install-stall", storeInstallStall],
  ["storage-save", storageSave],
  ["storage-save-full", storageSaveFull],
  ["reload", reload],
  ["reload-leak", reloadLeak],
  ["address-space-idle", addressSpaceIdle],
  ["address-space-full", addressSpaceFull],
  ["oasis-call", oasisCall],
  ["oasis-call-large", oasisCallLarge],
  ["oasis-frame", oasisFrame],
  ["oasis-flood", oasisFlood],
  ["scan", scan],
  ["install", installRelease],
  ["xom", xom],
  ["xom-growth", xomGrowth],
  ["xom-tweaks", xomTweaks],
  ["import", mapImport],
  ["import-large", mapImportLarge],
  ["level-load", levelLoad],
  ["level-load-large", levelLoadLarge],
  ["level-build", levelBuild],
  ["level-build-large", levelBuildLarge],
  ["map-packs", mapPacks],
  ["map-packs-large", mapPacksLarge],
  ["brush", brush],
  ["brush-large", brushLarge],
  ["brush-many-frames", brushManyFrames],
  ["snapshot", snapshot],
  ["scheme-rebuild", schemeRebuild],
  ["music-rebuild", musicRebuild],
  ["music-hook", musicHook],
  ["launcher-start", launcherStart],
  ["log-export", logExport],
  ["log-export-large", logExportLarge],
  ["log-export-stall", logExportStall],
  ...replayFileBenchmarks,
]);

const known = [...benchmarks.keys()].join(", ");

function find(name: string): Benchmark {
  const benchmark = benchmarks.get(name);
  if (!benchmark) throw new Failure(`There is no benchmark "${name}". They are: ${known}.`);
  return benchmark;
}

async function figureOf({ unit, measure }: Benchmark): Promise<number> {
  if (unit !== "L") return measure();
  // On both sides, since the machine's speed drifts.
  const before = measureYardstick();
  const milliseconds = await measure();
  const yardstick = (before + measureYardstick()) / 2;
  console.error(`  ${milliseconds.toPrecision(3)} ms, and one L is ${yardstick.toPrecision(3)} ms.`);
  return milliseconds / yardstick;
}

function row(name: string, figure: number, { unit, budget }: Benchmark): string {
  const verdict = budget === undefined ? "" : `${figure <= budget ? "within" : "OVER"} ${budget} ${unit}`;
  return `${name.padEnd(20)}${String(figure).padStart(8)} ${unit.padEnd(4)}${verdict}`.trimEnd();
}

export const benchCommand: CliCommand = {
  summary: "Times the shipped build inside the stand-in game.",
  usage: [
    "Usage: melange bench [--json] [--all | name...]",
    "",
    "With no names, it runs the benchmarks that have a budget.",
    "",
    "  --all   Runs the others too",
    '  --json  Prints one object, {"<name>": <figure>}, in place of the table',
    "",
    `The names are ${known}.`,
  ].join("\n"),
  async run(args) {
    const { values, positionals } = parseArguments({
      args,
      options: { json: { type: "boolean" }, all: { type: "boolean" } },
      allowPositionals: true,
    });
    const usual = [...benchmarks].filter(([, { budget }]) => values.all || budget !== undefined);
    const chosen = new Map(positionals.length > 0 ? positionals.map((name) => [name, find(name)]) : usual);
    const figures: Record<string, number> = {};
    for (const [name, benchmark] of chosen) {
      console.error(`Measuring ${name}.`);
      const figure = Number((await figureOf(benchmark)).toPrecision(3));
      figures[name] = figure;
      if (!values.json) console.log(row(name, figure, benchmark));
    }
    if (values.json) console.log(JSON.stringify(figures));
    return 0;
  },
};
