import { CommandError } from "@melange/core";
import type { PanelDefinition, Ui } from "@melange/overlay/portable";
import { mostFrames } from "../capture/captures.ts";
import { drawGpuTimers, type Stages } from "../stages/index.ts";
import { type Category, categories } from "./categories.ts";
import type { FrameSample } from "./frame-stats.ts";
import { latestCalls } from "./latest-calls.ts";
import { type Mode, modes } from "./settings.ts";
import { restartAdvice } from "./tracer.ts";
import { type TraceParts, texturesPerDump } from "./verbs.ts";

const busiestShown = 12;
const progress = { armed: "Waiting for the next frame.", recording: "Recording.", writing: "Writing the file." };

const pair = [{}, { width: "fit" }] as const;

function drawHistory(ui: Ui, id: string, values: readonly number[], caption: string): void {
  // By the newest values, so that one long frame does not flatten the plot for seconds.
  ui.plot(id, values, { min: 0, max: 2.5 * Math.max(...values.slice(-10)), height: 2.5, caption });
}

/** Mirage/GL. */
export class TracePanel implements PanelDefinition {
  readonly id = "mirage.gl";
  readonly title = "Mirage/GL";
  readonly size = [30, 38] as const;
  readonly #parts: TraceParts;
  readonly #stages: Stages;
  #frames = 1;
  #textures = true;
  #filter: string;
  #calls: readonly string[] = [];
  #problem = "";

  constructor(parts: TraceParts, stages: Stages) {
    this.#parts = parts;
    this.#stages = stages;
    this.#filter = parts.dumpFilter;
  }

  draw(ui: Ui): void {
    const { tracer, stats } = this.#parts;
    if (tracer.hooked) {
      ui.nextWidth(8);
      const mode = modes[ui.combo("Mode", modes.indexOf(tracer.mode), modes)] as Mode;
      if (mode !== tracer.mode) this.#attempt(() => Object.assign(tracer, { mode }));
    } else {
      ui.text(restartAdvice, { colour: "muted" });
    }
    if (this.#problem) ui.text(this.#problem, { colour: "error" });

    const sample = tracer.mode === "off" ? undefined : stats.read();
    if (sample) this.#drawCounts(ui, sample);
    if (ui.collapsingHeader("Capture and dump", { open: true })) {
      this.#drawCapture(ui);
      this.#drawDump(ui);
    }
    if (ui.collapsingHeader("GPU timers")) drawGpuTimers(ui, this.#stages);
    if (sample && ui.collapsingHeader("Busiest functions", { open: true })) {
      const rows = sample.functions.slice(0, busiestShown).map(({ name, calls }) => [name, calls] as const);
      ui.table("busiest", pair, rows, (row, column) => ui.text(String(row[column])));
    }
    if (sample && tracer.mode === "log" && ui.collapsingHeader("Call log")) this.#drawLog(ui, sample);
  }

  #drawCounts(ui: Ui, sample: FrameSample): void {
    const { history } = this.#parts.stats;
    drawHistory(ui, "##time", history.frameMs, `${sample.frameMs.toFixed(1)} ms a frame`);
    drawHistory(ui, "##calls", history.calls, `${sample.calls} calls a frame, ${sample.cgCalls} of them by Cg`);
    const counts = Object.entries(categories).flatMap(([key, caption]) => [caption, sample[key as Category]]);
    const rows = [counts.slice(0, 4), counts.slice(4, 8), counts.slice(8)];
    ui.table("counts", [...pair, ...pair], rows, (row, column) => ui.text(String(row[column])));
  }

  #drawCapture(ui: Ui): void {
    const { captures } = this.#parts;
    ui.disabled(captures.refusal !== undefined, () => {
      if (ui.button("Capture frame")) void captures.request({ frames: this.#frames, textures: this.#textures });
    });
    ui.sameLine();
    ui.nextWidth(5);
    this.#frames = ui.sliderInt("Frames", this.#frames, 1, mostFrames);
    ui.sameLine();
    this.#textures = ui.checkbox("Textures", this.#textures);

    const { state, path, error } = captures.status;
    if (state === "done") ui.text(`Saved as ${path}`, { colour: "good" });
    else if (state === "failed") ui.text(`The capture failed: ${error}`, { colour: "error" });
    else if (state !== "idle") ui.text(progress[state], { colour: "muted" });
  }

  #drawDump(ui: Ui): void {
    const { dumper } = this.#parts;
    const { folder, remaining, written, error } = dumper.status;
    if (ui.button(remaining > 0 ? "Stop dumping" : `Dump next ${texturesPerDump} textures`)) {
      this.#attempt(() => dumper.start(remaining > 0 ? 0 : texturesPerDump, this.#filter));
    }
    ui.sameLine();
    ui.nextWidth(0);
    this.#filter = ui.inputText("##filter", this.#filter, { hint: "Part of a name" });
    if (remaining > 0) ui.text(`Waiting for ${remaining} more. Textures load with a level.`, { colour: "muted" });
    if (written > 0) ui.text(`${written} saved in ${folder}`, { colour: "good" });
    if (error) ui.text(error, { colour: "error" });
  }

  #drawLog(ui: Ui, sample: FrameSample): void {
    if (ui.button("List this frame's calls")) this.#calls = latestCalls(this.#parts.tracer, sample.calls);
    const calls = this.#calls;
    if (calls.length === 0) return;
    ui.region("calls", { height: 12 }, () =>
      ui.list(calls.length, (index) => ui.text(calls[index] ?? "", { font: "mono" })),
    );
  }

  #attempt(action: () => void): void {
    this.#problem = "";
    try {
      action();
    } catch (error) {
      if (!(error instanceof CommandError)) throw error;
      this.#problem = error.message;
    }
  }
}
