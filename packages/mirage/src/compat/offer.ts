import { type Commands, defineCommand, type Logger, version } from "@melange/core";
import type { Build } from "@melange/engine";
import type { Overlay } from "@melange/overlay/portable";
import { readCgFacts, readPrograms } from "./cg-facts.ts";
import type { Compat, CompatItem } from "./compat.ts";
import { readGlFacts } from "./gl-facts.ts";
import { gpuPanel } from "./panel.ts";
import { type GpuReport, reportText, summaryRows } from "./report.ts";

export interface ReportNeeds {
  readonly build: Build;
  readonly commands: Commands;
  readonly overlay: Overlay;
  readonly compat: Compat;
  /** The logs zip. */
  readonly reports: { add(path: string, make: () => string): Disposable };
}

function makeReport({ build, compat }: ReportNeeds): GpuReport {
  const gl = readGlFacts();
  const items = compat.items();
  // The game's own programs are listed even while no feature speaks for them.
  const unclaimed = readPrograms(build)
    .map(({ file, entry, failed }): CompatItem => {
      const outcome = failed ? ({ status: "failed", reason: "It did not compile." } as const) : undefined;
      return { kind: "program", id: `${file}:${entry}`, status: "loaded", ...outcome };
    })
    .filter(({ id }) => !items.some((item) => item.kind === "program" && item.id.toLowerCase() === id.toLowerCase()));
  return { melangeVersion: version, gl, cg: gl && readCgFacts(build), items: [...items, ...unclaimed] };
}

/** Offers the GPU compatibility report as a panel, a verb and two entries of the logs zip. */
export function offerGpuReport(needs: ReportNeeds, log: Logger, owned: DisposableStack): void {
  const { commands, overlay, reports } = needs;
  const make = (): GpuReport => makeReport(needs);
  owned.use(overlay.panel(gpuPanel(make)));
  owned.use(reports.add("gpu/compat.txt", () => reportText(make())));
  owned.use(reports.add("gpu/compat.json", () => `${JSON.stringify(make(), undefined, 2)}\n`));
  const verb = defineCommand({
    name: "gltrace.report",
    summary: "Gives the GPU compatibility report, and logs its summary.",
    run() {
      const report = make();
      log.info("The GPU report.", Object.fromEntries(summaryRows(report)));
      return report;
    },
  });
  owned.use(commands.register(verb));
}
