import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describeError, errorCode, type Logger } from "@melange/core";
import type { FoundMod } from "./mod.ts";
import { type ModFolder, readModFolder } from "./mod-folder.ts";
import { explain, type LoadProblem } from "./problems.ts";
import { readSwitches, type Switches } from "./switches.ts";

export interface FindOptions {
  readonly modsFolder: string;
  /** The player's Documents, which holds our `Melange` folder. */
  readonly documentsFolder: string;
  readonly log: Logger;
}

const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);

function listNames(modsFolder: string, log: Logger): string[] {
  try {
    return readdirSync(modsFolder)
      .filter((name) => !name.startsWith("."))
      .sort((a, b) => compare(a.toLowerCase(), b.toLowerCase()) || compare(b, a));
  } catch (error) {
    if (errorCode(error) === "ENOENT") log.info(`There are no mods, because ${modsFolder} does not exist.`);
    else log.warn(`No mods were loaded (${describeError(error)}). Check ModsDir under [Thumper] in Melange.ini.`);
    return [];
  }
}

function whySwitchedOff(mod: string, { manifest }: ModFolder, switches?: Switches): LoadProblem | undefined {
  if (switches?.enabled.has(mod)) {
    return switches.enabled.get(mod) ? undefined : { kind: "switched-off", mod, stateFile: switches.file };
  }
  return manifest?.defaultEnabled === false ? { kind: "off-by-default", mod } : undefined;
}

function resolve(id: string, dir: string, folder: ModFolder, order: number, switches?: Switches): FoundMod {
  const { manifest, entry } = folder;
  const off = whySwitchedOff(id, folder, switches);
  const problem = folder.problem ?? off;
  const identity = { id, name: manifest?.name ?? id, version: manifest?.version ?? "0.0.0", dir, order };
  const canReadFiles = manifest?.permissions.filesystem !== "none";
  return {
    ...identity,
    authors: manifest?.authors ?? [],
    kind: manifest?.kind === "content" ? "content" : "client",
    state: folder.problem ? "incompatible" : off ? "disabled" : "enabled",
    reason: problem ? explain(problem) : "",
    on: !off,
    restartRequired: false,
    implicitManifest: false,
    hasClient: manifest?.entry.client !== undefined,
    hasSim: manifest?.entry.sim !== undefined,
    deepDesert: { declared: manifest?.permissions.unsafe ?? false, granted: false },
    problem,
    client: problem || !entry ? undefined : { ...identity, entry, canReadFiles },
  };
}

/** Every mod in load order, which is by id, and then the incompatible ones. Logs why each that is off is off. */
export function findMods({ modsFolder, documentsFolder, log }: FindOptions): FoundMod[] {
  const names = listNames(modsFolder, log);
  const switches = readSwitches([modsFolder, join(documentsFolder, "Melange")], log);
  const placed: FoundMod[] = [];
  const incompatible: FoundMod[] = [];
  // Under Proton, two folders can differ in letter case alone.
  const folderOf = new Map<string, string>();

  for (const name of names) {
    const id = name.toLowerCase();
    const dir = join(modsFolder, name);
    const other = folderOf.get(id);
    const folder: ModFolder | undefined = other
      ? { problem: { kind: "duplicate", mod: name, other } }
      : readModFolder(dir);
    if (!folder) continue;
    if (!folder.problem) folderOf.set(id, name);
    const mod = resolve(id, dir, folder, folder.problem ? -1 : placed.length, switches);
    (folder.problem ? incompatible : placed).push(mod);
    if (mod.problem) log[folder.problem && mod.on ? "warn" : "info"](mod.reason, { id, problem: mod.problem.kind });
  }
  return [...placed, ...incompatible];
}
