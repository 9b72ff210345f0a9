// The two native programs that authors' commands use. They are installed with the npm package, not bundled into it.
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { Failure } from "../failure.ts";

const load = createRequire(import.meta.url);

function find(name: string): string {
  try {
    return load.resolve(name);
  } catch {
    throw new Failure("This download is for players. To write mods, install Melange's npm package: see docs/tools.md.");
  }
}

export const esbuild = (): typeof import("esbuild") => load(find("esbuild"));

export const typeScriptCompiler = (): string => join(dirname(find("typescript/package.json")), "bin", "tsc");

/** The types and templates that the build puts beside the command. */
export const sdkFolder = (): string => join(import.meta.dirname, "sdk");
