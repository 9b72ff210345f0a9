import { realpathSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { linuxSteamFolders, namesIn, statOf, steamAppId } from "@melange/engine/install";
import type { Candidate } from "../methods.ts";
import { checkGame, holdsGame } from "./check.ts";
import { readRegistry } from "./registry.ts";
import { gameInLibrary, librariesOf } from "./steam.ts";

type Place = Omit<Candidate, "check">;

export interface Search {
  /** The folder that the player chose before. It is listed even if the game has gone from it. */
  readonly saved?: string | undefined;
  /** The folder that this program is in. */
  readonly self?: string | undefined;
  /** Where Linux mounts cards and drives. */
  readonly mounts?: readonly string[];
}

const inSteam = (folders: readonly string[]): Place[] =>
  folders.flatMap(librariesOf).map((library) => ({ path: gameInLibrary(library), source: "steam", library }));

const foldersIn = (folder: string): string[] => namesIn(folder).map((name) => join(folder, name));

function onWindows(): Place[] {
  const valuesOf = (key: string, name: string): string[] =>
    readRegistry(key)
      .flatMap((values) => values.get(name) || [])
      .map((path) => resolve(path));
  const [ofUser, ofMachine, uninstall, gog] = [
    valuesOf("HKCU\\Software\\Valve\\Steam", "steampath"),
    valuesOf("HKLM\\Software\\WOW6432Node\\Valve\\Steam", "installpath"),
    ["Software", "Software\\WOW6432Node"].flatMap((view) =>
      valuesOf(
        `HKLM\\${view}\\Microsoft\\Windows\\CurrentVersion\\Uninstall\\Steam App ${steamAppId}`,
        "installlocation",
      ),
    ),
    valuesOf("HKLM\\Software\\WOW6432Node\\GOG.com\\Games", "path"),
  ];
  const programs = process.env["ProgramFiles(x86)"] ?? process.env.ProgramFiles ?? "C:\\Program Files (x86)";
  const usualGog = [join(programs, "GOG Galaxy", "Games"), "C:\\GOG Games"].flatMap(foldersIn);
  return [
    ...inSteam([...ofUser, ...ofMachine, join(programs, "Steam")]),
    ...uninstall.map((path): Place => ({ path, source: "steam" })),
    ...[...gog, ...usualGog].map((path): Place => ({ path, source: "gog" })),
  ];
}

function onLinux({ mounts = ["/run/media", "/media"] }: Search): Place[] {
  // A card is at /run/media/<card> or /run/media/<user>/<card>, and Steam lists it only while it is in use.
  const drives = mounts.flatMap(foldersIn).flatMap((folder) => [folder, ...foldersIn(folder)]);
  const libraries = drives.flatMap((drive) => [drive, join(drive, "SteamLibrary")]);
  const gog = ["Games/Heroic", "GOG Games", ".wine/drive_c/GOG Games"].map((folder) => join(homedir(), folder));
  const lutris = foldersIn(join(homedir(), "Games", "gog")).map((prefix) => join(prefix, "drive_c", "GOG Games"));
  return [
    ...inSteam([...linuxSteamFolders(), ...libraries]),
    ...[...gog, ...lutris].flatMap(foldersIn).map((path): Place => ({ path, source: "gog" })),
  ];
}

/** Equal for two spellings of one folder, and for links to it. */
export function identityOf(folder: string): string {
  const path = statOf(folder) ? realpathSync(folder) : resolve(folder);
  return process.platform === "win32" ? path.toLowerCase() : path;
}

/** Each copy of the game once, the likeliest first. */
export function detectGames(search: Search = {}): Candidate[] {
  const { saved, self } = search;
  const places: Place[] = [
    ...(saved ? [{ path: saved, source: "saved" as const }] : []),
    ...(self ? [{ path: self, source: "self" as const }] : []),
    ...(process.platform === "win32" ? onWindows() : onLinux(search)),
  ];
  const found = new Map<string, Candidate>();
  for (const place of places.filter(({ path, source }) => source === "saved" || holdsGame(path))) {
    const identity = identityOf(place.path);
    if (!found.has(identity)) found.set(identity, { ...place, check: checkGame(place.path) });
  }
  return [...found.values()];
}
