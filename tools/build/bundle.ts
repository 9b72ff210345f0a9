import { type BuildOptions, build } from "esbuild";
import { writeOutput } from "./output.ts";
import { root } from "./paths.ts";

/** Bundles one entry into one CommonJS file, which Node starts faster than an ES module. */
export async function bundle(entry: string, output: string, options: BuildOptions = {}): Promise<void> {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [entry],
    bundle: true,
    platform: "node",
    format: "cjs",
    target: "node22",
    banner: { js: '"use strict"; const importMetaUrl = require("node:url").pathToFileURL(__filename).href;' },
    logLevel: "warning",
    ...options,
    // Lets `createRequire(import.meta.url)` find a library both in the workspace and beside the bundle.
    define: { "import.meta.url": "importMetaUrl", "import.meta.dirname": "__dirname", ...options.define },
    write: false,
  });
  for (const file of outputFiles) await writeOutput(output, file.contents);
}
