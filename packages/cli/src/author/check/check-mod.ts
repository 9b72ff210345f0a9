import type { ModFolder } from "@melange/thumper";
import { counted, type Finding, formatFinding } from "../finding.ts";
import { bundlePackages } from "../packages.ts";
import { checkApiLevel } from "./api-level.ts";
import { checkEffects, checkShaders } from "./effects.ts";
import { checkLuaSyntax } from "./lua-syntax.ts";
import { checkManifest } from "./manifest.ts";
import { checkRecipe } from "./recipe.ts";
import { checkSimScripts } from "./sim-scripts.ts";
import { checkStoreRules } from "./store-rules.ts";
import { checkTypes } from "./types.ts";

const byPlace = (a: Finding, b: Finding): number => a.file.localeCompare(b.file, "en") || a.line - b.line;

async function checkContents(mod: ModFolder): Promise<{ findings: Finding[]; summary: string }> {
  const [packages, types, lua] = await Promise.all([bundlePackages(mod), checkTypes(mod), checkLuaSyntax(mod)]);
  const { findings: api, need } = checkApiLevel(mod);
  // A refused package is explained better than by the compiler's "cannot find module".
  const otherTypes = types.filter((found) => !packages.some((refused) => byPlace(refused, found) === 0));
  const rest = [checkSimScripts, checkEffects, checkShaders, checkRecipe, checkStoreRules].flatMap((check) =>
    check(mod),
  );
  return {
    findings: [...packages, ...otherTypes, ...lua, ...api, ...rest],
    summary: need.by
      ? ` It needs API level ${need.level}, for ${need.by}.`
      : ` It needs nothing past API level ${need.level}.`,
  };
}

/** Prints what is wrong, and says whether the mod is free of errors. It runs none of the mod's code. */
export async function checkMod(mod: ModFolder): Promise<boolean> {
  const contents = mod.problem ? { findings: [], summary: "" } : await checkContents(mod);
  const findings = [...checkManifest(mod), ...contents.findings].sort(byPlace);
  for (const finding of findings) console.log(formatFinding(finding));
  const errors = findings.filter(({ level }) => level === "error").length;
  console.log(
    `${mod.id}: ${counted(errors, "error")}, ${counted(findings.length - errors, "warning")}.${contents.summary}`,
  );
  return errors === 0;
}
