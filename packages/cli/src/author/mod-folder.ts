import { readdirSync } from "node:fs";
import { join } from "node:path";
import { trueKindOf } from "@melange/core";
import { type ModFolder, readModFolder } from "@melange/thumper";
import { parseArguments } from "../command.ts";
import { Failure } from "../failure.ts";
import { identifyMods } from "../game/mod-links.ts";

const maxFiles = 20_000;

/** The mod as the game would read it, once its folder is linked or installed under its id. */
export function openMod(folder: string): ModFolder {
  const [[id, dir]] = [...identifyMods([folder])] as [[string, string]];
  const mod = readModFolder(dir, id) as ModFolder;
  if (mod.implicit) throw new Failure(`${dir} has no spice.json. "melange create <folder>" starts a new mod.`);
  return mod;
}

/** The one folder that a command is given, or the current one. */
export function folderOf(positionals: readonly string[]): string {
  if (positionals.length > 1) throw new Failure("Give one mod's folder. Put a path with spaces in quotes.");
  return positionals[0] ?? ".";
}

export const folderArgument = (args: string[]): string =>
  folderOf(parseArguments({ args, allowPositionals: true }).positionals);

/** From `dir`, with `/`, sorted. Names that start with a dot are left out, and so is `node_modules`. */
export function listFiles(dir: string): string[] {
  const [folders, files] = [[""], [] as string[]];
  for (const folder of folders) {
    for (const entry of readdirSync(join(dir, folder), { withFileTypes: true })) {
      if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
      if (trueKindOf(entry).isDirectory()) folders.push(`${folder}${entry.name}/`);
      else files.push(folder + entry.name);
    }
    if (files.length + folders.length > maxFiles) throw new Failure(`${dir} holds more than ${maxFiles} files.`);
  }
  return files.sort();
}

export const isTestFile = (path: string): boolean => /\.test\.m?[tj]s$/i.test(path);
export const isTypeScript = (path = ""): boolean => /\.m?[tj]s$/i.test(path);
