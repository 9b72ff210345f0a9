import type { Mod } from "@melange/thumper";
import type { StoreDetails, StoreItem, StorePlan } from "../api/shapes.ts";
import { Refusal } from "../refusal.ts";
import { effectiveKind, type Plugin } from "./listing.ts";
import { cautionsOf, conflictsOf, planInstall } from "./plan.ts";
import { isCompatible, isManaged, isNewer, offerOf, type Situation, shownRelease, whyNot } from "./situation.ts";

type Standing = Pick<StoreItem, "state" | "action" | "reason">;

export interface ListFilter {
  readonly query?: string | undefined;
  readonly category?: string | undefined;
  readonly filter?: "all" | "installed" | "updates" | undefined;
  readonly incompatible?: boolean | undefined;
}

/** So that a plugin which is not in the list, or no longer is, can still be seen and removed. */
export function unlisted({ id, name, version, authors, manifest }: Mod): Plugin {
  const { description, melange, permissions, dependencies, conflicts } = manifest;
  const release = {
    ...{ version, melange: melange.range, kind: effectiveKind(manifest), permissions, dependencies, conflicts },
    ...{ released: "", url: "", sha256: "", size: 0, unpackedSize: 0, changelog: "", yanked: false },
  };
  const none = { homepage: "", licence: "", categories: [], gameBuilds: [], screenshots: [], imports: [] };
  return { id, name, description, authors, versions: [release], ...none };
}

function whyNotNewest(situation: Situation, plugin: Plugin): string {
  if (!situation.plugins.has(plugin.id)) return "It is not in the list.";
  const newest = plugin.versions.find(({ yanked }) => !yanked);
  return newest ? whyNot(situation, plugin, newest) : "All its versions have been withdrawn.";
}

function standingOf(situation: Situation, plugin: Plugin): Standing {
  const { id } = plugin;
  const change = situation.pending.get(id);
  if (change) {
    const what = change.op === "remove" ? "Its removal" : `Version ${change.version}`;
    return { state: "pending", action: "none", reason: `${what} applies at the next launch.` };
  }
  const [mod, offer, reason] = [situation.mods.get(id), offerOf(situation, plugin), whyNotNewest(situation, plugin)];
  if (!mod) {
    return offer
      ? { state: "available", action: "install", reason }
      : { state: "incompatible", action: "none", reason };
  }
  const hasUpdate = offer !== undefined && isNewer(offer.version, mod.version);
  if (!isManaged(situation, id)) {
    const action = !offer ? "none" : hasUpdate ? "update" : "install";
    return { state: "manual", action, reason: situation.plugins.has(id) ? reason : "" };
  }
  const action = hasUpdate ? "update" : "remove";
  if (plugin.versions.some(({ version, yanked }) => yanked && version === mod.version)) {
    return { state: "yanked", action, reason: `Version ${mod.version}, which you have, has been withdrawn.` };
  }
  return { state: hasUpdate ? "update" : "installed", action, reason };
}

export function itemOf(situation: Situation, plugin: Plugin, error: string): StoreItem {
  const { id, name, authors, description, categories, licence } = plugin;
  const { version, kind, permissions, size } = shownRelease(situation, plugin);
  const mod = situation.mods.get(id);
  return {
    ...{ id, name, authors, description, categories, licence, latest: version, kind, unsafe: permissions.unsafe, size },
    compatible: offerOf(situation, plugin) !== undefined,
    installed: mod
      ? { version: mod.version, managed: isManaged(situation, id), state: mod.state, enabled: mod.on }
      : null,
    ...standingOf(situation, plugin),
    canRemove: mod !== undefined && situation.records.has(id) && !situation.pending.has(id),
    error,
  };
}

export function isWanted(item: StoreItem, { query = "", category, filter, incompatible }: ListFilter): boolean {
  const { id, name, description, authors, categories, installed, action, state } = item;
  if (state === "incompatible" && !incompatible) return false;
  if ((filter === "installed" && !installed) || (filter === "updates" && action !== "update")) return false;
  if (category && !categories.some((each) => each.toLowerCase() === category.toLowerCase())) return false;
  const wanted = query.trim().toLowerCase();
  return [name, id, description, ...authors].some((text) => text.toLowerCase().includes(wanted));
}

/** Not `localeCompare`, whose first use takes a frame. */
export function inListOrder(a: StoreItem, b: StoreItem): number {
  const [first, second] = [a, b].map(({ action, name, id }) => `${+(action !== "update")}${name.toLowerCase()}\0${id}`);
  return (first as string) < (second as string) ? -1 : 1;
}

export function planOf(situation: Situation, plugin: Plugin, version?: string): StorePlan {
  try {
    if (!situation.plugins.has(plugin.id)) throw new Refusal("it is not in the list.");
    const steps = planInstall(situation, plugin, version);
    const plan = steps.map((step) => ({ id: step.plugin.id, version: step.release.version }));
    return { plan, planError: "", cautions: [...cautionsOf(situation, steps)] };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { plan: [], planError: `${plugin.name} cannot be installed: ${error.message}`, cautions: [] };
  }
}

export function detailsOf(situation: Situation, plugin: Plugin): Omit<StoreDetails, keyof StoreItem | "screenshots"> {
  const release = shownRelease(situation, plugin);
  const { kind, permissions, dependencies, conflicts } = release;
  const dependants = [...situation.mods.values()].filter(({ manifest }) =>
    manifest.dependencies.some(({ id }) => id === plugin.id),
  );
  return {
    ...{ homepage: plugin.homepage, imports: plugin.imports, content: kind === "content", dependencies, conflicts },
    permissions: { unsafe: permissions.unsafe, filesystem: permissions.filesystem },
    versions: plugin.versions.map((each) => {
      const { version, released, melange, size, changelog, yanked } = each;
      return { version, released, melange, size, changelog, yanked, compatible: isCompatible(situation, plugin, each) };
    }),
    dependants: dependants.map(({ id }) => id),
    conflictsEnabled: conflictsOf(situation, { plugin, release }),
    ...planOf(situation, plugin),
  };
}
