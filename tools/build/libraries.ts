import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { bundle } from "./bundle.ts";
import { buildGlRegistry } from "./gl-registry.ts";
import { buildImGui } from "./imgui.ts";
import { writeOutput } from "./output.ts";
import { binFolder, root } from "./paths.ts";
import { withoutMemoryMaximum } from "./wasm.ts";

/**
 * Libraries too large to parse at every start. Code loads them with `createRequire(import.meta.url)` when it first
 * needs them, so they ship in a `node_modules` folder beside the bundles.
 */
interface Library {
  /** The workspace package that depends on it. */
  readonly user: string;
  /** A package, which is bundled, or a file in one, which is copied. */
  readonly specifier: string;
  /** Where it goes under `node_modules`, if not where its specifier points. */
  readonly shippedAs?: string;
}

const libraries: readonly Library[] = [
  { user: "core", specifier: "pino" },
  { user: "runtime", specifier: "pngjs" },
  { user: "native", specifier: "iced-x86" },
  { user: "native", specifier: "iced-x86/iced_x86_bg.wasm" },
  { user: "oasis", specifier: "ws" },
  { user: "oasis", specifier: "mrmime" },
  { user: "oasis", specifier: "range-parser" },
  { user: "overlay", specifier: "@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf" },
  { user: "overlay", specifier: "@expo-google-fonts/inter/600SemiBold/Inter_600SemiBold.ttf" },
  { user: "overlay", specifier: "@expo-google-fonts/jetbrains-mono/400Regular/JetBrainsMono_400Regular.ttf" },
  { user: "sim", specifier: "@melange/sieve" },
  { user: "sandbox", specifier: "sucrase" },
  { user: "sandbox", specifier: "ses", shippedAs: "ses/index.js" },
  { user: "sandbox", specifier: "strftime" },
  { user: "sandbox", specifier: "wasmoon/dist/glue.wasm" },
];

async function ship({ user, specifier, shippedAs }: Library, folder: string): Promise<void> {
  const source = createRequire(join(root, "packages", user, "package.json")).resolve(specifier);
  const target = join(folder, "node_modules", shippedAs ?? specifier);
  if (!/\.\w+$/.test(shippedAs ?? specifier)) return bundle(source, join(target, "index.js"), { minify: true });
  const content = readFileSync(source);
  return writeOutput(target, specifier.endsWith(".wasm") ? withoutMemoryMaximum(content) : content);
}

/** For another bundle that runs mods. */
export async function shipSandboxLibraries(folder: string): Promise<void> {
  await Promise.all(libraries.filter(({ user }) => user === "sandbox").map((library) => ship(library, folder)));
}

export async function buildLibraries(): Promise<void> {
  await Promise.all([...libraries.map((library) => ship(library, binFolder)), buildImGui(), buildGlRegistry()]);
  // Without this, a `package.json` above the game folder could make Node read the libraries as ES modules.
  await writeOutput(join(binFolder, "package.json"), '{ "type": "commonjs" }\n');
}
