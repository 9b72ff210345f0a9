import { describeError } from "@melange/core";
import { type LiveCheck, liveChecksByFeature } from "@melange/engine/bindings";
import type { Memory } from "@melange/native/layout";
import type { Check } from "./report.ts";

function run(check: LiveCheck, memory: Memory): Pick<Check, "verdict" | "detail"> {
  try {
    const { holds, found } = check(memory);
    return { verdict: holds === undefined ? "not checkable" : holds ? "confirmed" : "different", detail: found };
  } catch (error) {
    return { verdict: "different", detail: describeError(error) };
  }
}

export function runLiveChecks(memory: Memory): Check[] {
  return Object.entries(liveChecksByFeature).flatMap(([feature, checks]) =>
    Object.entries(checks).map(([name, check]) => ({ feature, name, ...run(check, memory) })),
  );
}
