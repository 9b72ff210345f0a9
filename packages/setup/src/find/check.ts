import { basename, dirname, resolve } from "node:path";
import { build1077 } from "@melange/engine/bindings";
import {
  type ExeIdentity,
  gameExe,
  identifyExe,
  isGameRunning,
  namesIn,
  readProgram,
  statOf,
  unknownBuild,
} from "@melange/engine/install";
import { at, samePath } from "../files.ts";
import type { GameCheck, Shop } from "../methods.ts";

/** Takes the folder or its exe, as people paste them: Explorer's "Copy as path" adds quotes. */
export function gameFolderOf(given: string): string {
  const path = given.trim().replace(/^"|"$/g, "");
  return resolve(samePath(basename(path), gameExe) ? dirname(path) : path);
}

export function shopOf(folder: string): Shop {
  if (/[\\/]steamapps[\\/]common$/i.test(dirname(folder))) return "steam";
  return namesIn(folder).some((name) => /^goggame-/i.test(name)) ? "gog" : "unknown";
}

export const holdsGame = (folder: string): boolean => statOf(at(folder, gameExe))?.isFile() === true;

export const runsFrom = (folder: string): boolean => holdsGame(folder) && isGameRunning(at(folder, gameExe));

/** For a player who picked a folder above the game's. */
export function gameBelow(folder: string): string | undefined {
  if (holdsGame(folder)) return undefined;
  const usual = ["common/WormsXHD", "steamapps/common/WormsXHD", "Steam/steamapps/common/WormsXHD"];
  return [...usual, ...namesIn(folder).slice(0, 2000)].map((path) => at(folder, path)).find(holdsGame);
}

let lastRead: { stamp: string; exe: ExeIdentity } | undefined;

/** Every status and plan asks, and hashing the exe is most of their time. */
function readExe(file: string): ExeIdentity | { unusable: string } {
  const stats = statOf(file);
  const stamp = [file, stats?.ino, stats?.size, stats?.mtimeMs, stats?.ctimeMs].join();
  if (lastRead?.stamp === stamp) return lastRead.exe;
  const program = readProgram(file);
  if ("unusable" in program) return program;
  lastRead = { stamp, exe: identifyExe(program) };
  return lastRead.exe;
}

export function checkGame(given: string): GameCheck {
  const path = gameFolderOf(given);
  const facts = { path, store: shopOf(path), running: runsFrom(path) };
  if (!statOf(path)?.isDirectory()) return { ...facts, verdict: "notFound", error: `There is no folder ${path}.` };
  if (!holdsGame(path)) {
    const instead = gameBelow(path) ?? "the game's folder, in Steam steamapps\\common\\WormsXHD";
    return { ...facts, verdict: "noExe", error: `There is no ${gameExe} in ${path}. Choose ${instead}.` };
  }
  const verify = "Verify the game's files in Steam or GOG.";
  const exe = readExe(at(path, gameExe));
  if ("unusable" in exe) {
    return { ...facts, verdict: "unreadable", error: `${gameExe} is ${exe.unusable}. ${verify}` };
  }
  if (exe.build !== unknownBuild) return { ...facts, verdict: "ok", exe };
  const error = `This ${gameExe} is not build ${build1077.label}, the only one that Melange supports. ${verify}`;
  return { ...facts, verdict: "wrongBuild", exe, error };
}
