import { type Channel, type Command, CommandError, implement, supply } from "@melange/core";
import type { Entity, EntityKind, GameState } from "@melange/engine/state";
import { type EntityInspection, type StateSnapshot, stateChannels, stateMethods } from "./methods.ts";

interface FrameCounter {
  readonly count: number;
}

const snapshotOf = (state: GameState, frames: FrameCounter): StateSnapshot => ({
  available: true,
  frame: frames.count,
  ...state.snapshot(),
});

const ofKinds = (entities: Entity[], kinds: readonly EntityKind[] | undefined): Entity[] =>
  kinds ? entities.filter(({ kind }) => kinds.includes(kind)) : entities;

/** `allowsRaw` says whether memory may be shown as bytes. */
export function stateVerbs(state: GameState, frames: FrameCounter, allowsRaw: boolean): Command[] {
  function requireMatch(): void {
    if (!state.inMatch) throw new CommandError("There are no entities, because no match is running.", "unavailable");
  }

  function inspectEntity(handle: number, len: number): EntityInspection {
    requireMatch();
    const entity = state.entity(handle);
    if (!entity) throw new CommandError(`No entity has the handle ${handle}. "entities.list" shows them.`, "badParams");
    const { kind, label, pos, vel } = entity;
    const { hex, ...inspection } = state.inspect(entity.object, len);
    return { ...inspection, hex: allowsRaw ? hex : null, kind, handle, fields: { label, pos, vel } };
  }

  return implement(stateMethods, {
    "state.get": () => snapshotOf(state, frames),
    "state.vars": ({ prefix }) => state.variables.list(prefix),
    "entities.list"({ kinds }) {
      requireMatch();
      return ofKinds(state.entities(), kinds);
    },
    "entity.inspect"({ handle, addr, len }) {
      if (handle !== undefined && addr === undefined) return inspectEntity(handle, len);
      if (handle !== undefined || addr === undefined) throw new CommandError("Give a handle or an addr.", "badParams");
      if (!allowsRaw) throw new CommandError("Reading memory is off, because [Oasis] has RawInspect=0.");
      return { ...state.inspect(addr, len), fields: {} };
    },
  });
}

/** Clients that look in the same frame share one reading. */
function oncePerFrame<Value>(frames: FrameCounter, read: () => Value): () => Value {
  let latest: { frame: number; value: Value } | undefined;
  return () => {
    if (latest?.frame !== frames.count) latest = { frame: frames.count, value: read() };
    return latest.value;
  };
}

export function stateFeeds(state: GameState, frames: FrameCounter): Channel[] {
  const snapshot = oncePerFrame(frames, () => snapshotOf(state, frames));
  const entities = oncePerFrame(frames, () => state.entities());
  return supply(stateChannels, {
    state: ({ hz }, feed) => feed.every(1000 / hz, () => feed.send(snapshot())),
    entities: ({ hz, kinds }, feed) => feed.every(1000 / hz, () => feed.send(ofKinds(entities(), kinds))),
  });
}
