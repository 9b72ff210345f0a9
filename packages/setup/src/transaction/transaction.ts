// A change is prepared in Melange\setup, written down, and then made by renames alone. What it displaces is renamed
// into a backup, so nothing is ever deleted, and files that are running can be replaced.
import { rmSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { CommandError, removeIfPossible, writeFileAtomic } from "@melange/core";
import { type BackupManifest, manifestName, newBackupId } from "../backups.ts";
import { at, below, childrenOf, digestOf, has, kindOf, removeEmptyFolder, samePath, shown } from "../files.ts";
import { asi, backupsFolder, isProgram, launcherExe, loaderDll, pluginPlaces, workFolder } from "../layout.ts";
import type { Progress } from "../methods.ts";
import { copyDurably } from "./copy.ts";
import { formatJournal, hasBegun, type Move, makeMove, readJournal, undoMove } from "./journal.ts";
import { takeLock } from "./lock.ts";
import { explainTrouble } from "./trouble.ts";

export interface Change {
  /** A file or a folder. No change's path may lie inside another's. */
  readonly path: string;
  /** Without it, the path is removed. */
  readonly put?: { readonly from: string } | { readonly text: string };
}

export interface Transaction {
  readonly folder: string;
  readonly action: string;
  readonly changes: readonly Change[];
  /** Whether its backup holds nothing but an earlier release, and so need not be kept for ever. */
  readonly onlyOurs?: boolean | undefined;
  /** Throws if the change may not be made after all. Asked just before the first rename. */
  gate(): void;
  onProgress?(progress: Progress): void;
}

const journalName = "journal.txt";
const lockName = "lock";

/**
 * The game loads melange.asi, and that finishes a change which has begun. So a new one arrives first, and an old one
 * leaves only after its spare copies. The loader comes last: until then the game starts as it did before.
 */
function rank({ path, put }: Change): number {
  const place = pluginPlaces.findIndex((each) => samePath(each + asi, path));
  if (place >= 0) return put ? place : 9 - place;
  return samePath(path, loaderDll) ? 13 : samePath(path, launcherExe) ? 11 : 10;
}
const manifestRank = 12;

function removeEmptyFolders(folder: string, paths: readonly string[]): void {
  for (const path of new Set(paths)) {
    try {
      for (let empty = path; empty !== "."; empty = posix.dirname(empty)) removeEmptyFolder(join(folder, empty));
    } catch {
      // It holds something.
    }
  }
}

/** Drops the journal and what was prepared. If the change was not made, its backup holds only copies, and goes too. */
function clear(folder: string, moves: readonly Move[], made: boolean): void {
  const work = below(folder, at(folder, workFolder));
  if (!made) for (const { copy } of moves) if (copy) rmSync(join(folder, copy), { force: true });
  rmSync(join(folder, work, journalName), { force: true });
  for (const path of childrenOf(folder, work)) if (!path.endsWith(`/${lockName}`)) removeIfPossible(join(folder, path));
  const backups = `${below(folder, at(folder, backupsFolder))}/`;
  const inBackup = moves.map(({ to, copy }) => copy ?? to).filter((path) => path.startsWith(backups));
  removeEmptyFolders(folder, (made ? moves.map(({ from }) => from) : inBackup).map(posix.dirname));
}

function finishEarlier(folder: string): boolean {
  const moves = readJournal(join(at(folder, workFolder), journalName)) ?? [];
  const begun = hasBegun(folder, moves);
  try {
    if (begun) for (const move of moves) makeMove(folder, move);
    clear(folder, moves, begun);
  } catch (error) {
    const { message, kind } = explainTrouble(
      error,
      folder,
      "An earlier change was cut short, and is still unfinished.",
    );
    throw new CommandError(message, kind === "needsAdmin" ? kind : "unfinished");
  }
  return begun;
}

function lockFolder(folder: string): Disposable {
  using owned = new DisposableStack();
  const work = at(folder, workFolder);
  owned.defer(() => removeEmptyFolders(folder, [below(folder, work)]));
  try {
    owned.use(takeLock(join(work, lockName)));
  } catch (error) {
    throw explainTrouble(error, folder);
  }
  return owned.move();
}

/** Finishes or forgets a change that was cut short, and says whether it finished one. */
export function recoverFolder(folder: string): boolean {
  if (!has(folder, workFolder)) return false;
  using _ = lockFolder(folder);
  return finishEarlier(folder);
}

async function prepare({ folder, action, changes, onlyOurs, onProgress }: Transaction, id: string): Promise<Move[]> {
  const spelt = (path: string): string => below(folder, at(folder, path));
  const [work, backup] = [spelt(workFolder), `${spelt(backupsFolder)}/${id}`];
  const ordered = changes.toSorted((a, b) => rank(a) - rank(b));
  const files: BackupManifest["files"] = [];
  const moves: (Move & { rank: number })[] = [];
  for (const [index, change] of ordered.entries()) {
    const { put } = change;
    const [path, staged] = [spelt(change.path), `${work}/${index}`];
    const [old, kept] = [kindOf(join(folder, path)), `${backup}/${path}`];
    onProgress?.({ action, step: index + 1, of: ordered.length, label: shown(path) });
    if (put && "from" in put) await copyDurably(put.from, join(folder, staged));
    else if (put) writeFileSync(join(folder, staged), put.text, { flush: true });
    // The game needs these two to reach the journal, so they are never absent, not even between two renames.
    const inOneStep = put && old && ((index === 0 && rank(change) < pluginPlaces.length) || samePath(path, loaderDll));
    if (old && !inOneStep) moves.push({ from: path, to: kept, rank: rank(change) });
    if (put) moves.push({ from: staged, to: path, copy: inOneStep ? kept : undefined, rank: rank(change) });
    if (old) files.push({ path, op: put ? "replaced" : "removed" });
    else if (put) files.push({ path, op: "added", sha256: isProgram(path) ? undefined : digestOf(folder, staged) });
  }
  const manifest: BackupManifest = { version: 1, created: new Date().toISOString(), action, onlyOurs, files };
  writeFileSync(join(folder, work, manifestName), JSON.stringify(manifest, null, 1), { flush: true });
  moves.push({ from: `${work}/${manifestName}`, to: `${backup}/${manifestName}`, rank: manifestRank });
  return moves.sort((a, b) => a.rank - b.rank);
}

/** Makes every move or none. */
function makeMoves(folder: string, moves: readonly Move[]): void {
  const made: { move: Move; created: string | undefined }[] = [];
  try {
    for (const move of moves) made.push({ move, created: makeMove(folder, move) });
  } catch (error) {
    try {
      for (const { move } of made.toReversed()) undoMove(folder, move);
    } catch {
      const outcome = "The change is half made, and will be finished at the next start of Melange or the game.";
      throw new CommandError(explainTrouble(error, folder, outcome).message, "unfinished");
    }
    const created = made.flatMap(({ move, created }) => (created ? posix.dirname(move.to) : []));
    removeEmptyFolders(folder, [...created, posix.dirname((moves[made.length] as Move).to)]);
    throw error;
  }
}

/** Makes the changes, and gives the id of the backup that undoes them. Throws a `CommandError`. */
export async function transact(transaction: Transaction): Promise<string> {
  const { folder, action } = transaction;
  using _ = lockFolder(folder);
  if (finishEarlier(folder)) {
    throw new CommandError("An earlier change has just been finished. Look at the new plan.", "planChanged");
  }
  const id = newBackupId(folder, action);
  let moves: Move[] = [];
  try {
    moves = await prepare(transaction, id);
    writeFileAtomic(join(at(folder, workFolder), journalName), formatJournal(moves));
    for (const { to, copy } of moves) if (copy) await copyDurably(join(folder, to), join(folder, copy));
    transaction.gate();
    makeMoves(folder, moves);
  } catch (error) {
    const trouble = explainTrouble(error, folder);
    if (trouble.kind !== "unfinished") tidy(() => clear(folder, moves, false));
    throw trouble;
  }
  tidy(() => clear(folder, moves, true));
  return id;
}

/** What cannot be cleared away now is cleared at the next start. */
function tidy(work: () => void): void {
  try {
    work();
  } catch {}
}
