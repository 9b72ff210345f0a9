import type { Modules } from "@melange/core";
import { mirageDebug } from "../debug/module.ts";
import { mirageTrace, type TraceNeeds } from "./module.ts";

/** MirageTrace and MirageDebug. Both must start before the game makes its context. */
export function startTrace(needs: TraceNeeds & { readonly modules: Modules }): void {
  needs.modules.start(mirageTrace, needs);
  needs.modules.start(mirageDebug, needs);
}
