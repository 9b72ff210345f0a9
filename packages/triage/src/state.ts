import type { Logger } from "@melange/core";
import { KeptFile } from "@melange/thumper";
import * as v from "valibot";

export const stateFileName = "triage.json";

/** A member of the wrong type counts as absent, and one that is not known is kept. */
const stateSchema = v.looseObject({
  safeMode: v.fallback(v.boolean(), false),
  lastGood: v.fallback(v.optional(v.record(v.string(), v.string())), undefined),
  search: v.fallback(
    v.optional(
      v.object({
        mods: v.array(v.object({ id: v.string(), needs: v.array(v.string()) })),
        answers: v.array(v.boolean()),
      }),
    ),
    undefined,
  ),
});

export type State = v.InferOutput<typeof stateSchema>;

export function openState(path: string, log: Logger): KeptFile<State> {
  return new KeptFile({
    paths: [path],
    empty: () => ({ safeMode: false, lastGood: undefined, search: undefined }),
    accept: (json) => (v.is(v.looseObject({}), json) ? v.parse(stateSchema, json) : undefined),
    consequence: "Safe mode and the search for a broken mod last only until the game closes.",
    log,
  });
}
