import { join } from "node:path";
import { bundle } from "./bundle.ts";
import { cliFolder, root } from "./paths.ts";

export function buildCli(): Promise<void> {
  return bundle(join(root, "packages", "cli", "src", "main.ts"), join(cliFolder, "melange.cjs"));
}
