import { meets } from "@melange/thumper";
import type { Relation } from "../api/shapes.ts";
import { Refusal } from "../refusal.ts";
import type { Plugin, Release } from "./listing.ts";
import { isManaged, isNewer, offerOf, type Situation, shownRelease, whyNot } from "./situation.ts";

export interface Step {
  readonly plugin: Plugin;
  readonly release: Release;
}

const maxDepth = 16;

/** The version that a mod has, or will have after the next launch. */
function comingVersion({ mods, pending }: Situation, id: string): string | undefined {
  const change = pending.get(id);
  if (change) return change.op === "update" ? change.version : undefined;
  const mod = mods.get(id);
  return mod?.state === "incompatible" ? undefined : mod?.version;
}

/** Undefined if what is installed will do. */
function stepFor(situation: Situation, { id, range }: Relation, needs: string): Step | undefined {
  const have = comingVersion(situation, id);
  if (have !== undefined && meets(have, range)) return undefined;
  if (situation.pending.has(id)) throw new Refusal(`${needs}, and a change to that waits for the next launch.`);
  const plugin = situation.plugins.get(id);
  if (!plugin) throw new Refusal(`${needs}, which is not in the list.`);
  const release = offerOf(situation, plugin, range);
  if (!release) throw new Refusal(`${needs}, and the list has no such version for this Melange and game.`);
  if (situation.mods.has(id) && !isManaged(situation, id)) {
    throw new Refusal(`${needs}, and your own copy of that does not fit. Replace it first.`);
  }
  if (have !== undefined && !isNewer(release.version, have)) {
    throw new Refusal(`${needs}, and ${have} is installed. Install the older version yourself first.`);
  }
  return { plugin, release };
}

/** What to install, dependencies first. Throws a `Refusal`. */
export function planInstall(situation: Situation, plugin: Plugin, version?: string): Step[] {
  const release = version ? plugin.versions.find((each) => each.version === version) : shownRelease(situation, plugin);
  if (!release) throw new Refusal(`the list has no version ${version?.slice(0, 64)} of it.`);
  const why = whyNot(situation, plugin, release);
  if (why) throw new Refusal(why.charAt(0).toLowerCase() + why.slice(1));

  const steps = new Map<string, Step>();
  function visit(step: Step, above: readonly string[]): void {
    const chain = [...above, step.plugin.id];
    if (chain.length > maxDepth) throw new Refusal(`its dependencies go more than ${maxDepth} deep. Tell its author.`);
    for (const dependency of step.release.dependencies) {
      const { id, range } = dependency;
      if (chain.includes(id)) throw new Refusal(`its dependencies form a loop: ${[...chain, id].join(" > ")}.`);
      const next = steps.has(id) ? undefined : stepFor(situation, dependency, needs(step, id, range));
      if (next) visit(next, chain);
    }
    steps.set(step.plugin.id, step);
  }
  visit({ plugin, release }, []);

  // Last, since a later step may update what an earlier one was content with.
  for (const step of steps.values()) {
    for (const { id, range } of step.release.dependencies) {
      const chosen = steps.get(id)?.release.version;
      if (chosen && !meets(chosen, range)) throw new Refusal(`${needs(step, id, range)}, but ${chosen} is needed too.`);
    }
  }
  return [...steps.values()];
}

const needs = ({ plugin }: Step, id: string, range: string): string => `${plugin.id} needs ${id} ${range}`.trim();

/** The mods that are on and cannot be on together with this version, whichever side says so. */
export function conflictsOf({ mods }: Situation, { plugin, release }: Step): string[] {
  const names = (relations: readonly Relation[], id: string, version: string): boolean =>
    relations.some((relation) => relation.id === id && meets(version, relation.range));
  return [...mods.values()]
    .filter(({ id, on }) => on && id !== plugin.id)
    .filter(
      ({ id, version, manifest }) =>
        names(release.conflicts, id, version) || names(manifest.conflicts, plugin.id, release.version),
    )
    .map(({ id }) => id);
}

export function* cautionsOf(situation: Situation, steps: readonly Step[]): Generator<string> {
  for (const step of steps) {
    const { id, name } = step.plugin;
    const { version, permissions } = step.release;
    const present = situation.mods.get(id);
    if (permissions.unsafe) {
      yield `${name} asks for Deep Desert: full access to the game and, through it, to this computer. It stays sandboxed until you allow that in the game.`;
    }
    if (present && !isManaged(situation, id)) {
      yield `This replaces the copy of ${name} that you installed yourself.`;
    }
    const newest = [present?.version, offerOf(situation, step.plugin)?.version].find(
      (other) => other !== undefined && other !== version && !isNewer(version, other),
    );
    if (newest && step === steps.at(-1)) yield `${name} ${version} is older than ${newest}.`;
    for (const other of conflictsOf(situation, step)) yield `${name} and ${other} cannot both be on.`;
    for (const mod of situation.mods.values()) {
      const need = mod.manifest.dependencies.find((relation) => relation.id === id && !meets(version, relation.range));
      const stays = mod.on && !steps.some(({ plugin }) => plugin.id === mod.id);
      if (need && stays) yield `${mod.name} needs ${name} ${need.range}, and will not load with ${version}.`;
    }
  }
}
