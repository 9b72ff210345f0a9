// Crates, telepads, triggers and the mine factory. Each stands at the detail that is named as its knot.
import * as v from "valibot";
import { refuseAt } from "./problem.ts";
import { knotPatterns, spawnKnots } from "./roles.ts";
import type { Scene } from "./scene.ts";
import { flag, limits, list, matching, oneOf, real, record, whole } from "./values.ts";

export const crateKinds = ["weapon", "health", "utility"] as const;

const anyCrate = { hitpoints: v.optional(whole(1, 1000), 25), parachute: v.optional(flag, false) };

export const crateSchema = v.variant(
  "kind",
  [
    record({
      kind: oneOf("weapon", "utility"),
      contents: matching(/^[A-Za-z]\w{0,62}$/, "a name such as kWeaponBazooka"),
      count: v.optional(whole(1, 99), 1),
      ...anyCrate,
    }),
    record({ kind: v.literal("health"), amount: whole(1, 500), ...anyCrate }),
  ],
  '"weapon", "utility" or "health"',
);

export const triggerSchema = record({
  index: whole(0, 255),
  radius: v.optional(real(1, 1000), 60),
  teamCollect: v.optional(whole(0, 8), 0),
  teamDestroy: v.optional(whole(0, 8), 4),
  hitpoints: v.optional(whole(0, 1000), 1),
  wormCollect: v.optional(flag, false),
});

const knot = (type: keyof typeof knotPatterns, form: string): v.GenericSchema<string> =>
  matching(knotPatterns[type], `${form}, with n from 0 to 255`);

const levelObject = v.variant(
  "type",
  [
    record({ knot: knot("crate", "CRATE_<n>"), type: v.literal("crate"), crate: crateSchema }),
    record({
      knot: knot("telepad", "TP_<group>_<n>"),
      type: v.literal("telepad"),
      group: whole(1, limits.telepadGroups),
    }),
    record({ knot: knot("trigger", "TRIG_<n>"), type: v.literal("trigger"), trigger: triggerSchema }),
    record({ knot: oneOf("minefactory"), type: v.literal("minefactory") }),
  ],
  '"crate", "telepad", "trigger" or "minefactory"',
);

export const objectsSchema = list(levelObject, limits.objects);

export type LevelObject = v.InferOutput<typeof levelObject>;
export type Crate = v.InferOutput<typeof crateSchema>;
export type Trigger = v.InferOutput<typeof triggerSchema>;

/** The rules between objects, which a schema cannot state. */
export function checkObjects(objects: readonly LevelObject[]): void {
  const seen = new Set<string>();
  for (const [index, object] of objects.entries()) {
    if (seen.has(object.knot)) refuseAt(`objects[${index}].knot`, `${object.knot} has an object already`);
    seen.add(object.knot);
    if (object.type === "telepad" && !object.knot.startsWith(`TP_${object.group}_`)) {
      refuseAt(`objects[${index}].group`, `must be the group in the knot's name, ${object.knot}`);
    }
  }
}

export function checkKnots({ objects = [], details }: Scene): void {
  checkObjects(objects);
  const byName = Map.groupBy(details, ({ name }) => name);
  for (const [index, { knot }] of objects.entries()) {
    const [detail, another] = byName.get(knot) ?? [];
    if (!detail || another || detail.src !== null) {
      refuseAt(`objects[${index}].knot`, `${knot} must name exactly one added detail, and none of the base's`);
    }
  }
}

/** What may be saved but not played. `contents` are the install's weapons and utilities, if they are known. */
export function unfinishedParts(
  { spawns, details, objects = [] }: Scene,
  contents?: { readonly weapons: readonly string[]; readonly utilities: readonly string[] },
): string[] {
  const names = new Set(details.map(({ name }) => name));
  const missing = spawns.mode === "knots" ? spawnKnots.filter((name) => !names.has(name)) : [];
  const parts = missing.length > 0 ? [`Worms start on knots, but the level has no ${missing.join(", ")}.`] : [];
  for (const object of objects) {
    if (object.type !== "crate" || object.crate.kind === "health" || !contents) continue;
    const { kind, contents: name } = object.crate;
    if (!contents[kind === "weapon" ? "weapons" : "utilities"].includes(name)) {
      parts.push(`${object.knot} holds ${name}, which is not a ${kind} of this game.`);
    }
  }
  return parts;
}
