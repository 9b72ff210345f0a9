import { declareChannels, declareMethods, shape } from "@melange/core";
import {
  type Entity,
  entityKinds,
  type Inspection,
  maxInspectedBytes,
  type Snapshot,
  type Variable,
} from "@melange/engine/state";
import * as v from "valibot";

export interface StateSnapshot extends Snapshot {
  readonly available: boolean;
  readonly frame: number;
}

export interface EntityInspection extends Omit<Inspection, "hex"> {
  readonly kind?: Entity["kind"];
  readonly handle?: number;
  /** Empty for an address. */
  readonly fields: Partial<Pick<Entity, "label" | "pos" | "vel">>;
  /** Null with `[Oasis] RawInspect=0`. */
  readonly hex: string | null;
}

const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const rate = (max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.toMinValue<number, number>(1), v.toMaxValue(max));
const kinds = v.optional(v.array(v.picklist(entityKinds)));

export const stateMethods = declareMethods({
  "state.get": { summary: "The match's values, teams and worms.", result: shape<StateSnapshot>(), changes: false },
  "state.vars": {
    summary: "The game's named variables, or those that start with a prefix.",
    params: v.object({ prefix: v.optional(v.string(), "") }),
    words: ["prefix"],
    result: shape<Variable[]>(),
    changes: false,
    minIntervalMs: 1000,
  },
  "entities.list": {
    summary: "The match's entities, or those of some kinds.",
    params: v.object({ kinds }),
    result: shape<Entity[]>(),
    changes: false,
  },
  "entity.inspect": {
    summary: "One entity with its first bytes, or the bytes at an address.",
    params: v.object({
      handle: v.optional(whole(0, 2 ** 32 - 1)),
      addr: v.optional(whole(0, 2 ** 32 - 1)),
      len: v.optional(whole(1, maxInspectedBytes), 256),
    }),
    words: ["handle", "len"],
    result: shape<EntityInspection>(),
    changes: false,
  },
});

export const stateChannels = declareChannels({
  state: {
    summary: "The match's values, teams and worms.",
    filter: v.object({ hz: v.optional(rate(10), 5) }),
    payload: shape<StateSnapshot>(),
    overflow: "latest",
  },
  entities: {
    summary: "The match's entities; none outside a match.",
    filter: v.object({ hz: v.optional(rate(5), 2), kinds }),
    payload: shape<Entity[]>(),
    overflow: "latest",
  },
});
