import { execFileSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { defaultPrefix, findInstall, type Install, prefixOfGame, userFolderIn } from "@melange/diagnostics/export";
import { Failure } from "../failure.ts";
import { findGame } from "../install/find-game.ts";

/** The options of a command that looks at a game which is not running. */
export const folderOptions = { documents: { type: "string" }, prefix: { type: "string" } } as const;

export const folderOptionsUsage: readonly string[] = [
  "  --documents <folder>  The player's Documents folder, if it is not found",
  "  --prefix <folder>     The Wine prefix that the game runs in, if it is not found",
];

export interface PlayerFolders {
  readonly install: Install;
  /** Only one that is known to be the game's. */
  readonly winePrefix: string | undefined;
  readonly localAppData: string | undefined;
}

function output(program: string, args: readonly string[]): string | undefined {
  try {
    return execFileSync(program, args, { encoding: "utf8", stdio: "pipe", timeout: 20_000 }).trim() || undefined;
  } catch {
    return undefined;
  }
}

/** OneDrive and the player can move these folders, so Windows is asked. */
function windowsFolder(name: "MyDocuments" | "DesktopDirectory"): string | undefined {
  const script = `[Console]::OutputEncoding = [Text.Encoding]::UTF8; [Environment]::GetFolderPath('${name}')`;
  return output("powershell.exe", ["-NoProfile", "-NonInteractive", "-Command", script]);
}

export function findDesktop(): string | undefined {
  if (process.platform === "win32") return windowsFolder("DesktopDirectory");
  // With no Desktop, xdg-user-dir answers with the home folder.
  const desktop = output("xdg-user-dir", ["DESKTOP"]) ?? join(homedir(), "Desktop");
  return existsSync(desktop) && resolve(desktop) !== homedir() ? desktop : undefined;
}

function givenFolder(option: string, path: string | undefined): string | undefined {
  if (path === undefined) return undefined;
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Failure(`--${option} is not a folder.`);
  return resolve(path);
}

function findDocuments(gameFolder: string, prefix: string | undefined): string | undefined {
  // As `melange run` leaves a scratch folder.
  if (existsSync(join(gameFolder, "Documents", "Melange"))) return join(gameFolder, "Documents");
  if (process.env.MELANGE_DOCUMENTS) return resolve(process.env.MELANGE_DOCUMENTS);
  if (process.platform === "win32") return windowsFolder("MyDocuments");
  return prefix && (userFolderIn(prefix, "Documents") ?? userFolderIn(prefix, "My Documents"));
}

/** Takes the game's folder, or its exe, and without either looks for the game. */
export function findPlayerFolders(
  command: string,
  positionals: readonly string[],
  options: { documents?: string | undefined; prefix?: string | undefined },
): PlayerFolders {
  const gameFolder = findGame(command, positionals);
  const onWindows = process.platform === "win32";
  const winePrefix = onWindows ? undefined : (givenFolder("prefix", options.prefix) ?? prefixOfGame(gameFolder));
  const prefix = onWindows ? undefined : (winePrefix ?? defaultPrefix());
  const documents = givenFolder("documents", options.documents) ?? findDocuments(gameFolder, prefix);
  const localAppData = prefix ? userFolderIn(prefix, "AppData", "Local") : process.env.LOCALAPPDATA;
  return { install: findInstall(gameFolder, documents), winePrefix, localAppData };
}
