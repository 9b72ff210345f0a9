import { existsSync, globSync, readFileSync } from "node:fs";
import { join, posix, relative } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { root } from "../build/paths.ts";
import { type Import, importViolations, type Workspace } from "./import-rules.ts";

const slashed = (path: string) => path.replaceAll("\\", "/");
const find = (pattern: string) =>
  globSync(pattern, { cwd: root, exclude: (path) => path.endsWith("node_modules") }).map(slashed);

async function readWorkspace(): Promise<Workspace> {
  const files = find("{packages,tools,test}/**/*.{ts,tsx}").filter((file) => !file.endsWith(".d.ts"));
  const imports = new Map<string, Import[]>();
  for (const file of files) {
    // esbuild finds the imports that load something, and drops these unseen.
    const types = readFileSync(join(root, file), "utf8").matchAll(/^(?:import|export) type [\w\s{},*]+ from "(.+)";/gm);
    imports.set(
      file,
      [...types].map(([, specifier]) => ({ specifier: specifier!, typeOnly: true })),
    );
  }
  await build({
    absWorkingDir: root,
    entryPoints: files,
    bundle: true,
    format: "esm",
    outdir: "unused",
    write: false,
    logLevel: "silent",
    tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true } },
    plugins: [
      {
        name: "record-imports",
        setup: ({ onResolve }) =>
          onResolve({ filter: /./ }, ({ kind, importer, path }) => {
            if (kind === "entry-point") return undefined;
            imports.get(slashed(relative(root, importer)))?.push({ specifier: path });
            return { external: true };
          }),
      },
    ],
  });

  const entries = new Map<string, string>();
  for (const manifest of find("packages/*/package.json")) {
    const { name, exports = {} } = JSON.parse(readFileSync(join(root, manifest), "utf8"));
    for (const [entry, file] of Object.entries<string>(exports)) {
      const path = posix.join(manifest, "..", file);
      if (existsSync(join(root, path))) entries.set(posix.join(name, entry), path);
    }
  }
  return { imports, entries };
}

test("the workspace keeps the import rules", async () => {
  const workspace = await readWorkspace();
  expect(workspace.imports.get("packages/cli/src/cli.ts")).toContainEqual({ specifier: "@melange/core" });
  expect(importViolations(workspace)).toEqual([]);
});

function violationsOf(name: string, specifier: string, typeOnly = false) {
  const names = ["core", "native", "engine", "sandbox", "mirage", "net"];
  const entries = new Map(names.map((name) => [`@melange/${name}`, `packages/${name}/index.ts`]));
  const imports = new Map<string, Import[]>([
    ["packages/engine/index.ts", [{ specifier: "@melange/native" }]],
    [`packages/${name}/a.ts`, [{ specifier, typeOnly }]],
  ]);
  return importViolations({ entries, imports }).join("\n");
}

test.each([
  ["engine", "@melange/sandbox", "down only"],
  ["native", "@melange/engine", "down only"],
  ["net", "@melange/mirage", "both are features"],
  ["net", "../core/index.ts", "border"],
  ["net", "@melange/core/src/log.ts", "not a public entry"],
  ["sandbox", "@melange/engine", "may not load native"],
  ["newcomer", "node:fs", "has no layer"],
])("%s importing %s is caught", (name, specifier, message) => {
  expect(violationsOf(name, specifier)).toContain(message);
});

test("going down is allowed, and a type loads nothing", () => {
  expect(violationsOf("net", "@melange/engine")).toBe("");
  expect(violationsOf("sandbox", "@melange/engine", true)).toBe("");
});
