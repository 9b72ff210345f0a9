import type { Entity, EntityKind, Point, StateSnapshot, Worm } from "@melange/runtime/api";

/** A worm or another entity, as the map and the list show it. */
export interface Thing {
  readonly key: string;
  readonly kind: EntityKind;
  readonly name: string;
  readonly colour: string;
  readonly pos: Point | null;
  readonly handle?: number;
  readonly worm?: Worm;
  readonly team?: string;
  readonly hasTurn?: boolean;
}

const teamColours = ["#f0564a", "#3f9bff", "#e0ac10", "#3fb95c"];
const kindColours: Partial<Record<EntityKind, string>> = {
  Projectile: "var(--text)",
  Crate: "#c98a4b",
  Barrel: "#a678f0",
};

/** The worms by team, then the other entities. */
export function thingsOf({ worms, teams, match }: StateSnapshot, entities: readonly Entity[]): Thing[] {
  // A worm's entity does not tell its slot, but the game makes them in the slots' order.
  const unmatched = entities.filter(({ kind }) => kind === "Worm");
  const takeHandle = ({ name }: Worm): number | undefined => {
    const index = unmatched.findIndex(({ label }) => label === name);
    return index < 0 ? undefined : unmatched.splice(index, 1)[0]?.handle;
  };
  const wormThings = worms.map(
    (worm): Thing => ({
      key: `worm ${worm.slot}`,
      kind: "Worm",
      name: worm.name,
      colour: teamColours[worm.team] ?? "var(--muted)",
      pos: worm.alive ? worm.pos : null,
      handle: worm.active ? takeHandle(worm) : undefined,
      worm,
      team: teams.find(({ slot }) => slot === worm.team)?.name,
      hasTurn: worm.slot === match.activeWorm,
    }),
  );
  const others = entities
    .filter(({ kind }) => kind !== "Worm")
    .map(
      ({ handle, kind, label, type, pos }): Thing => ({
        ...{ key: String(handle), kind, handle, pos },
        name: label || (kind === "Other" ? type : kind),
        colour: kindColours[kind] ?? "var(--control)",
      }),
    );
  return [
    ...wormThings.sort((a, b) => (a.worm?.team ?? 0) - (b.worm?.team ?? 0)),
    ...others.sort((a, b) => Number(a.kind === "Other") - Number(b.kind === "Other")),
  ];
}
