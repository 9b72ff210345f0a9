// Reads a recipe. What is wrong throws a `LevelError` that starts with the place, such as `sources[0].size`.
import { readFileSync, statSync } from "node:fs";
import { resolveUrl } from "@melange/core/url";
import { whyUnsafe } from "@melange/core/zip-names";
import { isObject, locate, parseJson } from "@melange/thumper/mod-files";
import { levelPaths, packPrefix } from "../model/names.ts";
import { LevelError, refuseAt } from "../model/problem.ts";
import { checked } from "../model/values.ts";
import { folded, mostPacks } from "./names.ts";
import { importFormat, type Recipe, recipeSchema } from "./recipe-schema.ts";

const allowedHost = "mod.worms.pro";
const mostKilobytes = 64;

export interface RecipeOwner {
  readonly id: string;
  /** A plugin that is not from the Store may also download from `http://127.0.0.1`, so its author can try it. */
  readonly isLocal: boolean;
}

export const isOnAllowedHost = (url: string): boolean => URL.parse(url)?.origin === `https://${allowedHost}`;

function checkUnique(place: string, key: string, values: readonly string[]): void {
  const at = values.findIndex((value, index) => values.indexOf(value) !== index);
  if (at >= 0) refuseAt(`${place}[${at}].${key}`, "is used twice");
}

function checkSources({ sources }: Recipe, { isLocal }: RecipeOwner): void {
  checkUnique(
    "sources",
    "id",
    sources.map(({ id }) => id),
  );
  for (const [index, { urls, fileName }] of sources.entries()) {
    const unsafe = whyUnsafe(fileName);
    if (unsafe) refuseAt(`sources[${index}].fileName`, unsafe);
    const isAllowed = (url = ""): boolean => isOnAllowedHost(url) || (isLocal && url.startsWith("http:"));
    const at = urls.findIndex((url) => !isAllowed(resolveUrl(url)));
    if (at >= 0) refuseAt(`sources[${index}].urls[${at}]`, `must be an address on https://${allowedHost}`);
  }
}

function checkSelect({ select: { require, vanilla, expect } }: Recipe): void {
  if (new Set(require).size === 1) refuseAt("select.require", 'must have both "descriptor" and "xan", or neither');
  checkUnique(
    "select.vanilla",
    "file",
    vanilla.map(({ file }) => folded(file)),
  );
  for (const [index, { file, sha256 }] of vanilla.entries()) {
    const { xom, xan, hmp } = levelPaths(file);
    const pinned = Object.keys(sha256).map(folded).sort().join();
    const allowed = [
      [xom, xan],
      [xom, xan, hmp],
    ].map((paths) => paths.map(folded).sort().join());
    if (!allowed.includes(pinned)) {
      refuseAt(`select.vanilla[${index}].sha256`, `must have the hashes of ${xom}, ${xan} and perhaps ${hmp}`);
    }
  }
  if (expect.fromArchive + expect.fromGame !== expect.maps) {
    refuseAt("select.expect.maps", "must be the sum of fromArchive and fromGame");
  }
  if (expect.fromGame > vanilla.length) refuseAt("select.expect.fromGame", "is more than select.vanilla lists");
}

function checkClasses<Class extends { id: string; default: boolean }>(
  place: string,
  classes: readonly Class[],
  rules: readonly (keyof Class & string)[],
): void {
  checkUnique(
    place,
    "id",
    classes.map(({ id }) => id),
  );
  const isGiven = (rule: unknown): boolean => (Array.isArray(rule) ? rule.length > 0 : rule === true);
  const at = classes.findIndex((each) => rules.filter((rule) => isGiven(each[rule])).length !== 1);
  if (at >= 0) refuseAt(`${place}[${at}]`, `must have exactly one of ${rules.join(", ")}`);
  if (classes.filter((each) => each.default).length !== 1) refuseAt(place, "must have exactly one default");
}

function checkResult({ reader, select, categories, transform, output }: Recipe, { id }: RecipeOwner): void {
  const { stem, timeOfDay, previews } = transform;
  if (!reader.maps.some((glob) => /\.xan$/i.test(glob))) refuseAt("reader.maps", "must name the .xan files");
  if (stem.hashKeep + stem.hashHex > stem.slugMax)
    refuseAt("transform.stem", "hashKeep and hashHex must fit in slugMax");
  if (!timeOfDay.allowed.includes(timeOfDay.fallback)) refuseAt("transform.timeOfDay.fallback", "must be in allowed");
  if (previews === "local" && !reader.previews) refuseAt("transform.previews", "needs reader.previews");
  if (output.packPrefix !== id) refuseAt("output.packPrefix", `must be the plugin's id, "${id}"`);
  packPrefix(`${id}-1`);
  const known = categories.map((category) => category.id);
  const at = output.newPackBefore.findIndex((name) => !known.includes(name));
  if (at >= 0) refuseAt(`output.newPackBefore[${at}]`, "must be the id of a category");
  if (select.expect.maps > output.perPack * mostPacks) {
    refuseAt("output.perPack", `is too few for ${select.expect.maps} maps in ${mostPacks} packs`);
  }
}

export function parseRecipe(text: string, owner: RecipeOwner): Recipe {
  const json = parseJson(text.replace(/^\uFEFF/, ""));
  if ("mistake" in json) throw new LevelError(json.mistake);
  const { format } = isObject(json.value) ? json.value : {};
  if (typeof format === "number" && format > importFormat) refuseAt("format", `${format} needs a newer Melange`);
  const recipe = checked(recipeSchema, json.value);
  checkSources(recipe, owner);
  checkSelect(recipe);
  checkClasses("categories", recipe.categories, ["scriptsEqual", "scriptsWithin", "default"]);
  checkClasses("groups", recipe.groups, ["match", "vanilla", "default"]);
  checkResult(recipe, owner);
  return recipe;
}

/** The recipe at `path` in a plugin's folder, or what is wrong with it. */
export function readRecipe(dir: string, path: string, owner: RecipeOwner): { recipe: Recipe } | { mistake: string } {
  try {
    const found = locate({ dir }, path);
    if (!found) return { mistake: "it is missing" };
    if (statSync(found).size > mostKilobytes * 1024) return { mistake: `it is larger than ${mostKilobytes} KB` };
    return { recipe: parseRecipe(readFileSync(found, "utf8"), owner) };
  } catch (error) {
    if (error instanceof LevelError || (error as NodeJS.ErrnoException).syscall)
      return { mistake: (error as Error).message };
    throw error;
  }
}
