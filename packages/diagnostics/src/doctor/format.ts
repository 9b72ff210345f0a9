import type { FeatureReport, Report, Verdict } from "./report.ts";

const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? "" : "s"}`;

function featureLines({ feature, verdict, checks }: FeatureReport, width: number): string[] {
  const passed = checks.filter((check) => check.verdict === "confirmed").length;
  const tally = checks.length === 0 ? "it only reads and writes data" : `${passed} of ${checks.length}`;
  const details = checks
    .filter((check) => check.verdict !== "confirmed" || check.detail)
    .map(({ name, verdict, detail }) => `${" ".repeat(19)}${name}: ${verdict}, ${detail}`);
  return [`  ${verdict.padEnd(15)}${feature.padEnd(width)}  ${tally}`, ...details];
}

function conclusion({ healthy, findings, features }: Report): string[] {
  const having = (verdict: Verdict): number => features.filter((feature) => feature.verdict === verdict).length;
  const problems = findings.filter(({ level }) => level === "problem").length;
  if (features.length === 0) return ["Nothing else can be checked without the game."];
  const tally = `${having("confirmed")} confirmed, ${having("different")} different, ${having("not checkable")} not checkable`;
  const lines = [
    `${count(features.length, "feature")}: ${tally}. ${healthy ? "All is well." : `${count(problems, "problem")} with the install.`}`,
  ];
  if (having("different") > 0) {
    lines.push(
      "Melange leaves code that differs alone, and only the feature that needs it is off.",
      "Try without other plugins and verify the game's files. If it still differs, please report this text.",
    );
  }
  return lines;
}

/** Plain text for a player to read and to paste into a report. */
export function formatReport(report: Report): string {
  const { melange, live, findings, features } = report;
  const width = Math.max(0, ...features.map(({ feature }) => feature.length));
  const heading = live ? "Features, checked in the running game:" : "Features, checked against the exe on disk:";
  return [
    `Melange ${melange} doctor`,
    "",
    ...findings.map(({ level, subject, text }) => `  ${level.padEnd(9)}${subject.padEnd(12)}${text}`),
    "",
    ...(features.length > 0 ? [heading, ...features.flatMap((feature) => featureLines(feature, width)), ""] : []),
    ...conclusion(report),
    "",
  ].join("\n");
}
