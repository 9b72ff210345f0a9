import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join } from "node:path";
import { writeFileAtomic } from "@melange/core/files";
import { packagesFile } from "@melange/sandbox";
import { type ModFolder, readModFolder } from "@melange/thumper";
import type { BuildFailure, BuildOptions, Message, Plugin } from "esbuild";
import { identifyMods } from "../game/mod-links.ts";
import { errorAt, type Finding, formatFinding, lineAt } from "./finding.ts";
import { isTypeScript } from "./mod-folder.ts";
import { esbuild } from "./tools.ts";

interface Use {
  readonly specifier: string;
  readonly file: string;
}

const packagesFolder = dirname(packagesFile);
const header = "// The npm packages that this mod imports. melange writes this folder; do not edit it.\n";

const common = (dir: string): BuildOptions & { write: false; metafile: true } => ({
  ...{ absWorkingDir: dir, bundle: true, format: "esm", logLevel: "silent", tsconfigRaw: {} },
  ...{ write: false, metafile: true },
});

/** The last package on a path, such as `node_modules/a/node_modules/@b/c/index.js`. */
const packageAt = (path: string): { folder?: string; name?: string } =>
  /^(?<folder>.*node_modules\/(?<name>(?:@[^/]+\/)?[^/]+))\//.exec(path)?.groups ?? {};

/** What the entry script and its imports ask for by name. Undefined if one does not parse, which loading it reports. */
async function findUses(dir: string, entry: string): Promise<Use[] | undefined> {
  const byName: Plugin = {
    name: "by-name",
    setup: (build) => build.onResolve({ filter: /^[^.]/ }, ({ path }) => ({ path, external: true })),
  };
  const result = await esbuild()
    .build({ ...common(dir), entryPoints: [`./${entry}`], plugins: [byName] })
    .catch(() => undefined);
  return (
    result &&
    Object.entries(result.metafile.inputs).flatMap(([file, { imports }]) =>
      imports.flatMap(({ path, external }) =>
        external && !/^(\.|melange:)/.test(path) ? { specifier: path, file } : [],
      ),
    )
  );
}

async function bundleOf(dir: string, specifiers: readonly string[]): Promise<{ code: string; inputs: string[] }> {
  const loaders = specifiers.map((name) => `${JSON.stringify(name)}: () => require(${JSON.stringify(name)}),`);
  const contents = `export const packages = {\n${loaders.join("\n")}\n};`;
  const { outputFiles, metafile } = await esbuild().build({
    ...common(dir),
    stdin: { contents, resolveDir: dir },
    // A mod has no more than a browser has, and each package is taken as a module where it can be.
    ...{ platform: "browser", conditions: ["import"], mainFields: ["browser", "module", "main"], target: "node22" },
    define: { "process.env.NODE_ENV": '"production"', global: "globalThis" },
    // Also drops the comments that would hold the author's paths.
    ...{ minifyWhitespace: true, lineLimit: 200, legalComments: "none" },
  });
  return { code: header + outputFiles[0]?.text, inputs: Object.keys(metafile.inputs) };
}

function whyRefused(specifier: string, { text, location }: Message): string {
  const missing = /^Could not resolve "(.*)"$/.exec(text)?.[1];
  const culprit = packageAt(location?.file ?? "").name;
  const through = culprit && !specifier.startsWith(culprit) ? `, through ${culprit},` : "";
  if (isBuiltin(specifier) && !culprit) return `"${specifier}" is a part of Node, which a mod does not have`;
  if (!culprit) return `"${specifier}" is not installed. Run "npm install" with its name, in the mod's folder`;
  if (missing && isBuiltin(missing))
    return `"${specifier}" needs Node${through} for "${missing}", so a mod cannot use it`;
  if (text.includes('".node"')) return `"${specifier}" needs Node${through} for a native addon, so a mod cannot use it`;
  return `"${specifier}" cannot be bundled: ${text} (${location?.file}:${location?.line})`;
}

/** One at a time, to know whose fault a failure is. */
async function findRefusals(dir: string, uses: readonly Use[]): Promise<Finding[]> {
  const findings = uses.map(async ({ specifier, file }) => {
    const failure = await bundleOf(dir, [specifier]).then(
      () => undefined,
      (error: BuildFailure) => error.errors[0],
    );
    if (!failure) return [];
    const source = readFileSync(join(dir, file), "utf8");
    const offset = Math.max(...['"', "'"].map((quote) => source.indexOf(quote + specifier + quote)));
    return errorAt(file, lineAt(source, Math.max(offset, 0)), whyRefused(specifier, failure));
  });
  return (await Promise.all(findings)).flat();
}

function licences(dir: string, inputs: readonly string[]): string {
  const packages = new Map(inputs.map(packageAt).flatMap(({ folder, name }) => (folder ? [[folder, name]] : [])));
  const notices = [...packages].sort().map(([folder, name]) => {
    const file = readdirSync(join(dir, folder)).find((each) => /^(licen[cs]e|copying)/i.test(each));
    const { version, license = "not stated" } = JSON.parse(readFileSync(join(dir, folder, "package.json"), "utf8"));
    return `${name} ${version}\n\n${file ? readFileSync(join(dir, folder, file), "utf8") : `Licence: ${license}`}`;
  });
  return notices.join("\n\n");
}

/** An unpacked zip has its bundle, and nothing to make it from. */
const usesNpm = (dir: string): boolean => existsSync(join(dir, "package.json")) || !existsSync(join(dir, packagesFile));

const contentOf = (path: string): string | undefined => (existsSync(path) ? readFileSync(path, "utf8") : undefined);

/**
 * Bundles the npm packages that a mod imports into the file from which the sandbox loads them, so that every command
 * runs the same code and the game never reads `node_modules`. It writes only what has changed.
 */
export async function bundlePackages({ dir, entry }: Pick<ModFolder, "dir" | "entry">): Promise<Finding[]> {
  const uses = entry && isTypeScript(entry) && usesNpm(dir) ? await findUses(dir, entry) : undefined;
  if (!uses) return [];
  const existing = contentOf(join(dir, packagesFile));
  const specifiers = [...new Set(uses.map(({ specifier }) => specifier))].sort();
  if (specifiers.length === 0) {
    if (existing?.startsWith(header)) rmSync(join(dir, packagesFolder), { recursive: true });
    return [];
  }
  const bundle = await bundleOf(dir, specifiers).catch(() => undefined);
  if (!bundle) return findRefusals(dir, uses);
  if (bundle.code === existing) return [];
  mkdirSync(join(dir, packagesFolder), { recursive: true });
  writeFileAtomic(join(dir, packagesFolder, "LICENSES.txt"), licences(dir, bundle.inputs));
  writeFileAtomic(join(dir, packagesFile), bundle.code);
  return [];
}

/** Before a game starts with these folders linked in. What is refused is printed, and the game then says so too. */
export async function bundleForGame(folders: readonly string[]): Promise<void> {
  for (const [id, dir] of identifyMods(folders)) {
    const findings = await bundlePackages(readModFolder(dir, id) ?? { dir });
    for (const finding of findings) console.error(`${id}/${formatFinding(finding)}`);
  }
}
