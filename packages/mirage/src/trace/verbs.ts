import { type Command, CommandError, defineCommand, type Logger } from "@melange/core";
import { integer, minValue, number, object, optional, picklist, pipe, string } from "valibot";
import type { Captures } from "../capture/captures.ts";
import type { TextureDumper } from "../capture/texture-dumper.ts";
import type { FrameStats } from "./frame-stats.ts";
import { latestCalls } from "./latest-calls.ts";
import { modes } from "./settings.ts";
import { restartAdvice, type Tracer } from "./tracer.ts";

export interface TraceParts {
  readonly tracer: Tracer;
  readonly stats: FrameStats;
  readonly captures: Captures;
  readonly dumper: TextureDumper;
  /** What captures call the scene, instead of `menu` or `match`. */
  readonly scene: { label: string | undefined; current(): string };
  readonly dumpFilter: string;
}

export const texturesPerDump = 50;
const callsListedUnlessGiven = 100;

export function traceVerbs({ tracer, stats, captures, dumper, scene, dumpFilter }: TraceParts, log: Logger): Command[] {
  const count = optional(pipe(number(), integer(), minValue(0)));
  return [
    defineCommand({
      name: "gltrace.mode",
      summary: "Gives the GL trace's mode, after setting it.",
      params: object({ mode: optional(picklist(modes)) }),
      words: ["mode"],
      run({ mode }) {
        if (mode) tracer.mode = mode;
        return tracer.mode;
      },
    }),
    defineCommand({
      name: "gltrace.stats",
      summary: "Logs and gives the GL calls of the next frame, by kind and by function.",
      async run() {
        if (tracer.mode === "off") throw new CommandError(tracer.hooked ? "The GL trace is off." : restartAdvice);
        const sample = await stats.next();
        const { functions, ...counts } = sample;
        log.info(`Frame ${sample.frame} made ${sample.calls} GL calls, ${sample.draws} of them draws.`, counts);
        return sample;
      },
    }),
    defineCommand({
      name: "gltrace.calls",
      summary: "In log mode, gives the latest GL calls with their arguments.",
      params: object({ count }),
      words: ["count"],
      run: (params) => latestCalls(tracer, params.count ?? callsListedUnlessGiven),
    }),
    defineCommand({
      name: "gltrace.capture",
      summary: "Captures 1 to 8 frames, with notex without textures, and gives the file once it is written.",
      params: object({ frames: optional(string()), notex: optional(picklist(["notex"])) }),
      words: ["frames", "notex"],
      async run({ frames = "1", notex }) {
        const [number, bare] = frames === "notex" ? ["1", frames] : [frames, notex];
        if (!/^\d+$/.test(number)) throw new CommandError(`"${frames}" is not a number of frames.`);
        const { path, error } = await captures.request({ frames: Number(number), textures: !bare });
        if (error !== undefined) throw new CommandError(`The capture failed: ${error}`);
        return path;
      },
    }),
    defineCommand({
      name: "gltrace.texdump",
      summary: "Saves the next textures that the game loads, or those whose name holds the text. 0 stops.",
      params: object({ count, filter: optional(string()) }),
      words: ["count", "filter"],
      run(params) {
        dumper.start(params.count ?? texturesPerDump, params.filter ?? dumpFilter);
        return dumper.status;
      },
    }),
    defineCommand({
      name: "gltrace.scene",
      summary: "Gives the scene that captures name, after setting a label for it; auto drops the label.",
      params: object({ label: optional(string()) }),
      words: ["label"],
      run({ label }) {
        if (label !== undefined) scene.label = label === "auto" ? undefined : label;
        return scene.current();
      },
    }),
    defineCommand({
      name: "gltrace.status",
      summary: "The mode, how many functions are hooked, and the state of the capture and the texture dump.",
      run: () => ({
        mode: tracer.mode,
        hooked: tracer.hub.entries.length,
        capture: captures.status,
        dump: dumper.status,
      }),
    }),
  ];
}
