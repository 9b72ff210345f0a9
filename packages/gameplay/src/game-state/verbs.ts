import { type Command, CommandError, defineCommand } from "@melange/core";
import { entityKinds, type GameState, maxInspectedBytes } from "@melange/engine/state";
import { array, integer, maxValue, minValue, number, object, optional, picklist, pipe, string } from "valibot";

export function stateVerbs(state: GameState, frames: { readonly count: number }): Command[] {
  function requireMatch(): void {
    if (!state.inMatch) throw new CommandError("There are no entities, because no match is running.");
  }

  return [
    defineCommand({
      name: "state.get",
      summary: "The match's values, teams and worms.",
      run: () => ({ available: true, frame: frames.count, ...state.snapshot() }),
    }),
    defineCommand({
      name: "state.vars",
      summary: "The game's named variables, or those that start with a prefix.",
      params: object({ prefix: optional(string(), "") }),
      words: ["prefix"],
      run: ({ prefix }) => state.variables.list(prefix),
    }),
    defineCommand({
      name: "entities.list",
      summary: "The match's entities, or those of some kinds.",
      params: object({ kinds: optional(array(picklist(entityKinds))) }),
      run({ kinds }) {
        requireMatch();
        return state.entities().filter(({ kind }) => kinds?.includes(kind) ?? true);
      },
    }),
    defineCommand({
      name: "entity.inspect",
      summary: "One entity, with its first bytes.",
      params: object({
        handle: pipe(number(), integer(), minValue(0)),
        len: optional(pipe(number(), integer(), minValue(1), maxValue(maxInspectedBytes)), 256),
      }),
      words: ["handle", "len"],
      run({ handle, len }) {
        requireMatch();
        const entity = state.entity(handle);
        if (!entity) throw new CommandError(`No entity has the handle ${handle}. "entities.list" shows them.`);
        const { kind, label, pos, vel } = entity;
        return { ...state.inspect(entity.object, len), kind, handle, fields: { label, pos, vel } };
      },
    }),
  ];
}
