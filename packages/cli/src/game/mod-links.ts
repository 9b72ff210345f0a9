import * as fs from "node:fs";
import { basename, join, resolve } from "node:path";
import { trueKindOf } from "@melange/core";
import { Failure } from "../failure.ts";

/** Mod folders by id. */
export type Mods = ReadonlyMap<string, string>;

function readJson(path: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(new TextDecoder().decode(fs.readFileSync(path))) ?? undefined;
  } catch {
    return undefined;
  }
}

/** A manifest that is missing or broken is Melange's to explain, so the folder's name stands in for the id. */
function idOf(folder: string): string {
  const id = readJson(join(folder, "spice.json"))?.id;
  if (typeof id === "string" && /^[\w-]{1,64}$/.test(id)) return id.toLowerCase();
  const fromName = basename(folder)
    .toLowerCase()
    .replace(/[^a-z0-9_-]/g, "-");
  return fromName.replace(/^[-_]+|[-_]+$/g, "").slice(0, 64) || "mod";
}

export function identifyMods(folders: readonly string[]): Mods {
  const mods = new Map<string, string>();
  for (const given of folders) {
    if (!fs.existsSync(given) || !fs.statSync(given).isDirectory()) {
      throw new Failure(`${resolve(given)} is not a folder. Give the folder that holds the mod's spice.json.`);
    }
    // Only the native call gives the letter case on disk, and long names for short ones.
    const folder = fs.realpathSync.native(given);
    const id = idOf(folder);
    const other = mods.get(id) ?? folder;
    if (other !== folder) throw new Failure(`${other} and ${folder} are both the mod "${id}". Give only one.`);
    mods.set(id, folder);
  }
  return mods;
}

/** Where the mods that were not asked for wait. Melange skips names that start with a dot. */
function asideFolder(modsFolder: string): string {
  return join(modsFolder, ".set-aside");
}

/** Undoes `keepOnly`, given the ids that it linked. */
export function restoreMods(modsFolder: string, linked: readonly string[]): void {
  for (const id of linked) {
    const link = join(modsFolder, id);
    if (fs.lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink()) fs.unlinkSync(link);
  }
  const aside = asideFolder(modsFolder);
  if (!fs.existsSync(aside)) return;
  for (const name of fs.readdirSync(aside)) {
    if (!fs.existsSync(join(modsFolder, name))) fs.renameSync(join(aside, name), join(modsFolder, name));
  }
  if (fs.readdirSync(aside).length === 0) fs.rmdirSync(aside);
}

function setAside(modsFolder: string, name: string): void {
  const target = join(asideFolder(modsFolder), name);
  if (fs.existsSync(target)) throw new Failure(`Both ${join(modsFolder, name)} and ${target} exist. Remove one.`);
  fs.mkdirSync(asideFolder(modsFolder), { recursive: true });
  fs.renameSync(join(modsFolder, name), target);
}

function enable(modsFolder: string, ids: readonly string[]): void {
  const file = join(modsFolder, "thumper-state.json");
  const state = readJson(file);
  if (fs.existsSync(file) && (typeof state !== "object" || Array.isArray(state))) {
    throw new Failure(`${file} is damaged or locked, so no mod can be switched on. Correct it, or delete it.`);
  }
  const enabled = { ...(state?.enabled as object | undefined), ...Object.fromEntries(ids.map((id) => [id, true])) };
  fs.writeFileSync(file, `${JSON.stringify({ version: 1, ...state, enabled })}\n`);
}

/** Links and enables `mods`, and sets every other mod aside. Gives the ids that it linked. */
export function keepOnly(modsFolder: string, mods: Mods): string[] {
  const home = fs.realpathSync.native(modsFolder);
  enable(home, [...mods.keys()]);
  const toLink = new Map(mods);
  for (const entry of fs.readdirSync(home, { withFileTypes: true })) {
    if (trueKindOf(entry).isFile() || entry.name.startsWith(".")) continue;
    const id = entry.name.toLowerCase();
    if (mods.get(id) === join(home, entry.name)) toLink.delete(id);
    else setAside(home, entry.name);
  }
  for (const [id, folder] of toLink) {
    // A mod that lives here under another name than its id has just been moved.
    const target = fs.existsSync(folder) ? folder : folder.replace(home, () => asideFolder(home));
    fs.symlinkSync(target, join(home, id), "junction");
  }
  return [...toLink.keys()];
}
