import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.ts";
import { writeChecksums } from "./checksums.ts";
import { writeOutput } from "./output.ts";
import { binFolder, root, shippedFolder } from "./paths.ts";

const source = join(root, "packages", "runtime", "src");

/** Stands in for the runtime when the `boot` benchmark times Node alone. */
async function buildBareRuntime(): Promise<void> {
  const folder = join(shippedFolder, "..", "bare");
  await bundle(join(source, "benchmarks", "bare.ts"), join(folder, "runtime.cjs"));
  await writeChecksums(folder);
}

export async function buildRuntime(): Promise<void> {
  const settings = readFileSync(join(root, "Melange.ini"), "utf8").replace(/\r?\n/g, "\r\n");
  await Promise.all([
    bundle(join(source, "main.ts"), join(binFolder, "runtime.cjs"), { external: ["pino"] }),
    bundle(join(source, "worker.ts"), join(binFolder, "worker.cjs"), { external: ["pino"] }),
    writeOutput(join(shippedFolder, "Melange.ini"), settings),
    buildBareRuntime(),
  ]);
}
