import { type Composition, compose, fingerprintOf, type ModFiles, type Target } from "./compose.ts";
import type { Problem } from "./problems.ts";

export interface Choice {
  readonly composition: Composition;
  /** The version of each mod that went into it without a fault. */
  readonly sound: ReadonlyMap<string, ModFiles>;
  readonly problems: readonly Problem[];
  /** Not even this compiles: the FXAA fix has broken it, or has not been enough. */
  readonly failed: boolean;
}

const isError = ({ level }: Problem): boolean => level === "error";
const faults = ({ problems }: Composition, { id }: ModFiles): boolean =>
  problems.some((problem) => isError(problem) && problem.mod === id);

/**
 * The most of the mods' edits that compiles. A mod whose files fail is taken as it last worked, from `sound`, or else
 * left out, so that it costs the other mods nothing. `compile` gives the compiler's messages, and is asked once a text.
 */
export function choose(
  target: Target,
  mods: readonly ModFiles[],
  sound: ReadonlyMap<string, ModFiles>,
  compile: (composition: Composition) => readonly Problem[],
): Choice {
  const verdicts = new Map<string, readonly Problem[]>([["", []]]);
  function judge(composition: Composition): readonly Problem[] {
    if (composition.refusal && composition.edited) return [composition.refusal];
    const fingerprint = fingerprintOf(composition);
    const verdict = verdicts.get(fingerprint) ?? compile(composition);
    verdicts.set(fingerprint, verdict);
    return verdict;
  }

  const newest = compose(target, mods);
  const problems = [...newest.problems];
  let used = mods.map((mod) => (faults(newest, mod) && sound.get(mod.id)) || mod);
  let composition = used.some((mod, index) => mod !== mods[index]) ? compose(target, used) : newest;
  problems.push(...judge(composition));

  if (judge(composition).some(isError)) {
    const wanted = used;
    used = [];
    composition = compose(target, used);
    for (const mod of wanted) {
      for (const version of new Set([mod, sound.get(mod.id) ?? mod])) {
        const trial = compose(target, [...used, version]);
        const errors = judge(trial).filter(isError);
        // The compiler may fault a line of the game's for what a mod has done elsewhere.
        const blame = ` (with the edits of ${mod.id})`;
        for (const error of version === mod ? errors : []) {
          const told = problems.findIndex(({ text, line }) => text === error.text && line === error.line);
          problems[told < 0 ? problems.length : told] = error.mod ? error : { ...error, text: error.text + blame };
        }
        if (errors.length > 0) continue;
        [used, composition] = [[...used, version], trial];
        break;
      }
    }
  }
  const faultless = used.filter((mod) => !faults(composition, mod));
  const failed = judge(composition).some(isError);
  return { composition, sound: new Map(faultless.map((mod) => [mod.id, mod])), problems, failed };
}
