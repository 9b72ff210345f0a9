import { isOnAllowedHost, readRecipe } from "@melange/erg/import";
import type { ModFolder } from "@melange/thumper";
import { errorAt, type Finding, warningAt } from "../finding.ts";
import { lineFinder } from "./manifest.ts";

/** An importer's recipe, as far as it can be checked without its zip. */
export function checkRecipe(mod: ModFolder): Finding[] {
  const file = mod.manifest.importer?.recipe;
  if (file === undefined) return [];
  const lineOf = lineFinder(mod, file);
  const read = readRecipe(mod.dir, file, { id: mod.id, isLocal: true });
  if ("mistake" in read) {
    const [, line, place = ""] = /^(?:line (\d+)|(\S+):)/.exec(read.mistake) ?? [];
    return [errorAt(file, Number(line ?? lineOf(place.replace(/\[(\d+)\]/g, ".$1"))), read.mistake)];
  }
  const text = "a plugin from the Store may not download from this computer, so change this before you publish";
  return read.recipe.sources.flatMap(({ urls }, index) =>
    urls.every(isOnAllowedHost) ? [] : warningAt(file, lineOf(`sources.${index}.urls`), text),
  );
}
