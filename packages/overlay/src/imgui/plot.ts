import type { PlotOptions } from "../portable/ui.ts";
import { ImGui, lib } from "./library.ts";

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Draws a plot's line or bars. The binding hands ImGui's own plots only the first of their values. */
export function drawSeries(values: ArrayLike<number>, options: PlotOptions, { x, y, width, height }: Box): void {
  const all = Array.from(values);
  const finite = all.filter(Number.isFinite);
  const min = options.min ?? finite.reduce((least, value) => Math.min(least, value), Number.POSITIVE_INFINITY);
  const max = options.max ?? finite.reduce((most, value) => Math.max(most, value), Number.NEGATIVE_INFINITY);
  const list = ImGui.GetWindowDrawList();
  const colour = ImGui.GetColorU32(options.bars ? lib.ImGuiCol.PlotHistogram : lib.ImGuiCol.PlotLines);
  const step = width / Math.max(all.length - (options.bars ? 0 : 1), 1);
  for (const [index, value] of all.entries()) {
    const share = Math.min(Math.max((value - min) / (max - min) || 0, 0), 1);
    const top = { x: x + index * step, y: y + (1 - share) * height };
    if (!options.bars) list.PathLineTo(top);
    else if (share > 0) list.AddRectFilled(top, { x: top.x + Math.max(step - 1, 1), y: y + height }, colour);
  }
  if (!options.bars) list.PathStroke(colour);
}
