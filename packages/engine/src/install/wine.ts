import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import { locate, namesIn, statOf } from "./files.ts";
import { linuxSteamFolders } from "./steam.ts";

export const steamAppId = "70600";

const isPrefix = (folder: string): boolean => statOf(join(folder, "user.reg")) !== undefined;

/** Proton's prefix for a game in a Steam library, or the prefix that the game is inside. */
export function prefixOfGame(gameFolder: string): string | undefined {
  const steamApps = join(gameFolder, "..", "..");
  // For a game on an SD card, a Steam Deck keeps the prefix in Steam's own library.
  const elsewhere = /^steamapps$/i.test(basename(steamApps)) ? linuxSteamFolders() : [];
  const proton = [steamApps, ...elsewhere.map((steam) => join(steam, "steamapps"))]
    .map((folder) => join(folder, "compatdata", steamAppId, "pfx"))
    .find(isPrefix);
  for (let folder = gameFolder; folder !== dirname(folder); folder = dirname(folder)) {
    if (basename(folder) === "drive_c" && isPrefix(dirname(folder))) return dirname(folder);
  }
  return proton;
}

/** The prefix that a plain `wine` would use. */
export function defaultPrefix(): string | undefined {
  return [process.env.WINEPREFIX || join(homedir(), ".wine")].find(isPrefix);
}

/** A folder of the prefix's user, such as Documents. */
export function userFolderIn(prefix: string, ...names: string[]): string | undefined {
  const users = join(prefix, "drive_c", "users");
  return namesIn(users)
    .filter((user) => user !== "Public")
    .map((user) => locate(join(users, user), ...names))
    .find(statOf);
}

/** Where a path from `Melange.ini` leads on this system. A relative one starts at the game folder. */
export function toHostPath(path: string, gameFolder: string, prefix: string | undefined): string {
  const [, drive, rest = ""] = /^(?:([a-z]):)?(.*)$/is.exec(path) ?? [];
  const names = rest.split(/[\\/]+/).filter(Boolean);
  if (drive && prefix) return locate(join(prefix, "dosdevices", `${drive.toLowerCase()}:`), ...names);
  return locate(drive || /^[\\/]/.test(rest) ? "/" : gameFolder, ...names);
}
