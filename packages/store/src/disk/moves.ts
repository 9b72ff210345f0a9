// The renames of one change. Both directions go by what is on disk, so either can take over from any point of the other.
import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { renameOnceScanned, renamePatiently } from "@melange/core";
import { readModFolder } from "@melange/thumper/mod-files";
import { type Places, storePath } from "./places.ts";
import type { Change } from "./records.ts";

const packNumbers = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** The entry of this lower-case name, however it is spelt. */
export function findIn(folder: string, name: string): string | undefined {
  const found = existsSync(folder) && readdirSync(folder).find((each) => each.toLowerCase() === name);
  return found ? join(folder, found) : undefined;
}

export const stageOf = (places: Places, { stage }: Change): string => storePath(places, ...stage.split("\\"));

export function oldOf(places: Places, { id, old = `old\\${id}-pending` }: Change): string {
  return storePath(places, ...old.split("\\"));
}

/** Where a removed plugin's `user` folder waits for its return. */
export const keptOf = (places: Places, id: string): string => storePath(places, "kept", id);

function move(from: string | undefined, to: string, rename = renamePatiently): void {
  if (!from || !existsSync(from)) return;
  mkdirSync(dirname(to), { recursive: true });
  rename(from, to);
}

function holds(dir: string | undefined, { id, version }: Change): boolean {
  const folder = dir && existsSync(dir) ? readModFolder(dir, id) : undefined;
  return folder !== undefined && !folder.problem && !folder.implicit && folder.manifest.version === version;
}

/** Whether the new copy has left its stage for the mods folder. */
function isPlaced(places: Places, change: Change): boolean {
  const stage = stageOf(places, change);
  return existsSync(stage) && !existsSync(join(stage, change.id)) && holds(findIn(places.mods, change.id), change);
}

export function canApply(places: Places, change: Change): boolean {
  return change.op === "remove" || holds(join(stageOf(places, change), change.id), change) || isPlaced(places, change);
}

function takeAway(places: Places, change: Change): void {
  const { id, deleteData } = change;
  const [old, kept] = [oldOf(places, change), keptOf(places, id)];
  move(findIn(places.mods, id), old);
  for (const number of packNumbers) {
    const pack = findIn(places.mods, `${id}-${number}`);
    if (pack && readModFolder(pack)?.manifest.generated?.by === id) move(pack, `${old}.${number}`);
  }
  const user = deleteData ? undefined : findIn(old, "user");
  if (user) move(kept, storePath(places, "replaced", `${id}-user-${Date.now()}`));
  move(user, kept);
}

export function moveIntoPlace(places: Places, change: Change): void {
  const { op, id } = change;
  if (op === "remove") takeAway(places, change);
  if (op === "remove" || isPlaced(places, change)) return;
  const [staged, old] = [join(stageOf(places, change), id), oldOf(places, change)];
  move(findIn(places.mods, id), old);
  if (!existsSync(join(staged, "user"))) move(findIn(old, "user") ?? keptOf(places, id), join(staged, "user"));
  move(staged, join(places.mods, id), renameOnceScanned);
}

export function moveBack(places: Places, change: Change): void {
  const { op, id } = change;
  const [old, kept] = [oldOf(places, change), keptOf(places, id)];
  if (op === "update") {
    const staged = join(stageOf(places, change), id);
    if (isPlaced(places, change)) move(findIn(places.mods, id), staged);
    move(join(staged, "user"), existsSync(old) ? join(old, "user") : kept);
  } else {
    if (existsSync(old) && !findIn(old, "user")) move(kept, join(old, "user"));
    for (const number of packNumbers) move(`${old}.${number}`, join(places.mods, `${id}-${number}`));
  }
  if (!findIn(places.mods, id)) move(old, join(places.mods, id));
}
