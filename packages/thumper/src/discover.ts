import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { describeError, errorCode, type Logger } from "@melange/core";
import { type ModFolder, readModFolder } from "./mod-folder.ts";

/** By code unit, which is the same in every locale. */
export const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);

function listNames(modsFolder: string, log: Logger): string[] {
  try {
    return readdirSync(modsFolder).filter((name) => !name.startsWith("."));
  } catch (error) {
    if (errorCode(error) === "ENOENT") log.info(`There are no mods, because ${modsFolder} does not exist.`);
    else log.warn(`No mods were loaded (${describeError(error)}). Check ModsDir under [Thumper] in Melange.ini.`);
    return [];
  }
}

export function readModFolders(modsFolder: string, log: Logger): ModFolder[] {
  return listNames(modsFolder, log).flatMap((name) => readModFolder(join(modsFolder, name)) ?? []);
}

const claimOf = ({ problem, implicit }: ModFolder): number => (problem ? 2 : Number(implicit === true));

/** Sorts by id. Of folders with one id, as under Proton two may differ in letter case alone, the best claim keeps it. */
export function settleIds(folders: readonly ModFolder[]): ModFolder[] {
  const sorted = folders.toSorted(
    (a, b) => compareText(a.id, b.id) || claimOf(a) - claimOf(b) || compareText(b.dir, a.dir),
  );
  let holder: ModFolder | undefined;
  return sorted.map((folder) => {
    if (holder?.id !== folder.id) holder = folder;
    if (holder === folder || folder.problem) return folder;
    return { ...folder, problem: { kind: "duplicate", other: basename(holder.dir) } };
  });
}
