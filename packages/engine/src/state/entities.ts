import type { Memory, Vec3 } from "@melange/native/layout";
import { BarrelEntity, CrateEntity, listTasks, PayloadEntity, resolveTask, WormEntity } from "../bindings/index.ts";
import { isCoordinate, type Point, pointOf } from "./access.ts";
import type { GameClass, GameClasses } from "./classes.ts";
import { readWorm } from "./worms.ts";

export const entityKinds = ["Worm", "Projectile", "Crate", "Barrel", "Other"] as const;
export type EntityKind = (typeof entityKinds)[number];

interface Particulars {
  readonly kind: EntityKind;
  /** A worm's or a weapon's name. */
  readonly label: string;
  readonly pos: Point | null;
  /** World units per millisecond. */
  readonly vel: Point | null;
}

export interface Entity extends Particulars {
  readonly handle: number;
  readonly object: number;
  readonly vtable: number;
  /** Its C++ class. */
  readonly type: string;
}

const plausible = (vector: Vec3 | undefined): Point | null => (vector?.every(isCoordinate) ? pointOf(vector) : null);

function particularsOf(memory: Memory, object: number, { name, bases }: GameClass): Particulars {
  if (name === WormEntity.name) {
    const entity = WormEntity.tryAt(memory, object);
    const worm = entity && readWorm(memory, entity.slot);
    const pos = plausible(worm && [worm.pos.x, worm.pos.y, worm.pos.z]);
    return { kind: "Worm", label: worm?.name ?? "", pos, vel: worm?.vel ?? null };
  }
  if (bases.includes(PayloadEntity.name)) {
    const payload = PayloadEntity.tryAt(memory, object);
    const label = payload?.weapon?.details?.name?.replace(/^kWeapon/, "") ?? "";
    return { kind: "Projectile", label, pos: plausible(payload?.position), vel: plausible(payload?.velocity) };
  }
  const still = (kind: EntityKind, at?: Vec3): Particulars => ({ kind, label: "", pos: plausible(at), vel: null });
  if (name === CrateEntity.name) return still("Crate", CrateEntity.tryAt(memory, object)?.position);
  if (name === BarrelEntity.name) return still("Barrel", BarrelEntity.tryAt(memory, object)?.position);
  return still("Other");
}

/** The live task with that handle. */
export function readEntity(memory: Memory, classes: GameClasses, handle: number): Entity | undefined {
  const object = resolveTask(memory, handle);
  const vtable = memory.pointerAt(object);
  if (vtable === 0) return undefined;
  const described = classes.of(vtable);
  return { handle, object, vtable, type: described.name, ...particularsOf(memory, object, described) };
}

export function readEntities(memory: Memory, classes: GameClasses): Entity[] {
  return listTasks(memory).flatMap((handle) => readEntity(memory, classes, handle) ?? []);
}
