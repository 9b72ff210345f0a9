import { existsSync, globSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../build/paths.ts";

/** The licence of each package that the workspace's packages depend on, however indirectly. */
function productionDependencies() {
  const licences = new Map<string, string>();
  const manifests = new Set(globSync("{host,packages/*}/package.json", { cwd: root }).map((file) => join(root, file)));
  for (const manifest of manifests) {
    const { name, license, dependencies = {} } = JSON.parse(readFileSync(manifest, "utf8"));
    if (!name.startsWith("@melange/")) licences.set(name, license);
    for (const dependency of Object.keys(dependencies)) {
      // Not `resolve`: many packages do not export their manifest.
      const folders = createRequire(manifest).resolve.paths("any") ?? [];
      const found = folders.map((folder) => join(folder, dependency, "package.json")).find(existsSync);
      if (!found) throw new Error(`${dependency}, which ${name} needs, is not installed.`);
      manifests.add(realpathSync(found));
    }
  }
  return licences;
}

test("THIRD-PARTY-NOTICES.md has a row for each production dependency, with its licence", () => {
  const rows = readFileSync(join(root, "THIRD-PARTY-NOTICES.md"), "utf8").split("\n");
  const dependencies = productionDependencies();
  expect([...dependencies.keys()]).toEqual(expect.arrayContaining(["pino", "sonic-boom"]));
  const missing = [...dependencies].filter(
    ([name, licence]) => !rows.some((row) => row.includes(`\`${name}\``) && row.includes(`| ${licence} |`)),
  );
  expect(missing).toEqual([]);
});
