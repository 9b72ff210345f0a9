// The part of `wum.sim` about the worms, the land, the game style and the turn's start.
import { weaponNames, wormSlots } from "@melange/engine/bindings";
import type { WormContainer } from "@melange/engine/state";
import type { Vec3 } from "@melange/native/layout";
import {
  Instance,
  Refusal,
  type Scalar,
  Several,
  type SimClass,
  SimError,
  type SimFunction,
  type SimNamespace,
  type SimValue,
  simFunction,
} from "../api.ts";
import { type Anchors, isAlive } from "./anchors.ts";
import { maxHoldTicks, type TurnHold } from "./turn-hold.ts";

/** What the functions act on. `anchor` and `holdTurn` give the reason for a refusal. */
export interface Rules {
  readonly anchors: Anchors;
  readonly hold: TurnHold;
  worm(slot: number): WormContainer | Refusal;
  /** As bytes. */
  nameOf(worm: WormContainer): string;
  anchor(slot: number): string | undefined;
  land(): readonly [min: Vec3, max: Vec3] | undefined;
  scheme(): string | undefined;
  holdTurn(ticks: number): string | undefined;
}

const self = ["self", "table"] as const;
const point = ["number", "number", "number"];
const allSlots = Array.from({ length: wormSlots.count }, (_, slot) => slot);

/** A script can put anything into its own table. */
const slotOf = ({ slot }: Readonly<Record<string, Scalar>>): number => (typeof slot === "number" ? slot : -1);

function wormClass(rules: Rules): SimClass {
  function reader(
    doc: string,
    returns: string | readonly string[],
    read: (worm: WormContainer) => SimValue | Several,
  ): SimFunction {
    return simFunction({
      ...{ doc, returns, params: [self] as const },
      run(_, fields) {
        const worm = rules.worm(slotOf(fields));
        return worm instanceof Refusal ? worm : read(worm);
      },
    });
  }
  const question = (doc: string, holds: (worm: WormContainer) => boolean): SimFunction =>
    simFunction({
      ...{ doc, returns: "boolean", params: [self] as const },
      run(_, fields) {
        const worm = rules.worm(slotOf(fields));
        return !(worm instanceof Refusal) && holds(worm);
      },
    });

  const methods = {
    pos: reader("Where its feet are: x, y and z. Up is +y.", point, ({ position }) => new Several(position)),
    vel: reader("Its velocity, in units a millisecond.", point, ({ velocity }) => new Several(velocity)),
    alive: question("Whether it is in the match, has health, and is neither dying nor drowning.", isAlive),
    active: question("Whether it is in the match, even if dying.", ({ active }) => active),
    team: reader(
      "Its team's slot, and its place in that team. Both count from 0.",
      ["integer", "integer"],
      ({ team, posInTeam }) => new Several([team, posInTeam]),
    ),
    health: reader("Its health.", "integer", ({ health }) => health),
    state: reader(
      "0 standing, 1 jumping, 2 flying, 3 sliding, 4 vaulting, 5 moved by a utility, 6 passive, 7 dying, 8 drowning.",
      "integer",
      ({ physicsState }) => physicsState,
    ),
    yaw: reader("It faces (sin `yaw`, 0, cos `yaw`).", "number", ({ yaw }) => yaw),
    weapon: reader(
      "The id of the weapon that it has selected, or -1. An id over 65 also means none.",
      "integer",
      ({ weapon }) => (weapon >= 1 && weapon < weaponNames.count ? weapon : -1),
    ),
    name: reader("Its name.", "string", (worm) => rules.nameOf(worm)),
    anchor: simFunction({
      doc: "Pins it where it is, or with `false` frees it. It can still turn, aim, fire, be hurt and drown.",
      params: [self, ["on", "boolean?"]],
      returns: "true",
      refuses: true,
      run(_, fields, on = true) {
        const slot = slotOf(fields);
        const worm = rules.worm(slot);
        if (worm instanceof Refusal) return worm;
        if (!on) rules.anchors.remove(slot);
        const reason = on ? rules.anchor(slot) : undefined;
        return reason ? new Refusal(reason) : true;
      },
    }),
    anchored: simFunction({
      doc: "Whether it is anchored, and whether the pin still holds, which ends as it dies or drowns.",
      params: [self],
      returns: ["boolean", "boolean"],
      run(_, fields) {
        const anchor = rules.anchors.of(slotOf(fields));
        return new Several([anchor !== undefined, anchor?.pinned === true]);
      },
    }),
    pin: simFunction({
      doc: "Where it was anchored.",
      params: [self],
      returns: point,
      refuses: true,
      run(_, fields) {
        const anchor = rules.anchors.of(slotOf(fields));
        return anchor ? new Several(anchor.pin) : new Refusal("not anchored");
      },
    }),
  };
  const doc = "What `wum.sim.worm` gives. Call its methods with a colon. Each reads the worm as it is at that moment.";
  return { name: "worm", doc, fields: { slot: "integer" }, methods };
}

export function rulesNamespace(rules: Rules): SimNamespace {
  const worm = wormClass(rules);
  const members = {
    worms: simFunction({
      doc: "A list of the slots that `worm` takes, and its length. Unused slots may be among them: ask `alive`.",
      params: [],
      returns: ["integer[]", "integer"],
      run() {
        const slots = allSlots.filter((slot) => !(rules.worm(slot) instanceof Refusal));
        return new Several([slots, slots.length]);
      },
    }),
    worm: simFunction({
      doc: `The [worm](#worm) in a slot from 0 to ${wormSlots.count - 1}.`,
      params: [["slot", "number"]],
      returns: worm.name,
      refuses: true,
      run(_, slot) {
        const found = rules.worm(slot);
        return found instanceof Refusal ? found : new Instance(worm, { slot });
      },
    }),
    land: simFunction({
      doc: "The box around the land: its least x, y and z, then its greatest. Its floor is usually under the water.",
      params: [],
      returns: [...point, ...point],
      refuses: true,
      run() {
        const box = rules.land();
        return box ? new Several(box.flat()) : new Refusal("no land");
      },
    }),
    scheme: simFunction({
      doc: "The key of the match's game style, such as `FE.Scheme.Standard` or that of a mod's.",
      params: [],
      returns: "string",
      refuses: true,
      run: () => rules.scheme() ?? new Refusal("unavailable"),
    }),
    holdTurn: simFunction({
      doc: `Delays the next turn's start by 1 to ${maxHoldTicks} ticks. During a hold, it sets the ticks that are left.`,
      params: [["ticks", "number"]],
      returns: "true",
      refuses: true,
      run(_, ticks) {
        if (!Number.isInteger(ticks) || ticks < 1 || ticks > maxHoldTicks) {
          throw new SimError(`ticks must be a whole number from 1 to ${maxHoldTicks}`);
        }
        const reason = rules.holdTurn(ticks);
        return reason ? new Refusal(reason) : true;
      },
    }),
    releaseTurn: simFunction({
      doc: "Cancels the hold that is to come, or ends the running one with this tick. Says whether there was one.",
      params: [],
      returns: "boolean",
      run: () => rules.hold.cancel(),
    }),
    turnHold: simFunction({
      doc: "The ticks left of the running hold, and those of the one that is to come. Each is 0 without one.",
      params: [],
      returns: ["integer", "integer"],
      run: () => new Several([rules.hold.remaining, rules.hold.armed]),
    }),
  };
  return { name: "sim", members, classes: [worm] };
}
