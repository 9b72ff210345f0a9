import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { syntaxProblems } from "@melange/erg/script";
import { sourceText } from "@melange/sim/portable";
import { locate, type ModFolder } from "@melange/thumper";
import { errorAt, type Finding } from "../finding.ts";

/** The scripts that run inside the match, as they are found from the mod's folder. */
export function simScriptsOf(mod: ModFolder): string[] {
  const named = [mod.manifest.entry.sim, ...mod.manifest.levels.map(({ sim }) => sim)];
  const found = named.flatMap((path) => (path && locate(mod, path)) || []);
  return [...new Set(found)].map((path) => relative(mod.dir, path).replaceAll("\\", "/"));
}

export function checkSimScripts(mod: ModFolder): Finding[] {
  return simScriptsOf(mod).flatMap((file) => {
    const source = sourceText(readFileSync(`${mod.dir}/${file}`), "it");
    if ("problem" in source) return errorAt(file, 1, source.problem);
    return syntaxProblems(source.text).map(({ line, message }) => errorAt(file, line, message));
  });
}
