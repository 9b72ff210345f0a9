// Adding, changing and removing details and the objects that stand at them. A refusal is a `LevelError`.
import {
  type Detail,
  type Frame,
  knotResource,
  LevelError,
  type LevelObject,
  limits,
  type Matrix,
  roleOf,
  type Scene,
  spawnKnots,
  toFrame,
  toMap,
  type Vec3,
} from "@melange/erg/model";
import type { MapDocument } from "./document.ts";

export const placeables = ["spawn", "mine", "drum", "crate", "telepad", "trigger", "minefactory"] as const;
export type Placeable = (typeof placeables)[number];
export type Kind = Placeable | Exclude<Detail["role"], "spawn">;

type Values = Partial<Pick<Detail, "name" | "resource" | "pos" | "rot" | "scale">>;

const farthest = 1e6;

function refuse(reason: string): never {
  throw new LevelError(reason);
}

export const detailOf = ({ details }: Scene, id: number | undefined): Detail | undefined =>
  details.find((detail) => detail.id === id);

export const objectAt = ({ objects }: Scene, { name, role }: Detail): LevelObject | undefined =>
  role === "object" ? objects?.find(({ knot }) => knot === name) : undefined;

export function kindOf(scene: Scene, detail: Detail): Kind {
  const name = detail.name.toLowerCase();
  return objectAt(scene, detail)?.type ?? (name === "mine" ? "mine" : name === "oildrum" ? "drum" : detail.role);
}

export const placeOf = (map: MapDocument, { frame, pos }: Detail): Vec3 =>
  toMap(map.matrices.get(frame) as Matrix, pos);

/** A point of the map as a `pos` in a frame. */
export function posIn(map: MapDocument, frame: number, point: Vec3): Vec3 {
  const pos = toFrame(map.matrices.get(frame) as Matrix, point) ?? refuse("Its frame has no size, so it cannot move.");
  return pos.every((value) => Math.abs(value) <= farthest) ? pos : refuse("That is too far from the level.");
}

/** The folder of the spawns, or else the first. */
function folderOf(map: MapDocument): Frame {
  const folders = map.scene.frames.filter(
    ({ id, folder }) => folder && toFrame(map.matrices.get(id) as Matrix, [0, 0, 0]),
  );
  const ofSpawns = map.scene.details.find(({ role }) => role === "spawn")?.frame;
  return (
    folders.find(({ id }) => id === ofSpawns) ??
    folders[0] ??
    refuse("This level has no folder frame, so nothing can be added to it.")
  );
}

function freeKnot({ details }: Scene, prefix: string): string {
  const taken = new Set(details.map(({ name }) => name));
  const names = Array.from({ length: 256 }, (_, number) => `${prefix}_${number}`);
  return names.find((name) => !taken.has(name)) ?? refuse(`All 256 names of the form ${prefix}_<n> are in use.`);
}

export const missingSpawns = ({ details }: Scene): string[] =>
  spawnKnots.filter((knot) => !details.some(({ name }) => name === knot));

function add(
  map: MapDocument,
  point: Vec3,
  values: Values & Pick<Detail, "name" | "resource">,
  object?: LevelObject,
): number {
  const { details, frames, objects = [] } = map.scene;
  if (details.length >= limits.details) refuse(`A level holds at most ${limits.details} details.`);
  if (object && objects.length >= limits.objects)
    refuse(`A level holds at most ${limits.objects} crates, telepads and triggers.`);
  const frame = folderOf(map).id;
  const id =
    [...frames, ...map.base.scene.details, ...details].reduce((highest, { id }) => Math.max(highest, id), 0) + 1;
  const detail: Detail = {
    ...{ id, src: null, frame, rot: [0, 0, 0], scale: [1, 1, 1], voxelPos: [0, 0, 0], ...values },
    ...{ pos: posIn(map, frame, point), role: roleOf(values.name, values.resource) },
  };
  map.set({ details: [...details, detail], ...(object && { objects: [...objects, object] }) });
  return id;
}

const addObject = (map: MapDocument, point: Vec3, object: LevelObject): number =>
  add(map, point, { name: object.knot, resource: knotResource }, object);

function addTelepad(map: MapDocument, point: Vec3, group: number): number {
  return addObject(map, point, { knot: freeKnot(map.scene, `TP_${group}`), type: "telepad", group });
}

/** Both ends, in a group of their own. Gives the second. */
export function addTelepads(map: MapDocument, first: Vec3, second: Vec3): number {
  const used = new Set(map.scene.objects?.map((object) => object.type === "telepad" && object.group));
  const group =
    Array.from({ length: limits.telepadGroups }, (_, index) => index + 1).find((group) => !used.has(group)) ??
    refuse(`All ${limits.telepadGroups} telepad groups are in use. Duplicate a pad to add to its group.`);
  addTelepad(map, first, group);
  return addTelepad(map, second, group);
}

