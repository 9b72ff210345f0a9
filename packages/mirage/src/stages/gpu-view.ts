import type { Ui } from "@melange/overlay/portable";
import type { Region } from "./gpu-times.ts";
import { stageNames } from "./portable/stage.ts";
import type { Stages } from "./stages.ts";

export const regions: readonly Region[] = ["Swap", ...stageNames];

export function describeGpuTime({ gpu }: Stages, region: Region): string {
  const milliseconds = gpu.read(region);
  return `${region}: ${milliseconds === undefined ? "n/a" : `${milliseconds.toFixed(2)} ms`}`;
}

/** The "GPU timers" part of a panel. */
export function drawGpuTimers(ui: Ui, stages: Stages): void {
  if (stages.gpu.allowed) for (const region of regions) ui.text(describeGpuTime(stages, region));
  else ui.text("Off: they need [Mirage] Enabled=1 and GpuTimers=1.");
}
