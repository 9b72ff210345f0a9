// Melange\setup\journal.txt: the renames that make up a change. host/shared/journal.c reads it too, so that the game
// can finish a change before it loads Melange. A release must go on reading what earlier ones wrote.

import { chmodSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { errorCode, renameOnceScanned, renamePatiently } from "@melange/core";
import { kindOf, samePath, shown } from "../files.ts";
import { workFolder } from "../layout.ts";

/** Both paths are below the folder that is changed, spelt as on disk. */
export interface Move {
  readonly from: string;
  readonly to: string;
  /** Set if it takes the place of a file in one step. That file is first copied to this path. */
  readonly copy?: string | undefined;
}

/** What shows that the first move has been made. From then on the change counts, and is finished. */
function signsOf(moves: readonly Move[]): ["present" | "absent", string][] {
  const { from, to, copy } = moves[0] as Move;
  const refilled = moves.some((move) => move.to === from);
  return [["present", copy ?? to], ...(refilled ? [] : [["absent", from] as ["absent", string]])];
}

export function formatJournal(moves: readonly Move[]): string {
  const lines = [
    ...signsOf(moves),
    ...moves.map((move) => (move.copy ? ["replace", move.from, move.to] : ["move", move.from, move.to])),
    ["end"],
    ...moves.flatMap((move) => (move.copy ? [["copy", move.to, move.copy]] : [])),
  ];
  return lines.map((fields) => `${shown(fields.join("\t"))}\n`).join("");
}

export function readJournal(file: string): Move[] | undefined {
  let text: string;
  try {
    text = readFileSync(file, "utf8");
  } catch (error) {
    if (errorCode(error) === "ENOENT" || errorCode(error) === "ENOTDIR") return undefined;
    throw error;
  }
  const lines = text.split("\n").map((line) => line.replaceAll("\\", "/").split("\t"));
  const copies = new Map(lines.filter(([verb]) => verb === "copy").map(([, original, copy]) => [original, copy]));
  return lines.flatMap(([verb, from = "", to = ""]) => {
    return verb === "move" || verb === "replace"
      ? { from, to, copy: verb === "move" ? undefined : copies.get(to) }
      : [];
  });
}

export function hasBegun(folder: string, moves: readonly Move[]): boolean {
  const stateOf = (path: string): string => (kindOf(join(folder, path)) ? "present" : "absent");
  return moves.length > 0 && signsOf(moves).every(([state, path]) => stateOf(path) === state);
}

/** Does nothing if the move has been made. Gives the topmost folder that it had to create. */
export function makeMove(folder: string, move: Move): string | undefined {
  const [from, to] = [join(folder, move.from), join(folder, move.to)];
  if (!kindOf(from) || (!move.copy && kindOf(to))) return undefined;
  const created = mkdirSync(dirname(to), { recursive: true });
  // Windows replaces no read-only file.
  const mode = move.copy && kindOf(to) === "file" ? statSync(to).mode : 0o200;
  if (!(mode & 0o200)) chmodSync(to, mode | 0o200);
  const isNew = samePath(posix.dirname(move.from), workFolder);
  (isNew ? renameOnceScanned : renamePatiently)(from, to);
  return created;
}

export function undoMove(folder: string, { from, to, copy }: Move): void {
  if (copy) renameOnceScanned(join(folder, copy), join(folder, to));
  else renameOnceScanned(join(folder, to), join(folder, from));
}
