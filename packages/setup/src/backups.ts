// Melange\backup\<id>\ holds what one change displaced, at its own path, and manifest.json. The original's open too.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { CommandError, removeIfPossible, renamePatiently } from "@melange/core";
import { namesIn } from "@melange/engine/install";
import * as v from "valibot";
import { at, has, readJson, removeEmptyFolder } from "./files.ts";
import { backupsFolder } from "./layout.ts";
import { innerPath } from "./release.ts";

export const manifestName = "manifest.json";
const deletedMark = "deleted.json";
/** Of the backups that hold only an earlier release. Each is about 85 MB. */
const releasesKept = 2;

const manifestSchema = v.object({
  version: v.literal(1),
  created: v.string(),
  action: v.string(),
  onlyOurs: v.optional(v.boolean()),
  files: v.array(
    v.object({ path: innerPath, op: v.picklist(["added", "replaced", "removed"]), sha256: v.optional(v.string()) }),
  ),
});
export type BackupManifest = v.InferOutput<typeof manifestSchema>;
export type Backup = BackupManifest & { readonly id: string; readonly folder: string };

/** The newest first. */
export function listBackups(game: string): Backup[] {
  const backups = namesIn(at(game, backupsFolder)).flatMap((id) => {
    const folder = join(at(game, backupsFolder), id);
    const manifest = readJson(manifestSchema, join(folder, manifestName));
    return manifest ? { ...manifest, id, folder } : [];
  });
  return backups.sort((a, b) => Date.parse(b.created) - Date.parse(a.created));
}

export function findBackup(game: string, id: string): Backup {
  const backup = listBackups(game).find((each) => each.id === id);
  if (!backup) throw new CommandError(`There is no backup "${id}" in this game folder.`, "badParams");
  return backup;
}

export function newBackupId(game: string, action: string): string {
  const stamp = new Date().toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "-");
  for (let count = 1; ; count++) {
    const id = `${stamp}-${action}${count > 1 ? `-${count}` : ""}`;
    if (!has(game, `${backupsFolder}/${id}`)) return id;
  }
}

/** A file that is still running cannot be deleted. The mark stays until it can. */
function sweep(folder: string): void {
  const rest = readdirSync(folder).filter((name) => name !== deletedMark);
  if (rest.map((name) => removeIfPossible(join(folder, name))).every(Boolean)) removeIfPossible(folder);
}

export function deleteBackup({ folder }: Backup): void {
  renamePatiently(join(folder, manifestName), join(folder, deletedMark));
  sweep(folder);
}

/** Deletes old copies of Melange itself. A backup with anything of the player's goes only when they say so. */
export function pruneBackups(game: string, kept: number = releasesKept): void {
  const backups = at(game, backupsFolder);
  try {
    const ours = listBackups(game).filter(({ onlyOurs }) => onlyOurs);
    for (const backup of ours.slice(kept)) deleteBackup(backup);
    for (const id of namesIn(backups)) if (has(backups, `${id}/${deletedMark}`)) sweep(join(backups, id));
    removeEmptyFolder(backups);
  } catch {
    // The folder is not empty, or something is held open; the next change tries again.
  }
}
