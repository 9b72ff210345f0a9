import type { Scenes } from "@melange/engine";
import { stateSites } from "@melange/engine/bindings";
import { GameState, type Variable } from "@melange/engine/state";
import { allocate, checkSite, guard, memory, nativeCallback, nativeCaller } from "@melange/native";
import * as v from "valibot";
import { checked } from "../portable/checked.ts";
import type { Maker } from "./exports.ts";

export interface StateExports extends Pick<GameState, "match" | "worms" | "teams" | "entities" | "entity" | "inspect"> {
  variable(name: string): Variable["value"] | undefined;
  variables(prefix?: string): Variable[];
}

const word = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1));

/** `melange:state`. */
export function stateModule({ scenes }: { scenes: Scenes }): Maker<StateExports> {
  for (const site of Object.values(stateSites)) checkSite(site);
  const state = new GameState({ allocate, memory, nativeCallback, nativeCaller }, scenes);

  function variable(name: string): Variable["value"] | undefined {
    const type = state.variables.typeOf(name);
    return type === undefined || type === "Undefined" ? undefined : state.variables.get(name, type);
  }

  // Shielded, since the game counts the references that a reader takes.
  return () => ({
    match: () => guard.shield(() => state.match()),
    worms: () => guard.shield(() => state.worms()),
    teams: () => guard.shield(() => state.teams()),
    entities: () => guard.shield(() => state.entities()),
    entity: (handle) => guard.shield(() => state.entity(checked("entity", word, handle))),
    inspect: (address, length) => state.inspect(checked("inspect", word, address), checked("inspect", word, length)),
    variable: (name) => guard.shield(() => variable(checked("variable", v.string(), name))),
    variables: (prefix = "") => guard.shield(() => state.variables.list(checked("variables", v.string(), prefix))),
  });
}
