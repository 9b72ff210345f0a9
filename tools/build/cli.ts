import { rmSync } from "node:fs";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { bundle } from "./bundle.ts";
import { shipSandboxLibraries } from "./libraries.ts";
import { cliFolder, root } from "./paths.ts";

/** What `melange create` copies from, and `melange check` checks against. */
async function copySdk(): Promise<void> {
  const [source, target] = [join(root, "packages", "sdk"), join(cliFolder, "sdk")];
  rmSync(target, { recursive: true, force: true });
  for (const folder of ["templates", "types"])
    await cp(join(source, folder), join(target, folder), { recursive: true });
  await cp(join(root, "docs", "spice-1.schema.json"), join(target, "types", "spice.schema.json"));
}

export async function buildCli(): Promise<void> {
  const source = join(root, "packages", "cli", "src");
  await copySdk();
  await Promise.all([
    shipSandboxLibraries(cliFolder),
    bundle(join(source, "main.ts"), join(cliFolder, "melange.cjs")),
    bundle(join(source, "xomtool", "main.ts"), join(cliFolder, "xomtool.cjs")),
  ]);
}
