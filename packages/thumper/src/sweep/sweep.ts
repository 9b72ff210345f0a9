import { existsSync, lstatSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { apiLevel, describeError, errorCode, type Logger, renamePatiently, writeFileAtomic } from "@melange/core";
import { compareText } from "../discover.ts";
import { formatJson, isObject, readJsonFile, timestamp } from "../json-file.ts";
import { type ModFolder, readModFolder } from "../mod-folder.ts";
import { causeAndCure, type FolderProblem } from "../problems.ts";
import { asideName, type SweepNotices } from "./notices.ts";

type Event = Parameters<SweepNotices["add"]>[0][number];

const markerName = ".melange-quarantine.json";
const maxCopies = 99;
/** The rest the player can put right in place, as by renaming the folder. */
const hopeless: readonly FolderProblem["kind"][] = ["bad-manifest", "later-format", "wrong-api-level"];

function eventFor({ id, manifest, problem }: ModFolder, action: string, folder = "", detail = ""): Event {
  const reason = problem ? causeAndCure(problem)[0] : "";
  return { id, name: manifest.name, version: manifest.version, action, reason, folder, detail };
}

/** Undefined for a link, whose target is somebody's work in progress. */
function setAside(modsFolder: string, folder: ModFolder): Event | undefined {
  const [aside, name] = [join(modsFolder, asideName), basename(folder.dir)];
  try {
    if (lstatSync(folder.dir).isSymbolicLink()) return undefined;
    const names = Array.from({ length: maxCopies }, (_, index) => (index === 0 ? name : `${name}-${index + 1}`));
    const free = names.find((each) => each.toLowerCase() !== "notices.json" && !existsSync(join(aside, each)));
    if (!free) throw new Error(`${maxCopies} copies are there already`);
    const event = eventFor(folder, "quarantined", `${asideName}\\${free}`);
    const { id, version, reason } = event;
    const marker = { id, name: event.name, version, reason, melange: apiLevel, at: timestamp(), from: `Mods\\${name}` };
    mkdirSync(aside, { recursive: true });
    // First, so that no folder is ever aside without the note that brings it back.
    writeFileAtomic(join(folder.dir, markerName), formatJson(marker));
    renamePatiently(folder.dir, join(aside, free));
    return event;
  } catch (error) {
    return eventFor(folder, "failed", "", errorCode(error) ?? describeError(error));
  }
}

/** The folders that a sweep set aside, newest first, with the names they had. */
function listAside(modsFolder: string): { dir: string; home: string }[] {
  const aside = join(modsFolder, asideName);
  const found = (existsSync(aside) ? readdirSync(aside) : []).flatMap((name) => {
    const dir = join(aside, name);
    const json = existsSync(join(dir, markerName)) && readJsonFile(join(dir, markerName));
    if (!json || !("value" in json) || !isObject(json.value)) return [];
    const home = String(json.value.from).split(/[\\/]/).at(-1) as string;
    return [{ dir, home, at: String(json.value.at) }];
  });
  return found.sort((a, b) => compareText(b.at, a.at) || compareText(b.dir, a.dir));
}

/** The newest copy of a mod that a sweep set aside. */
export function findAside(modsFolder: string, id: string): string | undefined {
  return listAside(modsFolder).find(({ home }) => home.toLowerCase() === id)?.dir;
}

function bringBack(modsFolder: string, staying: ModFolder[], events: Event[], log: Logger): void {
  const taken = new Set(staying.map(({ id }) => id));
  for (const { dir, home } of listAside(modsFolder)) {
    // A valid manifest's id equals `home`, which is therefore a plain name.
    const folder = taken.has(home.toLowerCase()) ? undefined : readModFolder(dir, home);
    const target = join(modsFolder, home);
    if (!folder || folder.problem || folder.implicit || existsSync(target)) continue;
    try {
      renamePatiently(dir, target);
      taken.add(folder.id);
      staying.push({ ...folder, dir: target });
      events.push(eventFor(folder, "restored"));
      rmSync(join(target, markerName));
    } catch (error) {
      log.warn(`${dir} can load now, but was not put back cleanly (${describeError(error)}). Move it to ${target}.`);
    }
  }
}

/** Sets aside the mods that this Melange can never load, and brings back those it now can. Gives the mods then in place. */
export function sweep(
  modsFolder: string,
  folders: readonly ModFolder[],
  notices: SweepNotices,
  log: Logger,
): ModFolder[] {
  const events: Event[] = [];
  const staying = folders.filter((folder) => {
    const event = folder.problem && hopeless.includes(folder.problem.kind) ? setAside(modsFolder, folder) : undefined;
    if (event) events.push(event);
    return event?.action !== "quarantined";
  });
  try {
    bringBack(modsFolder, staying, events, log);
  } catch (error) {
    log.warn(`The mods that were set aside cannot be looked at (${describeError(error)}), so they stay there.`);
  }
  for (const { id, action, text } of events.length > 0 ? notices.add(events) : []) {
    log[action === "restored" ? "info" : "warn"](text, { id, action });
  }
  return staying;
}
