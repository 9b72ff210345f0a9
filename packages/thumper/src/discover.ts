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

/** The lowest is the best. */
function claimOf(folder: ModFolder): number {
  if (folder.problem) return 3;
  return folder.implicit ? 1 + Number(nameOf(folder) !== folder.id) : 0;
}

/** Unrelated names can boil down to one id, as all those with no Latin letter do. */
function withOwnId(folder: ModFolder): ModFolder {
  const { name } = folder.manifest;
  const id = `${folder.id.slice(0, 55)}-${process.getBuiltinModule("node:crypto").hash("sha256", name).slice(0, 8)}`;
  return { ...folder, id, manifest: { ...folder.manifest, id } };
}

const nameOf = ({ dir }: ModFolder): string => basename(dir).toLowerCase();

/** Sorts by id. Of folders with one id, as under Proton two may differ in letter case alone, the best claim keeps it. */
export function settleIds(folders: readonly ModFolder[]): ModFolder[] {
  const sorted = folders.toSorted(
    (a, b) => compareText(a.id, b.id) || claimOf(a) - claimOf(b) || compareText(b.dir, a.dir),
  );
  let holder: ModFolder | undefined;
  const settled = sorted.map((folder): ModFolder => {
    if (holder?.id !== folder.id) holder = folder;
    if (holder === folder || folder.problem) return folder;
    if (folder.implicit && nameOf(folder) !== nameOf(holder)) return withOwnId(folder);
    return { ...folder, problem: { kind: "duplicate", other: basename(holder.dir) } };
  });
  return settled.some(({ id }, index) => id !== sorted[index]?.id) ? settleIds(settled) : settled;
}
