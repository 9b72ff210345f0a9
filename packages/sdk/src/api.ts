import { type ApiFunction, type EventDeclaration, type Input, mergeNamespaces, type Namespace } from "@melange/sandbox";
import { Harness } from "@melange/sandbox/testing";
import { engineEvents } from "./engine-events.ts";
import { featureNamespaces } from "./features.ts";

/** All that mods can call and hear. */
export interface Api {
  readonly namespaces: readonly Namespace[];
  readonly events: readonly (readonly [name: string, event: EventDeclaration])[];
}

export const origin = "Generated from the declarations of the functions by `npm run api`.";

export function describeApi(features: readonly Namespace[] = featureNamespaces()): Api {
  using host = new Harness();
  const namespaces = mergeNamespaces([...host.sandbox.namespaces, ...features]);
  const declared = [...namespaces.map(({ events }) => events ?? {}), engineEvents];
  return { namespaces, events: declared.flatMap((events) => Object.entries(events)) };
}

export interface Parameter {
  readonly name: string;
  readonly type: Input<unknown>;
  readonly takesNil: boolean;
  /** It and all after it take nil. */
  readonly optional: boolean;
}

/** Those that the mod passes. */
export function parametersOf({ params, awaited }: ApiFunction): Parameter[] {
  const passed = awaited ? params.slice(0, -1) : params;
  const lastNeeded = passed.findLastIndex(([, type]) => !(type.nil || type.truth || type.rest));
  return passed.map(([name, type], index) => ({
    name,
    type,
    takesNil: Boolean(type.nil),
    optional: index > lastNeeded && !type.rest,
  }));
}

/** A lone result has no name. */
export function resultsOf({ returns }: ApiFunction): { name: string; lua: string; ts: string }[] {
  if (!returns) return [];
  return "write" in returns ? [{ ...returns, name: "" }] : returns.map(([name, type]) => ({ ...type, name }));
}
