import * as os from "node:os";
import { apiLevel, version } from "@melange/core";
import { examine } from "../../doctor/examine.ts";
import { formatReport } from "../../doctor/format.ts";
import type { ExportContext, ExportEntry, ExportSource } from "../context.ts";
import { asJson } from "./setup.ts";

const megabytes = (bytes: number): number => Math.round(bytes / 2 ** 20);

export function describeSystem({ install, request }: ExportContext): { json: string; doctor: string } {
  const report = examine({ install, running: request.live !== undefined, winePrefix: request.winePrefix });
  const cpus = os.cpus();
  const description = {
    melange: { version, apiLevel, node: process.versions.node },
    os: {
      name: os.type(),
      version: os.version(),
      release: os.release(),
      machine: os.machine(),
      // Wine sets this for every program it runs.
      wine: process.platform !== "win32" || process.env.WINECONFIGDIR !== undefined,
    },
    cpu: { model: cpus[0]?.model.trim(), threads: cpus.length },
    memoryMB: { total: megabytes(os.totalmem()), free: megabytes(os.freemem()) },
    exe: report.exe,
  };
  return { json: asJson(description), doctor: formatReport(report) };
}

export const system: ExportSource = {
  name: "system.json",
  *entries(context): Iterable<ExportEntry> {
    const { json, doctor } = describeSystem(context);
    yield { path: "system.json", content: json };
    yield { path: "doctor.txt", content: doctor };
  },
};

/** What the running game has handed over. */
export const reports: ExportSource = {
  name: "reports",
  *entries({ request }): Iterable<ExportEntry> {
    if (!request.live) yield { path: "mods/modules.json", absent: "only a running game knows it" };
    for (const [path, content] of Object.entries(request.reports ?? {})) yield { path, content };
  },
};
