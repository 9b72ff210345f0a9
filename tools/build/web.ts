import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Plugin, Rolldown } from "vite";
import { isStale, writeOutput } from "./output.ts";
import { buildFolder, root, webFolder } from "./paths.ts";

const source = join(root, "packages", "web");
/** The files that the last build read, some of which are in other packages. */
const inputList = join(buildFolder, "web-inputs.json");
const buildFile = join(webFolder, "build.txt");

function isCurrent(): boolean {
  return existsSync(inputList) && !isStale(buildFile, JSON.parse(readFileSync(inputList, "utf8")));
}

/** Builds the Oasis app, unless nothing that it is made from has changed. */
export async function buildWeb(): Promise<void> {
  if (isCurrent()) return;
  const inputs = [import.meta.filename, join(source, "package.json")];
  const listInputs: Plugin = {
    name: "list-inputs",
    buildEnd(): void {
      inputs.push(...[...this.getModuleIds()].filter((id) => !id.startsWith("\0") && existsSync(id)));
    },
  };
  const { build } = await import("vite");
  const { output } = (await build({
    root: source,
    base: "/app/",
    configFile: false,
    logLevel: "warn",
    plugins: [listInputs],
    build: {
      write: false,
      assetsDir: "",
      target: ["chrome123", "firefox128", "safari18"],
      // The content security policy allows no font in a `data:` address.
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      // The map editor's chunk holds three.js, and comes from this computer.
      chunkSizeWarningLimit: 1000,
      reportCompressedSize: false,
      rolldownOptions: { checks: { pluginTimings: false, moduleLevelDirective: false } },
    },
  })) as Rolldown.RolldownOutput;

  const files = new Map(output.map((file) => [file.fileName, file.type === "chunk" ? file.code : file.source]));
  const page = String(files.get("index.html"));
  // Every other file has its hash in its name.
  const id = createHash("sha256")
    .update([page, ...[...files.keys()].sort()].join())
    .digest("hex")
    .slice(0, 12);
  files.set("index.html", page.replace("BUILD_ID", id));
  for (const [name, content] of files) await writeOutput(join(webFolder, name), content);
  for (const name of readdirSync(webFolder)) if (!files.has(name)) rmSync(join(webFolder, name));
  await writeOutput(inputList, JSON.stringify(inputs));
  await writeOutput(buildFile, id);
}
