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

interface Candidate {
  readonly id: string;
  /** The folder's name, as it is written. */
  readonly name: string;
  readonly dir: string;
  readonly folder: ModFolder;
  readonly implicit: boolean;
}

const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);

function listNames(modsFolder: string, log: Logger): string[] {
  try {
    return readdirSync(modsFolder).filter((name) => !name.startsWith("."));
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

function resolve({ id, name, dir, folder, implicit }: Candidate, order: number, switches?: Switches): FoundMod {
  const { manifest, entry } = folder;
  const off = whySwitchedOff(id, folder, switches);
  const problem = folder.problem ?? off;
  const identity = {
    id,
    name: manifest?.name ?? name.toLowerCase(),
    version: manifest?.version ?? "0.0.0",
    dir,
    order,
  };
  const canReadFiles = manifest?.permissions.filesystem !== "none";
  return {
    ...identity,
    authors: manifest?.authors ?? [],
    kind: manifest?.kind === "content" ? "content" : "client",
    state: folder.problem ? "incompatible" : off ? "disabled" : "enabled",
    reason: problem ? explain(problem) : "",
    on: !off,
    restartRequired: false,
    implicitManifest: implicit,
    hasClient: manifest?.entry.client !== undefined,
    hasSim: manifest?.entry.sim !== undefined,
    deepDesert: { declared: manifest?.permissions.unsafe ?? false, granted: false },
    problem,
    client: problem || !entry ? undefined : { ...identity, entry, canReadFiles },
  };
}

/** The id of a folder that has no `spice.json`. */
function implicitId(name: string): string {
  const plain = name.replace(/[^a-z\d_-]/g, "-").replace(/^[-_]+|[-_]+$/g, "");
  return plain.slice(0, 64) || "mod";
}

/** By id. Of folders with one id, as under Proton two may differ in letter case alone, the best claim comes first. */
function listCandidates(modsFolder: string, log: Logger): Candidate[] {
  const candidates = listNames(modsFolder, log).flatMap((name) => {
    const dir = join(modsFolder, name);
    const folder = readModFolder(dir);
    if (!folder) return [];
    const implicit = !folder.manifest && !folder.problem;
    const id = implicit ? implicitId(name.toLowerCase()) : name.toLowerCase();
    return [{ id, name, dir, folder, implicit }];
  });
  return candidates.sort(
    (a, b) => compare(a.id, b.id) || Number(a.implicit) - Number(b.implicit) || compare(b.name, a.name),
  );
}

/** Every mod in load order, which is by id, and then the incompatible ones. Logs why each that is off is off. */
export function findMods({ modsFolder, documentsFolder, log }: FindOptions): FoundMod[] {
  const candidates = listCandidates(modsFolder, log);
  const switches = readSwitches([modsFolder, join(documentsFolder, "Melange")], log);
  const placed: FoundMod[] = [];
  const incompatible: FoundMod[] = [];
  const folderOf = new Map<string, string>();

  for (const candidate of candidates) {
    const { id, name, implicit } = candidate;
    const other = folderOf.get(id);
    const folder: ModFolder = other ? { problem: { kind: "duplicate", mod: name, other } } : candidate.folder;
    if (!folder.problem) folderOf.set(id, name);
    const mod = resolve({ ...candidate, folder }, folder.problem ? -1 : placed.length, switches);
    (folder.problem ? incompatible : placed).push(mod);
    if (mod.problem) log[folder.problem && mod.on ? "warn" : "info"](mod.reason, { id, problem: mod.problem.kind });
    else if (implicit) log.info(`${name} has no spice.json, so it runs no script.`, { id });
  }
  return [...placed, ...incompatible];
}
