// pending.json is the journal. Before a change is in it nothing has moved, and once it is, any start can finish it.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { errorCode, type Logger, removeIfPossible, removeTree, Settings } from "@melange/core";
import { Choices, timestamp } from "@melange/thumper/mod-files";
import { explainError } from "../refusal.ts";
import { canApply, findIn, keptOf, moveBack, moveIntoPlace } from "./moves.ts";
import { type Places, uniqueName } from "./places.ts";
import { type Change, readPending, readRecords, writePending, writeRecords } from "./records.ts";

const isInUse = (error: unknown): boolean =>
  (error as NodeJS.ErrnoException).syscall === "rename" &&
  ["EPERM", "EBUSY", "EACCES"].includes(errorCode(error) ?? "");

function strikeOut(places: Places, done: readonly Change[]): void {
  writePending(
    places,
    readPending(places).filter(({ id }) => !done.some((change) => change.id === id)),
  );
}

function record(places: Places, changes: readonly Change[]): void {
  const records = readRecords(places);
  const news = changes.filter(({ op, id, sha256, local }) => {
    const known = records.plugins.get(id);
    return op === "remove" ? known !== undefined : known?.sha256 !== sha256 || known.local !== local;
  });
  for (const { op, id, version, sha256, serial, local } of news) {
    if (op === "remove") records.plugins.delete(id);
    else records.plugins.set(id, { version, sha256, installedAt: timestamp(), serial, local });
  }
  // So a change that has been recorded cannot fail here, and be moved back.
  if (news.length > 0) writeRecords(places, records);
}

function deleteData(places: Places, id: string, log: Logger): void {
  try {
    const ini = new Settings(findIn(places.home, "melange.ini") ?? join(places.home, "Melange.ini"));
    ini.logTo(log);
    ini.removeSection(`Mod.${id}`);
    for (const folder of [keptOf(places, id), join(places.home, "Melange", "mods", id)]) {
      removeTree(folder);
    }
  } catch (error) {
    log.warn(`Some of ${id}'s saved data is still there: ${explainError(error)}`);
  }
}

/** An importer's records go with its packs. The zip that it has kept, in `dl`, counts as saved data. */
function forgetImport(places: Places, { id, deleteData }: Change): void {
  const folder = join(places.mods, ".import", id);
  const names = existsSync(folder) ? readdirSync(folder) : [];
  if (deleteData || !names.includes("dl")) removeIfPossible(folder);
  else for (const name of names) if (name !== "dl") removeIfPossible(join(folder, name));
}

/** All of them or none. */
function swap(places: Places, changes: readonly Change[]): void {
  try {
    for (const change of changes) moveIntoPlace(places, change);
    record(places, changes);
  } catch (error) {
    for (const change of changes.toReversed()) moveBack(places, change);
    throw error;
  }
}

/** What follows a swap. It can be done twice, so a failure leaves it to the next start. */
function finish(places: Places, changes: readonly Change[], log: Logger): void {
  const choices = new Choices([places.mods, join(places.documents, "Melange")], log);
  for (const change of changes) {
    const { id, enable } = change;
    // A Lua mod's grant covers only its entry script, which an update may leave as it is.
    choices.setConsent(id, undefined);
    if (enable !== undefined) choices.setSwitch(id, enable);
    if (change.op === "remove") forgetImport(places, change);
    if (change.op === "remove" && change.deleteData) deleteData(places, id, log);
  }
  try {
    strikeOut(places, changes);
  } catch (error) {
    log.warn(`A finished change is still listed as waiting: ${explainError(error)}`);
  }
}

export type Outcome = "applied" | "deferred" | "in-use";

/** Makes the changes now or, with `defer` or if a folder is in use, at the next launch. A failure changes nothing. */
export function submit(places: Places, wanted: readonly Change[], defer: boolean, log: Logger): Outcome {
  const { plugins } = readRecords(places);
  const changes = wanted.map((change) => ({
    ...change,
    old: `${plugins.has(change.id) ? "old" : "replaced"}\\${uniqueName(change.id)}`,
  }));
  const others = readPending(places).filter(({ id }) => !changes.some((change) => change.id === id));
  writePending(places, [...others, ...changes]);
  if (defer) return "deferred";
  try {
    swap(places, changes);
  } catch (error) {
    if (isInUse(error)) return "in-use";
    for (const { id } of changes.toReversed()) discard(places, id);
    throw error;
  }
  finish(places, changes, log);
  return "applied";
}

/** Drops a plugin's waiting change. */
export function discard(places: Places, id: string): void {
  const waiting = readPending(places).filter((change) => change.id === id);
  for (const change of waiting) moveBack(places, change);
  strikeOut(places, waiting);
}

function applyOne(places: Places, change: Change, log: Logger): void {
  const { op, id, version } = change;
  if (!canApply(places, change)) {
    discard(places, id);
    log.warn(`${id} ${version} was not installed, because its download is gone or cannot load. Install it again.`);
    return;
  }
  swap(places, [change]);
  finish(places, [change], log);
  log.info(op === "remove" ? `${id} was removed.` : `${id} ${version} was installed.`);
}

/** Finishes the changes that were deferred or cut short, before anything reads the mods. It never throws. */
export function applyPending(places: Places, log: Logger): void {
  try {
    const changes = readPending(places);
    writePending(places, changes);
    for (const change of changes) {
      try {
        applyOne(places, change, log);
      } catch (error) {
        log.warn(`The change to ${change.id} waits for another launch: ${explainError(error)}`);
      }
    }
  } catch (error) {
    log.warn(`The Store's waiting changes were not made: ${explainError(error)}`);
  }
}
