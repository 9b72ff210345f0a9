import type { Ui } from "@melange/overlay/portable";
import type { CostReport } from "../methods.ts";

const columns = [
  { title: "Mod", width: 2.5 },
  ...["Per frame", "Worst", "GPU", "Memory", "Draws"].map((title) => ({ title })),
];
const colours = { slow: "error", stutters: "warning", fine: undefined } as const;

const time = (milliseconds: number | null): string => (milliseconds === null ? "-" : `${milliseconds.toFixed(2)} ms`);

export function drawCosts(ui: Ui, { frames, mods, verdict }: CostReport): void {
  if (frames === 0) {
    ui.text("Measuring...", { colour: "muted" });
    return;
  }
  ui.text(verdict, { font: "bold", colour: colours[mods[0]?.verdict ?? "fine"] ?? "good" });
  ui.table("mods", columns, mods, (mod, column) => {
    const memory = `${(mod.bytes / 2 ** 20).toFixed(1)} MB`;
    const cells = [mod.name, time(mod.meanMs), time(mod.worstMs), time(mod.gpuMs), memory, String(mod.draws)];
    ui.text(cells[column] as string, { colour: colours[mod.verdict] });
  });
  ui.text(`Over the last ${frames} frames.`, { colour: "muted" });
}
