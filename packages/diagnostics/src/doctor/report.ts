import type { JobName } from "@melange/core/jobs";
import type { ExeIdentity, Install } from "@melange/engine/install";

export type Verdict = "confirmed" | "different" | "not checkable";

/** The outcome for one binding or live check. */
export interface Check {
  readonly feature: string;
  readonly name: string;
  readonly verdict: Verdict;
  readonly detail?: string;
}

export interface FeatureReport {
  readonly feature: string;
  /** Different if any check is, and otherwise confirmed if any is. */
  readonly verdict: Verdict;
  readonly checks: readonly Omit<Check, "feature">[];
}

/** One thing about the install. The text of a problem ends with the next step. */
export interface Finding {
  readonly subject: string;
  readonly level: "ok" | "note" | "problem";
  readonly text: string;
}

/** Holds no path and no name of a user or computer. */
export interface Report {
  readonly melange: string;
  /** No problem and no difference. */
  readonly healthy: boolean;
  /** Whether the features were checked in a running game, and not in the exe on disk. */
  readonly live: boolean;
  readonly exe: ExeIdentity | undefined;
  readonly findings: readonly Finding[];
  readonly features: readonly FeatureReport[];
}

export interface DoctorRequest {
  readonly install: Install;
  /** Whether Melange is asking from inside the game, and so has been reached. */
  readonly running?: boolean;
  /** The checks of a running game, which replace those of the exe on disk. */
  readonly liveChecks?: readonly Check[];
  /** For a command that runs beside Wine and not in it. */
  readonly winePrefix?: string | undefined;
}

export const doctorJobName: JobName<DoctorRequest, Report & { text: string }> = { name: "doctor" };
