import { version } from "@melange/core";
import { bindingsByFeature } from "@melange/engine/bindings";
import { defaultPrefix, standInBuild } from "@melange/engine/install";
import { findIdentity } from "../export/redact/identity.ts";
import { Redactor } from "../export/redact/redactor.ts";
import { compareBindings } from "./compare.ts";
import { examineExe, type GameExe } from "./game-exe.ts";
import { examineLastStart } from "./last-start.ts";
import { examineLoader, examineMelange } from "./loader.ts";
import { examinePlugins } from "./plugins.ts";
import type { Check, DoctorRequest, FeatureReport, Finding, Report, Verdict } from "./report.ts";
import { examineOverride } from "./wine-override.ts";

const worstFirst: readonly Verdict[] = ["different", "confirmed"];

function byFeature(all: readonly Check[]): FeatureReport[] {
  const features = new Set([...Object.keys(bindingsByFeature), ...all.map(({ feature }) => feature)]);
  return [...features].map((feature) => {
    const checks = all.filter((check) => check.feature === feature).map(({ feature: _, ...check }) => check);
    const verdict = worstFirst.find((worst) => checks.some((check) => check.verdict === worst)) ?? "not checkable";
    return { feature, verdict, checks };
  });
}

function examineInstall({ install, running, winePrefix }: DoctorRequest, { identity }: GameExe): Finding[] {
  let redactor: Redactor | undefined;
  const redact = (text: string): string => {
    redactor ??= new Redactor(findIdentity(install));
    return redactor.text(text);
  };
  const { finding: loader, dll = "dinput8" } = examineLoader(install);
  const findings = [loader, examineMelange(install), ...examinePlugins(install, redact)];
  if (running)
    return [...findings, { subject: "Last start", level: "ok", text: "Melange was reached, and is running." }];

  const lastStart = examineLastStart(install, redact);
  if (process.platform !== "win32") {
    findings.push(
      identity?.build === standInBuild && !winePrefix
        ? { subject: "Wine", level: "ok", text: "melange run sets the DLL override for the stand-in." }
        : examineOverride(install.gameFolder, winePrefix ?? defaultPrefix(), dll, lastStart.reached),
    );
  }
  return [...findings, lastStart.finding];
}

/** Looks an install over. It starts nothing and writes nothing. */
export function examine(request: DoctorRequest): Report {
  const exe = examineExe(request.install.gameFolder);
  // Without the game, all else that is missing follows from that.
  const findings = exe.image ? [exe.finding, ...examineInstall(request, exe)] : [exe.finding];
  const features = exe.image ? byFeature(request.liveChecks ?? compareBindings(exe.image)) : [];
  const healthy =
    findings.every(({ level }) => level !== "problem") && features.every(({ verdict }) => verdict !== "different");
  return { melange: version, healthy, live: request.liveChecks !== undefined, exe: exe.identity, findings, features };
}
