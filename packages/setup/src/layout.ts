// Where Melange's files are in a game folder, and which of them make up the program.
import { statOf } from "@melange/engine/install";
import { at, filesAt, has, hashOf, readJson, samePath } from "./files.ts";
import { type ReleaseList, releaseList, releaseSchema } from "./release.ts";

export const asi = "melange.asi";
export const asiOff = "melange.asi.off";
export const loaderDll = "dinput8.dll";
export const launcherExe = "Melange.exe";
export const iniFile = "Melange.ini";
export const installRecord = "Melange/install.json";
export const memoryMarker = "Melange/laa.json";
/** Another program's dinput8.dll, which an uninstall puts back. */
export const replacedLoader = "Melange/replaced/dinput8.dll";
export const backupsFolder = "Melange/backup";
export const workFolder = "Melange/setup";

/** Where an ASI loader looks, in its order. */
export const pluginPlaces = ["", "scripts/", "plugins/"];

export const copiesOf = (game: string, name: string): string[] =>
  pluginPlaces.map((place) => place + name).filter((path) => has(game, path));

/** Programs of Melange's earlier names. */
export const legacyFiles = (game: string): string[] => [
  ...copiesOf(game, "WUMFix.asi"),
  ...["oasis.exe", "Melange.exe.old"].filter((path) => has(game, path)),
];

/** Of a release's files, those that are replaced together. */
export const isProgram = (path: string): boolean => /^(melange\.(asi|exe)$|melange\/|tools\/)/i.test(path);

export const readRelease = (folder: string): ReleaseList | undefined =>
  readJson(releaseSchema, at(folder, releaseList));

export function distinct(paths: readonly string[]): string[] {
  return [...new Map(paths.map((path) => [path.toLowerCase(), path])).values()];
}

/** Every file of whichever Melange is in the folder, without its settings, mods and data. */
export function installedProgram(folder: string): string[] {
  const listed = readRelease(folder)?.files.map(({ path }) => path) ?? [];
  return distinct([
    ...[...listed.filter(isProgram), releaseList, launcherExe].filter((path) => has(folder, path)),
    ...copiesOf(folder, asi),
    ...copiesOf(folder, asiOff),
    ...pluginPlaces.flatMap((place) => filesAt(folder, `${place}Melange/bin`)),
  ]);
}

/** Where a release's file is. A release in the game folder may have been switched off. */
export const sourceOf = (folder: string, path: string): string =>
  at(folder, samePath(path, asi) && !has(folder, asi) ? asiOff : path);

/** The program's files that are missing or differ from the list, in size or also in content. */
export function findDamage(folder: string, { files }: ReleaseList, by: "size" | "content"): string[] {
  const differs = ({ path, size, sha256 }: ReleaseList["files"][number]): boolean =>
    statOf(sourceOf(folder, path))?.size !== size || (by === "content" && hashOf(sourceOf(folder, path)) !== sha256);
  return files.filter((file) => isProgram(file.path) && differs(file)).map(({ path }) => path);
}
