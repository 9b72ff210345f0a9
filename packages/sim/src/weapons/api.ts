// `wum.sim.weapon` and `wum.sim.weapons`.
import { misfit, spellingHint } from "@melange/sieve/weapon-fields";
import { Refusal, SimError, type SimNamespace, simFunction } from "../api.ts";
import type { Clones } from "./clones.ts";
import type { Container, Containers, Field, FieldValue } from "./containers.ts";
import { type CloneEvent, type CloneEvents, cloneEvents, maxExtraOffset } from "./events.ts";
import { mayHearClones, type WeaponPlan } from "./plan.ts";
import type { Stock } from "./stock.ts";

/** The weapons of the match that the scripts run in. */
export interface ScriptedWeapons {
  readonly plan: WeaponPlan;
  readonly containers: Pick<Containers, "find" | "read" | "write">;
  readonly stock: Pick<Stock, "lacksMesh">;
  readonly clones: Pick<Clones, "live" | "held">;
  readonly events: CloneEvents;
  hear(event: CloneEvent): void;
}

const maxStringBytes = 255;
/** A script's numbers are 32-bit floats, which cannot tell larger whole numbers apart. */
const maxWhole = 2 ** 24;

function fieldOf({ containers }: ScriptedWeapons, weapon: string, name: string): [Container, Field] {
  const container = containers.find(weapon);
  if (!container) throw new SimError(`there is no weapon ${weapon.slice(0, 80)}`);
  const field = container.fields.get(name);
  if (field) return [container, field];
  const hint = spellingHint(name, container.fields.keys());
  throw new SimError(`${weapon} has no field ${name.slice(0, 80)} that holds a number, a boolean or a string${hint}`);
}

function whatItTakes({ type }: Field, value: unknown): string | undefined {
  if (type === "u32" && (misfit(type, value) || (value as number) > maxWhole))
    return `a whole number from 0 to ${maxWhole}`;
  const isLong = type === "str" && typeof value === "string" && value.length > maxStringBytes;
  return isLong ? `text of at most ${maxStringBytes} bytes` : misfit(type, value);
}

export function weaponNamespace(current: () => ScriptedWeapons): SimNamespace {
  const method = [
    ["weapon", "string"],
    ["self", "any"],
    ["field", "string"],
  ] as const;
  const get = simFunction({
    doc: "The value of a field.",
    params: method,
    run: (_call, weapon, _self, name) => current().containers.read(...fieldOf(current(), weapon, name)),
  });
  const set = simFunction({
    doc: "Changes a field until the match ends.",
    params: [...method, ["value", "any"]],
    run({ script }, weapon, _self, name, value) {
      if (!script.loading) throw new SimError("a weapon can be changed only while the script's top-level chunk runs");
      const weapons = current();
      const [container, field] = fieldOf(weapons, weapon, name);
      const wanted = whatItTakes(field, value);
      if (wanted) throw new SimError(`${name} of ${weapon} must be ${wanted}`);
      if (weapons.stock.lacksMesh(name, value)) return new Refusal("mesh not loaded");
      weapons.containers.write(container, field, value as FieldValue, script);
      const clone = weapons.clones.live.find((each) => each.name === weapon);
      clone?.changed.add(field);
      return true;
    },
  });
  const weapon = simFunction({
    doc: "A weapon's values, by its name. `:get(field)` reads one. `:set(field, value)` changes one for this match, and works only in the top-level chunk.",
    params: [["name", "string"]],
    returns:
      "{ get: fun(self, field: string): (number|boolean|string), set: fun(self, field: string, value: number|boolean|string): boolean? }",
    run: (_call, name) => ({ get: get.bind(name), set: set.bind(name) }),
  });
  return { name: "sim", members: { weapon } };
}

export function clonesNamespace(current: () => ScriptedWeapons): SimNamespace {
  const list = simFunction({
    doc: "Every clone that a mod declares.",
    params: [],
    returns: "{ name: string, base: string, cell: number, k: number, live: boolean }[]",
    run() {
      const { plan, clones } = current();
      return plan.clones.map(({ name, base, cell, k }) => ({ name, base, cell, k, live: clones.live.length > 0 }));
    },
  });
  const on = simFunction({
    doc: 'Calls `fn(event, name, tick, ...)` on a clone\'s `fire`, `tick`, `impact` or `explosion`. The name `"*"` is every clone.',
    params: [
      ["event", "string"],
      ["name", "string"],
      ["fn", "function"],
    ],
    returns: "number",
    refuses: true,
    run(call, wanted, name, fn) {
      const weapons = current();
      const event = cloneEvents.find((each) => each === wanted);
      if (!event) return new Refusal("unknown event");
      if (!mayHearClones(weapons.plan, call.script.id)) return new Refusal("no weapons");
      if (name !== "*" && !weapons.plan.clones.some((clone) => clone.name === name))
        return new Refusal("unknown weapon");
      weapons.hear(event);
      return weapons.events.on(event, name, call.keep(fn, `${event} of ${name}`));
    },
  });
  const off = simFunction({
    doc: "Ends a subscription, and says whether there was one.",
    params: [["handle", "number"]],
    returns: "boolean",
    run: ({ script }, handle) => current().events.off(script, handle),
  });
  const explode = simFunction({
    doc: `In an \`explosion\` handler, adds one more that far from it, at most ${maxExtraOffset} on each axis.`,
    params: [
      ["dx", "number"],
      ["dy", "number"],
      ["dz", "number"],
    ],
    returns: "boolean",
    refuses: true,
    run(_call, dx, dy, dz) {
      const reason = current().events.addExtra([dx, dy, dz]);
      return reason ? new Refusal(reason) : true;
    },
  });
  const active = simFunction({
    doc: "The name of the clone that the active worm holds.",
    params: [],
    returns: "string|nil",
    run: () => current().clones.held?.name,
  });
  return { name: "sim.weapons", doc: "Weapon clones.", members: { list, on, off, explode, active } };
}
