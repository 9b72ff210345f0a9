import { Claims } from "./claims.ts";
import { findCycles, type Graph, loadOrder, reversed } from "./graph.ts";
import type { Manifest, Relation } from "./manifest/schema.ts";
import type { ModFolder } from "./mod-folder.ts";
import type { LoadProblem } from "./problems.ts";
import { meets } from "./versions.ts";

/** The player's wish that `id` load before one mod, or after one. */
export interface Pin {
  readonly id: string;
  readonly before?: string | undefined;
  readonly after?: string | undefined;
}

export interface Resolution {
  /** The ids that have a place. Mods that are off keep theirs, so that a switch moves no other mod. */
  readonly order: readonly string[];
  /** Of the folders that have no problem of their own, those that are off. */
  readonly problems: ReadonlyMap<string, LoadProblem>;
}

type Manifests = ReadonlyMap<string, Manifest>;

/** Whether the mod that a relation names is there, in a version that it means. */
export function isMet({ id, range }: Relation, manifests: Manifests): boolean {
  const other = manifests.get(id);
  return other !== undefined && meets(other.version, range);
}

function unmetDependency(manifest: Manifest, usable: Manifests, present: Set<string>): LoadProblem | undefined {
  const unmet = manifest.dependencies.find((relation) => !isMet(relation, usable));
  if (!unmet) return undefined;
  const { id: needs, range } = unmet;
  const have = usable.get(needs)?.version;
  if (have !== undefined) return { kind: "wrong-dependency", needs, range, have };
  return present.has(needs) ? { kind: "dependency-blocked", needs } : { kind: "missing-dependency", needs, range };
}

function orderingGraph(usable: Manifests, pins: readonly Pin[]): Graph {
  const graph = new Map<string, string[]>();
  for (const [id, { dependencies, optional, loadAfter }] of usable) {
    const wishes = [...optional, ...loadAfter].filter((relation) => relation.id !== id);
    const earlier = [...dependencies, ...wishes].flatMap((relation) => (isMet(relation, usable) ? relation.id : []));
    graph.set(id, earlier);
  }
  const link = (first = "", second = ""): void => {
    if (first !== second && usable.has(first)) graph.get(second)?.push(first);
  };
  for (const { id, before, after } of pins) {
    link(id, before);
    link(after, id);
  }
  return graph;
}

function part(
  graph: Graph,
  keeps: (id: string) => boolean,
  links = (_id: string, _to: string): boolean => true,
): Graph {
  const kept = [...graph].filter(([id]) => keeps(id));
  return new Map(kept.map(([id, earlier]) => [id, earlier.filter((to) => keeps(to) && links(id, to))]));
}

/** Decides which mods can load, and in which order. The result does not depend on the order of `folders`. */
export function resolve(
  folders: readonly ModFolder[],
  isOn: (id: string) => boolean,
  pins: readonly Pin[],
  refusedMaps: ReadonlyMap<string, string> = new Map(),
): Resolution {
  const present = new Set(folders.map(({ id }) => id));
  const usable: Manifests = new Map(folders.flatMap(({ id, manifest, problem }) => (problem ? [] : [[id, manifest]])));
  const needs: Graph = new Map([...usable].map(([id, { dependencies }]) => [id, dependencies.map((each) => each.id)]));
  const dependants = reversed(needs);
  const problems = new Map<string, LoadProblem>();
  const unplaced = new Set<string>();
  const stands = (id: string): boolean => !problems.has(id);

  /** Takes mods out all at once, and then all that need them. */
  function takeOut(found: ReadonlyMap<string, LoadProblem>): void {
    for (const [id, problem] of found) problems.set(id, problem);
    const fallen = new Set(found.keys());
    for (const id of fallen)
      for (const dependant of dependants.get(id) ?? []) if (stands(dependant)) fallen.add(dependant);
    for (const id of fallen) {
      if (found.has(id)) continue;
      const missing = needs.get(id)?.find((other) => other !== id && fallen.has(other)) as string;
      const kind = found.get(missing)?.kind === "switched-off" ? "dependency-off" : "dependency-blocked";
      problems.set(id, { kind, needs: missing });
    }
  }

  const ownProblems = new Map<string, LoadProblem>();
  for (const [id, manifest] of usable) {
    const unmet = unmetDependency(manifest, usable, present);
    const importer = manifest.generated?.by;
    if (unmet) unplaced.add(id);
    if (unmet || !isOn(id)) ownProblems.set(id, unmet ?? { kind: "switched-off" });
    else if (importer && present.has(importer) && !isOn(importer))
      ownProblems.set(id, { kind: "importer-off", importer });
  }
  for (const { id, maps } of folders) {
    if (!maps || ownProblems.has(id) || !usable.has(id)) continue;
    const detail = refusedMaps.get(id);
    if (maps.missing) ownProblems.set(id, { kind: "not-built", file: maps.missing });
    else if (detail) ownProblems.set(id, { kind: "bad-maps", detail });
  }
  takeOut(ownProblems);

  const graph = orderingGraph(usable, pins);
  const cycles = findCycles(part(graph, stands));
  takeOut(new Map([...cycles].map(([id, members]) => [id, { kind: "cycle", members }])));
  for (const id of cycles.keys()) unplaced.add(id);

  // A mod that is off must not hold up those that are on, so a cycle through it is cut there.
  const placeable = part(graph, (id) => !unplaced.has(id));
  const knots = findCycles(placeable);
  const holds = (id: string, to: string): boolean =>
    (stands(id) && stands(to)) || !knots.has(id) || knots.get(id) !== knots.get(to);
  const order = loadOrder(part(placeable, () => true, holds));

  const conflicts = new Map<string, LoadProblem>();
  for (const id of order.filter(stands)) {
    for (const relation of usable.get(id)?.conflicts ?? []) {
      if (relation.id === id || !isMet(relation, usable) || !stands(relation.id)) continue;
      conflicts.set(id, { kind: "conflict", other: relation.id }).set(relation.id, { kind: "conflict", other: id });
    }
  }
  takeOut(conflicts);

  const claims = new Claims();
  for (const id of order) {
    const refusal = stands(id) && claims.grant(usable.get(id) as Manifest);
    if (refusal) takeOut(new Map([[id, refusal]]));
  }
  return { order, problems };
}
