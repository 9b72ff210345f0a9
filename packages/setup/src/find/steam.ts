import { isAbsolute } from "node:path";
import { readVdf, steamAppId } from "@melange/engine/install";
import { at } from "../files.ts";

/** Steam's own folder, and the other libraries that it lists. Before 2021 an entry was a bare path. */
export function librariesOf(steam: string): string[] {
  const entries = ["steamapps", "config"].flatMap((folder) => readVdf(at(steam, `${folder}/libraryfolders.vdf`)));
  const listed = entries.filter(({ keys: [, index = "", key = "path"], keys }) => {
    return /^\d+$/.test(index) && key === "path" && keys.length <= 3;
  });
  return [steam, ...listed.map(({ value }) => value).filter(isAbsolute)];
}

/** Where the game would be in a library. */
export function gameInLibrary(library: string): string {
  const manifest = readVdf(at(library, `steamapps/appmanifest_${steamAppId}.acf`));
  const named = manifest.find(({ keys }) => keys.join("/") === "appstate/installdir")?.value ?? "";
  return at(library, `steamapps/common/${/^[^\\/:.][^\\/:]*$/.test(named) ? named : "WormsXHD"}`);
}
