import { apiLevel } from "@melange/core";
import { describeApi, levelOfFunction, levelsOfKeys, oldestLevel, simNamespaces } from "@melange/sdk";
import { type ModFolder, meets } from "@melange/thumper";
import { errorAt, type Finding, warningAt } from "../finding.ts";
import { isTestFile, isTypeScript, listFiles } from "../mod-folder.ts";
import { type ApiUse, findApiUses } from "./api-uses.ts";
import { lineFinder, manifestFile } from "./manifest.ts";
import { simScriptsOf } from "./sim-scripts.ts";

export interface Need {
  readonly level: string;
  /** Such as `wum.audio.play`. */
  readonly by?: string;
}

const namesOf = (namespaces: readonly { name: string; members: object }[]): string[] =>
  namespaces.flatMap(({ name, members }) => Object.keys(members).map((member) => `${name}.${member}`));

function clientScriptsOf({ dir, entry }: ModFolder): string[] {
  if (!entry || !isTypeScript(entry)) return entry ? [entry] : [];
  return listFiles(dir).filter(
    (file) => isTypeScript(file) && !isTestFile(file) && !/\.d\.ts$|^melange_modules\//.test(file),
  );
}

function unknownCalls(
  { manifest }: ModFolder,
  uses: readonly ApiUse[],
  known: ReadonlySet<string>,
  side: string,
): Finding[] {
  // A Deep Desert mod can add to `wum`, for itself and for the mods that load after it.
  const mayBeAdded = manifest.permissions.unsafe || manifest.dependencies.length + manifest.optional.length > 0;
  return uses.flatMap(({ file, line, namespace, member, optional }) => {
    const name = `${namespace}.${member}`;
    // TypeScript's own check has a better message. A name may go on into a value, as in `wum.mod.keep.reset()`.
    if (optional || /\.m?ts$/i.test(file) || known.has(name) || known.has(name.split(".", 2).join("."))) return [];
    const level = levelOfFunction(namespace, member);
    const why = meets(level, `>${apiLevel}`)
      ? `needs API level ${level}, and this Melange has ${apiLevel}`
      : `does not exist in a ${side}`;
    return (mayBeAdded && side !== "sim script" ? warningAt : errorAt)(
      file,
      line,
      `wum.${name.replace(/\.$/, "")} ${why}`,
    );
  });
}

export function unknownSimCalls(mod: ModFolder): Finding[] {
  return unknownCalls(mod, findApiUses(mod.dir, simScriptsOf(mod)), new Set(namesOf(simNamespaces())), "sim script");
}

function* needsOf({ manifest }: ModFolder, uses: readonly ApiUse[]): Generator<Need> {
  for (const { namespace, member, optional } of uses) {
    if (!optional) yield { level: levelOfFunction(namespace, member), by: `wum.${namespace}.${member}` };
  }
  for (const [path, level] of Object.entries(levelsOfKeys)) {
    const value = path.split(".").reduce<unknown>((parent, key) => Object(parent)[key], manifest);
    if (Object.keys(value ?? {}).length > 0) yield { level, by: `"${path}"` };
  }
}

/** Finds calls of what does not exist, and the lowest API level that has all the rest. */
export function checkApiLevel(mod: ModFolder): { findings: Finding[]; need: Need } {
  const client = findApiUses(mod.dir, clientScriptsOf(mod));
  const sim = findApiUses(mod.dir, simScriptsOf(mod));
  const findings = [
    ...unknownCalls(mod, client, new Set(namesOf(describeApi().namespaces)), "client script"),
    ...unknownSimCalls(mod),
  ];
  const needs = [...needsOf(mod, [...client, ...sim])];
  const need = needs.reduce<Need>((most, next) => (meets(next.level, `>${most.level}`) ? next : most), {
    level: oldestLevel,
  });
  const [major, minor] = need.level.split(".").map(Number) as [number, number];
  if (need.by && meets(`${major}.${minor - 1}.99`, mod.manifest.melange.range)) {
    const text = `"melange.range" lets in levels that lack ${need.by}. Make it ">=${need.level}"`;
    findings.push(warningAt(manifestFile, lineFinder(mod)("melange.range"), text));
  }
  return { findings, need };
}
