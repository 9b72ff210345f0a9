import { join } from "node:path";
import { bundle } from "./bundle.ts";
import { cliFolder, root } from "./paths.ts";

export async function buildCli(): Promise<void> {
  const source = join(root, "packages", "cli", "src");
  await Promise.all([
    bundle(join(source, "main.ts"), join(cliFolder, "melange.cjs")),
    bundle(join(source, "xomtool", "main.ts"), join(cliFolder, "xomtool.cjs")),
  ]);
}
