// An importer as the page shows it, from its recipe, its records and the mods.
import { existsSync, readdirSync, statSync } from "node:fs";
import type { Mod } from "@melange/thumper";
import { tellAuthor } from "./failure.ts";
import { readRecipe } from "./recipe.ts";
import { importFormat, type Recipe } from "./recipe-schema.ts";
import { type Home, readCatalogue, readState, type State, workPath } from "./records.ts";
import type { ImportedPack, Importer } from "./shapes.ts";

export type Description = Omit<Importer, "gate" | "job">;

export const isImporter = ({ manifest, state }: Mod): boolean =>
  manifest.importer !== undefined && manifest.generated === undefined && state !== "incompatible";

export function recipeOf({ id, dir, source, manifest }: Mod): { recipe: Recipe } | { problem: string } {
  const path = manifest.importer?.recipe ?? "";
  const read = readRecipe(dir, path, { id, isLocal: source === "local" });
  return "recipe" in read ? read : { problem: `${id}'s ${path} cannot be used: ${read.mistake}. ${tellAuthor}` };
}

export const packsOf = (plugin: string, mods: readonly Mod[]): Mod[] =>
  mods.filter(({ manifest }) => manifest.generated?.by === plugin);

export function describePacks(state: State | undefined, present: readonly Mod[]): ImportedPack[] {
  return (state?.packs ?? []).map((pack) => {
    const mod = present.find(({ id }) => id === pack.id);
    const reason = mod?.problem?.kind === "switched-off" && !mod.active ? "" : mod?.reason;
    return {
      ...pack,
      name: mod?.name ?? pack.id,
      enabled: mod?.on ?? false,
      reason: reason ?? "Its folder is missing.",
    };
  });
}

export function keptZips(home: Home): Map<string, number> {
  const names = existsSync(workPath(home, "dl")) ? readdirSync(workPath(home, "dl")) : [];
  return new Map(names.map((name) => [name, statSync(workPath(home, "dl", name)).size]));
}

function statusOf(
  home: Home,
  recipe: Recipe,
  state: State | undefined,
  packs: readonly Mod[],
): Pick<Importer, "status" | "statusReason"> {
  if (!state && packs.length === 0) return { status: "none" };
  const damaged = (what: string) => ({ status: "damaged", statusReason: `${what} Import again to mend it.` }) as const;
  if (!state || !readCatalogue(home)) return damaged("The record of the import is missing or damaged.");
  const isSound = (id: string): boolean =>
    packs.some((pack) => pack.id === id && pack.version === state.recipeVersion && pack.state !== "incompatible");
  const broken = state.packs.find(({ id }) => !isSound(id));
  if (broken) return damaged(`The pack ${broken.id} is missing or has been changed.`);
  const isCurrent =
    state.recipe === recipe.id &&
    state.recipeVersion === recipe.output.version &&
    state.format === importFormat &&
    recipe.sources.some(({ sha256 }) => sha256 === state.sourceSha256);
  if (isCurrent) return { status: "imported" };
  return { status: "stale", statusReason: "The importer has changed since. Import again to match other players." };
}

export function describeImporter(home: Home, mod: Mod, mods: readonly Mod[]): Description {
  const [read, state, zips] = [recipeOf(mod), readState(home), keptZips(home)];
  const recipe = "recipe" in read ? read.recipe : undefined;
  const sources = (recipe?.sources ?? []).map(({ urls, ...source }) => ({
    ...source,
    host: [...new Set(urls.map((url) => new URL(url).host))].join(" or "),
    kept: zips.get(source.fileName) === source.size,
  }));
  const zip = {
    bytes: [...zips.values()].reduce((sum, size) => sum + size, 0),
    verified: sources.some(({ kept, sha256 }) => kept && sha256 === state?.sourceSha256),
  };
  return {
    ...{ plugin: mod.id, name: mod.name, supported: recipe !== undefined, sources },
    ...{ recipe: recipe?.id ?? "", recipeVersion: recipe?.output.version ?? "", format: recipe?.format ?? 0 },
    content: recipe?.content ?? { title: "", publisher: "", termsUrl: "", credit: "" },
    expect: recipe?.select.expect ?? { maps: 0, fromGame: 0 },
    ...("recipe" in read
      ? statusOf(home, read.recipe, state, packsOf(mod.id, mods))
      : { status: "unsupported", statusReason: read.problem }),
    imported: state && {
      ...{ recipeVersion: state.recipeVersion, fingerprint: state.fingerprint, importedAt: state.importedAt },
      ...{ maps: state.maps, counts: state.counts, bytes: state.bytes, packs: state.packs.map(({ id }) => id) },
    },
    zip: zips.size > 0 ? zip : undefined,
  };
}
