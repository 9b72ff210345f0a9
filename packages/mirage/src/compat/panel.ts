import type { PanelDefinition, Ui } from "@melange/overlay/portable";
import type { CompatItem } from "./compat.ts";
import { type GpuReport, itemCaptions, itemDetail, reportText, summaryRows } from "./report.ts";

const refreshMilliseconds = 2000;
const colours = { loaded: "good", skipped: "warning", failed: "error" } as const;

function drawItem(ui: Ui, item: CompatItem, column: number): void {
  if (column === 0) {
    ui.badge(item.status, colours[item.status]);
    return;
  }
  ui.text(item.id);
  if (itemDetail(item)) ui.text(itemDetail(item), { colour: "muted", wrap: true });
}

function drawReport(ui: Ui, report: GpuReport): void {
  ui.table("summary", [{ width: "fit" }, {}], summaryRows(report), (row, column) =>
    ui.text(row[column] ?? "", column === 0 ? { colour: "muted" } : { wrap: true }),
  );
  if (ui.button("Copy the report")) ui.copy(reportText(report));
  for (const [kind, caption] of Object.entries(itemCaptions)) {
    const items = report.items.filter((item) => item.kind === kind);
    if (items.length === 0 || !ui.collapsingHeader(caption, { open: true })) continue;
    ui.table(kind, [{ width: "fit" }, {}], items, (item, column) => drawItem(ui, item, column));
  }
  const { limits = {}, extensions = [] } = report.gl ?? {};
  if (ui.collapsingHeader("Limits")) {
    ui.table("limits", [{}, { width: "fit" }], Object.entries(limits), (row, column) => ui.text(String(row[column])));
  }
  if (ui.collapsingHeader("Extensions")) {
    ui.region("extensions", { height: 12 }, () => ui.list(extensions.length, (row) => ui.text(extensions[row] ?? "")));
  }
}

/** Mirage/GPU. */
export function gpuPanel(make: () => GpuReport): PanelDefinition {
  let shown: { report: GpuReport; at: number } | undefined;
  return {
    id: "mirage.gpu",
    title: "Mirage/GPU",
    size: [34, 32],
    draw(ui): void {
      const now = performance.now();
      if (!shown || now - shown.at > refreshMilliseconds) shown = { report: make(), at: now };
      drawReport(ui, shown.report);
    },
  };
}