/** Moves the knot if the level has it already. */
export function placeSpawn(map: MapDocument, knot: string, point: Vec3): number {
  const present = map.scene.details.find(({ name }) => name === knot);
  if (!present) return add(map, point, { name: knot, resource: knotResource });
  moveTo(map, present, point);
  return present.id;
}

function freeTriggerIndex({ objects = [] }: Scene): number {
  const used = new Set(objects.map((object) => object.type === "trigger" && object.trigger.index));
  return Array.from({ length: 256 }, (_, index) => index).find((index) => !used.has(index)) ?? 0;
}

/** Gives the new detail's id. */
export function place(map: MapDocument, kind: Exclude<Placeable, "spawn" | "telepad">, point: Vec3): number {
  const { scene } = map;
  if (kind === "mine") return add(map, point, { name: "mine", resource: "Landmine" });
  if (kind === "drum") return add(map, point, { name: "oildrum", resource: "OilDrum" });
  if (kind === "crate") {
    const crate = { kind: "health", amount: 25, hitpoints: 25, parachute: false } as const;
    return addObject(map, point, { knot: freeKnot(scene, "CRATE"), type: kind, crate });
  }
  if (kind === "trigger") {
    const trigger = {
      index: freeTriggerIndex(scene),
      radius: 60,
      teamCollect: 0,
      teamDestroy: 4,
      hitpoints: 1,
      wormCollect: false,
    };
    return addObject(map, point, { knot: freeKnot(scene, "TRIG"), type: kind, trigger });
  }
  if (scene.details.some(({ name }) => name === kind))
    refuse("A map can have only one mine factory. Move the one it has.");
  return addObject(map, point, { knot: kind, type: kind });
}

function checkLabel(what: string, text: string): void {
  if (!/^[ -~]{1,63}$/.test(text)) refuse(`A ${what} must be 1 to 63 characters of plain ASCII.`);
}

function checkName({ objects }: Scene, name: string): void {
  checkLabel("name", name);
  if (name.toLowerCase() === "telepad") refuse("No detail may be named telepad. Place a telepad pair instead.");
  if (objects?.some(({ knot }) => knot === name))
    refuse(`${name} is the knot of an object, which must be the only one of that name.`);
}

export function alter(map: MapDocument, detail: Detail, values: Values): void {
  if (values.name !== undefined) checkName(map.scene, values.name);
  if (values.resource !== undefined) checkLabel("resource", values.resource);
  const altered = { ...detail, ...values };
  altered.role = roleOf(altered.name, altered.resource);
  map.set({ details: map.scene.details.map((other) => (other.id === detail.id ? altered : other)) });
}

export const moveTo = (map: MapDocument, detail: Detail, point: Vec3): void =>
  alter(map, detail, { pos: posIn(map, detail.frame, point) });

/** A telepad that changes its group is renamed, as the group is part of its knot. */
export function alterObject(map: MapDocument, object: LevelObject): void {
  const { details, objects = [] } = map.scene;
  const isRegrouped = object.type === "telepad" && !object.knot.startsWith(`TP_${object.group}_`);
  const knot = isRegrouped ? freeKnot(map.scene, `TP_${object.group}`) : object.knot;
  map.set({
    objects: objects.map((other) => (other.knot === object.knot ? ({ ...object, knot } as LevelObject) : other)),
    details: details.map((detail) => (detail.name === object.knot ? { ...detail, name: knot } : detail)),
  });
}

export function remove(map: MapDocument, detail: Detail): void {
  const { details, objects } = map.scene;
  map.set({
    details: details.filter(({ id }) => id !== detail.id),
    objects: objects?.filter(({ knot }) => knot !== detail.name),
  });
}

/** The copy stands a step to the side. Gives its id. */
export function duplicate(map: MapDocument, detail: Detail): number {
  const { scene } = map;
  const [object, [x, y, z]] = [objectAt(scene, detail), placeOf(map, detail)];
  const point: Vec3 = [x + 1, y, z + 1];
  if (detail.role === "scenery") refuse("Scenery cannot be duplicated.");
  if (object?.type === "telepad") return addTelepad(map, point, object.group);
  if (object?.type === "crate") return addObject(map, point, { ...object, knot: freeKnot(scene, "CRATE") });
  if (object?.type === "trigger") {
    const trigger = { ...object.trigger, index: freeTriggerIndex(scene) };
    return addObject(map, point, { ...object, knot: freeKnot(scene, "TRIG"), trigger });
  }
  if (detail.name === "minefactory") return place(map, "minefactory", point);
  const { resource, rot, scale } = detail;
  const name = spawnKnots.includes(detail.name)
    ? (missingSpawns(scene)[0] ?? refuse("All eight spawn knots are placed already."))
    : detail.name;
  checkName(scene, name);
  checkLabel("resource", resource);
  return add(map, point, { name, resource, rot, scale });
}
