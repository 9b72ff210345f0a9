import type { Memory, Struct, ViewOf } from "@melange/native/layout";
import {
  Descriptor,
  lastWeaponId,
  physicsStates,
  TeamData,
  teamSlots,
  WormData,
  wormSlots,
} from "../bindings/index.ts";
import { finite, type Point, pointOf } from "./access.ts";

export interface Worm {
  readonly slot: number;
  readonly team: number;
  readonly posInTeam: number;
  readonly name: string;
  readonly active: boolean;
  /** Active, and not drowned. */
  readonly alive: boolean;
  readonly health: number;
  readonly physicsState: number;
  /** -1 for none. */
  readonly weapon: number;
  readonly pos: Point;
  /** World units per millisecond. */
  readonly vel: Point;
  readonly yaw: number;
}

export interface Team {
  readonly slot: number;
  readonly name: string;
  readonly active: boolean;
  readonly ai: boolean;
  readonly local: boolean;
  readonly colour: number;
  readonly alliance: number;
  readonly roundsWon: number;
  readonly score: number;
}

/** Found afresh each time, since the game may replace a container. */
function containerOf<View extends { vtable: number }>(
  memory: Memory,
  layout: Struct<View>,
  { handles, count, vtable }: typeof wormSlots | typeof teamSlots,
  slot: number,
): View | undefined {
  if (!Number.isInteger(slot) || slot < 0 || slot >= count) return undefined;
  const address = Descriptor.tryAt(memory, memory.u32(handles + 4 * slot))?.details?.uint;
  const view = layout.tryAt(memory, address ?? 0);
  return view?.vtable === vtable ? view : undefined;
}

export type WormContainer = ViewOf<typeof WormData>;

/** The simulation's own state of a slot, used or not. Do not keep it. */
export function findWormContainer(memory: Memory, slot: number): WormContainer | undefined {
  return containerOf(memory, WormData, wormSlots, slot);
}

/** `undefined` for a slot that no worm has had in this match. */
export function readWorm(memory: Memory, slot: number): Worm | undefined {
  const data = findWormContainer(memory, slot);
  if (!data) return undefined;
  const { name = "", active, physicsState, weapon } = data;
  if (!active && !name) return undefined;
  return {
    slot,
    team: data.team,
    posInTeam: data.posInTeam,
    name,
    active,
    alive: active && physicsState !== physicsStates.drowning,
    health: data.health,
    physicsState,
    weapon: weapon >= 1 && weapon <= lastWeaponId ? weapon : -1,
    pos: pointOf(data.position),
    vel: pointOf(data.velocity),
    yaw: finite(data.yaw),
  };
}

function readTeam(memory: Memory, slot: number): Team | undefined {
  const data = containerOf(memory, TeamData, teamSlots, slot);
  if (!data) return undefined;
  const { name = "", active, ai, local, colour, alliance, roundsWon, score } = data;
  return active || name ? { slot, name, active, ai, local, colour, alliance, roundsWon, score } : undefined;
}

function readSlots<Item>(
  memory: Memory,
  count: number,
  read: (memory: Memory, slot: number) => Item | undefined,
): Item[] {
  const items: Item[] = [];
  for (let slot = 0; slot < count; slot++) {
    const item = read(memory, slot);
    if (item) items.push(item);
  }
  return items;
}

export const readWorms = (memory: Memory): Worm[] => readSlots(memory, wormSlots.count, readWorm);
export const readTeams = (memory: Memory): Team[] => readSlots(memory, teamSlots.count, readTeam);
