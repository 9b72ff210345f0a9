import { posix } from "node:path";

/** From the bottom up. A package may import from its own layer and those below. */
const layers = {
  portable: ["core", "sieve"],
  native: ["native"],
  game: ["engine", "gl"],
  services: ["thumper", "sandbox", "overlay", "input", "lobby"],
  features: [
    ...["net", "gameplay", "diagnostics", "audio", "mirage", "deep-desert", "sim"],
    ...["content", "wormsign", "erg", "store", "setup", "triage", "profiles", "oasis"],
  ],
  entryPoints: ["runtime", "launcher", "cli", "web", "sdk"],
};

/** These run on any system, so nothing that they load may load `native`. */
const neverNative = [...layers.portable, "sandbox", "cli", "web", "sdk"];

/** Never run: it compares the types that mods are given with those inside the packages. */
const typeComparison = "test/sdk/drift.ts";

export interface Import {
  readonly specifier: string;
  readonly typeOnly?: boolean;
}

export interface Workspace {
  /** By each source file's path from the root, with forward slashes. */
  readonly imports: ReadonlyMap<string, readonly Import[]>;
  /** The file behind each public entry, such as `@melange/core/jobs`. */
  readonly entries: ReadonlyMap<string, string>;
}

const packageOf = (file: string): string | undefined => /^packages\/([^/]+)\//.exec(file)?.[1];
const layerOf = (name: string): number => Object.values(layers).findIndex((names) => names.includes(name));

function targetOf(file: string, specifier: string, { entries }: Workspace): string | undefined {
  return specifier.startsWith(".") ? posix.join(posix.dirname(file), specifier) : entries.get(specifier);
}

function problemWith(file: string, specifier: string, workspace: Workspace): string | undefined {
  const target = targetOf(file, specifier, workspace);
  if (target === undefined) return specifier.startsWith("@melange/") ? "it is not a public entry" : undefined;
  const [from, to] = [packageOf(file), packageOf(target)];
  if (from === to) return undefined;
  if (specifier.startsWith(".")) return "it reaches across a package's border";
  if (from === undefined || to === undefined) return undefined;
  if (layerOf(to) > layerOf(from)) return "imports go down only";
  return layers.features.includes(from) && layers.features.includes(to) ? "both are features" : undefined;
}

/** The chain of imports by which `entry` loads `native`. Its `layout` entry needs no game, and does not count. */
function routeToNative(entry: string, workspace: Workspace): string[] | undefined {
  const routes = new Map([[entry, [entry]]]);
  for (const [file, route] of routes) {
    if (packageOf(file) === "native" && !file.startsWith("packages/native/src/layout/")) return route;
    for (const { specifier, typeOnly } of workspace.imports.get(file) ?? []) {
      const target = typeOnly ? undefined : targetOf(file, specifier, workspace);
      if (target !== undefined && !routes.has(target)) routes.set(target, [...route, target]);
    }
  }
  return undefined;
}

/** One sentence for each break of the rules in docs/architecture.md. */
export function importViolations(workspace: Workspace): string[] {
  const violations = new Set<string>();
  for (const [file, imports] of workspace.imports) {
    const name = packageOf(file);
    if (name && layerOf(name) < 0) violations.add(`${name} has no layer in tools/checks/import-rules.ts`);
    for (const { specifier, typeOnly } of imports) {
      if (typeOnly && file === typeComparison) continue;
      const problem = problemWith(file, specifier, workspace);
      if (problem) violations.add(`${file} may not import ${specifier}: ${problem}`);
    }
    const route = name && neverNative.includes(name) && routeToNative(file, workspace);
    if (route) violations.add(`${name} may not load native: ${route.join(" > ")}`);
  }
  return [...violations];
}
