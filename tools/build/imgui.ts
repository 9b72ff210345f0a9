import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import type { Plugin } from "esbuild";
import { bundle } from "./bundle.ts";
import { writeOutput } from "./output.ts";
import { binFolder, root } from "./paths.ts";
import { withoutMemoryMaximum } from "./wasm.ts";

const source = join(root, "packages", "overlay", "node_modules", "@mori2003", "jsimgui", "build");
const target = join(binFolder, "node_modules", "imgui");
/** 4 MB in place of 16, which is enough until the fonts are drawn large. */
const firstPages = 64;

/** Emscripten has put the WebAssembly into the loader as a string, one character to a byte. */
function splitLoader(loader: string): { glue: string; wasm: Buffer } {
  const [opening, closing] = ["function findWasmBinary(){return binaryDecode(", ")}function getBinarySync"];
  const [start, end] = [loader.indexOf(opening) + opening.length, loader.indexOf(closing)];
  if (start < opening.length || end < start) throw new Error("jsimgui's loader is not laid out as expected.");
  const text: string = runInNewContext(loader.slice(start, end));
  return { glue: `${loader.slice(0, start)}""${loader.slice(end)}`, wasm: Buffer.from(text, "latin1") };
}

/** The loader is a debug build, which words three complaints at each `malloc` and `free`, and so for each label. */
function withoutExportChecks(glue: string): string {
  const checked = /(function createExportWrapper\(name,nargs\)\{).*?return f\(\.\.\.args\)\}\}/;
  if (!checked.test(glue)) throw new Error("jsimgui's loader does not wrap its exports as expected.");
  return glue.replace(checked, "$1return wasmExports[name]}");
}

/** Ships Dear ImGui for packages/overlay/src/imgui/library.ts: its bindings as one script, and its WebAssembly apart. */
export async function buildImGui(): Promise<void> {
  const { glue, wasm } = splitLoader(readFileSync(join(source, "loader.js"), "utf8"));
  const oneLoader: Plugin = {
    name: "one-loader",
    setup(build): void {
      build.onResolve({ filter: /^\.\/loader/ }, ({ path }) => ({ path, external: true }));
      build.onLoad({ filter: /loader\.js$/ }, () => ({
        contents: `${withoutExportChecks(glue)}\nexport * from "./imgui.js"; export { Module as instantiate };`,
        resolveDir: source,
      }));
    },
  };
  await writeOutput(join(target, "imgui.wasm"), withoutMemoryMaximum(wasm, firstPages));
  await bundle(join(source, "loader.js"), join(target, "index.js"), {
    minify: true,
    // The bindings find their native classes by name.
    keepNames: true,
    plugins: [oneLoader],
    // The loader runs only in a browser, and is told that it is in one.
    define: {
      process: "undefined",
      navigator: "undefined",
      "globalThis.process": "undefined",
      "globalThis.window": "true",
      "import.meta.url": '""',
    },
    logLevel: "error",
  });
}
