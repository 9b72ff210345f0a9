// Replaces an importer's packs and records by renames. Until its journal says `committed`, any start can undo it.
import { existsSync, lstatSync, mkdirSync, readdirSync, rmdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type Logger, removeIfPossible, renameOnceScanned, renamePatiently, writeFileAtomic } from "@melange/core";
import { formatJson, readModFolder } from "@melange/thumper/mod-files";
import * as v from "valibot";
import { readHiddenLevels, setLevelsHidden } from "../play/hidden.ts";
import { failureOf, ImportFailure } from "./failure.ts";
import { packIdsOf } from "./names.ts";
import { type Home, readCatalogue, readRecord, readState, recordNames, workPath } from "./records.ts";

const journalSchema = v.object({ old: v.array(v.string()), new: v.array(v.string()), committed: v.boolean() });
const journalOf = (home: Home): string => workPath(home, "place.json");
const records: readonly string[] = Object.values(recordNames);

/** Where a pack or a record belongs. A pack's folder may be spelt in any letter case. */
function placeOf(home: Home, name: string): string {
  if (records.includes(name)) return workPath(home, name);
  return join(home.mods, readdirSync(home.mods).find((each) => each.toLowerCase() === name) ?? name);
}

const isThere = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

/** A pack that has lost its manifest is still known by the state. */
function isOurs(home: Home, name: string): boolean {
  const path = placeOf(home, name);
  if (records.includes(name) || !lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    return records.includes(name) && isThere(path);
  }
  const folder = readModFolder(path);
  if (folder?.manifest.generated?.by === home.id) return true;
  const hasManifest = folder !== undefined && !folder.implicit && folder.problem?.kind !== "bad-manifest";
  return !hasManifest && (readState(home)?.packs.some(({ id }) => id === name) ?? false);
}

export function checkVacant(home: Home, packs: readonly string[]): void {
  const taken = packs.find((id) => isThere(placeOf(home, id)) && !isOurs(home, id));
  if (!taken) return;
  throw new ImportFailure(
    "occupied",
    `Mods\\${taken} was not made by this importer. Move it out of Mods, and try again.`,
  );
}

export const newStagePath = (home: Home): string => workPath(home, "stage", crypto.randomUUID().slice(0, 8));

/** In one step, so that nothing is ever half deleted where it stood. */
function discard(home: Home, path: string): void {
  if (!isThere(path)) return;
  const bin = workPath(home, "bin");
  mkdirSync(bin, { recursive: true });
  renamePatiently(path, join(bin, crypto.randomUUID()));
}

/** Deletes what is of no more use, `stage` too if given, and the folders that this leaves empty. */
export function tidy(home: Home, stage?: string): void {
  if (existsSync(journalOf(home))) return;
  for (const path of [stage, workPath(home, "old"), workPath(home, "bin")]) if (path) removeIfPossible(path);
  for (const folder of ["stage", "dl", ".", ".."].map((name) => workPath(home, name))) {
    if (existsSync(folder) && readdirSync(folder).length === 0) rmdirSync(folder);
  }
}

/** What a killed import has left. */
export function clearStages(home: Home): void {
  try {
    discard(home, workPath(home, "stage"));
  } catch {
    // A cancelled job may still hold its file. The next import tries again.
  }
  tidy(home);
}

function hideAsRecorded(home: Home): void {
  const files = new Set(readState(home)?.hiddenByFile);
  const hidden = (readCatalogue(home) ?? []).flatMap(({ file, stem }) => (files.has(file) ? stem : []));
  const prefixes = packIdsOf(home.id).map((id) => `${id.replaceAll("-", "_")}_`);
  const isOfOurPacks = (stem: string): boolean => prefixes.includes(stem.replace(/[^_]*$/, ""));
  const shown = [...readHiddenLevels(home.gameFolder)].filter((stem) => isOfOurPacks(stem) && !hidden.includes(stem));
  if (shown.length > 0) setLevelsHidden(home.gameFolder, shown, false);
  if (hidden.length > 0) setLevelsHidden(home.gameFolder, hidden, true);
}

/** Undoes a swap that was cut short, or finishes one that was committed. It can itself be cut short. */
export function settle(home: Home): void {
  if (!existsSync(journalOf(home))) return;
  const journal = readRecord(journalOf(home), journalSchema);
  if (journal?.committed) hideAsRecorded(home);
  else {
    for (const name of [...packIdsOf(home.id), ...records]) {
      const [place, old] = [placeOf(home, name), workPath(home, "old", name)];
      const wasAdded = journal?.new.includes(name) && !journal.old.includes(name);
      if ((wasAdded || isThere(old)) && isOurs(home, name)) discard(home, place);
      if (isThere(old) && !isThere(place)) renamePatiently(old, place);
    }
  }
  rmSync(journalOf(home));
}

/** For every importer, before anything reads the mods. It never throws. */
export function settleAll(places: Omit<Home, "id">, log: Logger): void {
  try {
    const folder = join(places.mods, ".import");
    for (const id of existsSync(folder) ? readdirSync(folder) : []) settle({ ...places, id });
  } catch (error) {
    log.warn(`An import that was cut short could not be undone. ${failureOf(error).message}`);
  }
}

/** Puts these packs of `stage`, and its records, in place of all that the importer has. Gives the packs that went. */
export function swap(home: Home, stage?: { readonly path: string; readonly packs: readonly string[] }): string[] {
  settle(home);
  checkVacant(home, stage?.packs ?? []);
  const old = [...packIdsOf(home.id), ...records].filter((name) => isOurs(home, name));
  const journal = { old, new: stage ? [...stage.packs, ...records] : [], committed: false };
  discard(home, workPath(home, "old"));
  mkdirSync(workPath(home, "old"), { recursive: true });
  writeFileAtomic(journalOf(home), formatJson(journal));
  try {
    for (const name of old) renamePatiently(placeOf(home, name), workPath(home, "old", name));
    for (const name of journal.new) renameOnceScanned(join(stage?.path ?? "", name), placeOf(home, name));
    writeFileAtomic(journalOf(home), formatJson({ ...journal, committed: true }));
  } catch (error) {
    settle(home);
    throw error;
  }
  return old.filter((name) => !records.includes(name));
}
