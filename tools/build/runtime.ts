import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.ts";
import { writeChecksums } from "./checksums.ts";
import { lazyBuiltIns } from "./lazy-built-ins.ts";
import { writeOutput } from "./output.ts";
import { binFolder, root, shippedFolder } from "./paths.ts";

const source = join(root, "packages", "runtime", "src");

/** Stands in for the runtime when the `boot` benchmark times Node alone. */
async function buildBareRuntime(): Promise<void> {
  const folder = join(shippedFolder, "..", "bare");
  await bundle(join(source, "benchmarks", "bare.ts"), join(folder, "runtime.cjs"));
  await writeChecksums(folder);
}

/** esbuild leaves regular expressions as they are, and one wide character doubles the memory that a source takes. */
const asAscii = (code: string): string =>
  code.replace(/[\x80-\uffff]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);

async function buildMain(): Promise<void> {
  const main = join(binFolder, "main.cjs");
  await bundle(join(source, "main.ts"), main, {
    external: ["pino"],
    mainFields: ["module", "main"],
    plugins: [lazyBuiltIns],
  });
  const code = `(function (require, __filename, __dirname) {${asAscii(readFileSync(main, "utf8"))}\n})`;
  await writeOutput(main, code);
  const mainSha256 = JSON.stringify(createHash("sha256").update(code).digest("hex"));
  await bundle(join(source, "boot.ts"), join(binFolder, "runtime.cjs"), { define: { mainSha256 } });
}

export async function buildRuntime(): Promise<void> {
  const settings = readFileSync(join(root, "Melange.ini"), "utf8").replace(/\r?\n/g, "\r\n");
  await Promise.all([
    buildMain(),
    bundle(join(source, "worker.ts"), join(binFolder, "worker.cjs"), { external: ["pino"] }),
    writeOutput(join(shippedFolder, "Melange.ini"), settings),
    buildBareRuntime(),
  ]);
}
