// The doctor. Nothing here needs the game, so the worker and the command line share it.
export { examine } from "./examine.ts";
export { formatReport } from "./format.ts";
export { doctorJob } from "./job.ts";
export type { Check, DoctorRequest, FeatureReport, Finding, Report, Verdict } from "./report.ts";
export { examineOverride } from "./wine-override.ts";
