import type { Logger } from "@melange/core";
import { Library, Replacements, sourceOf } from "@melange/mirage/shaders";
import type { ModFolder } from "@melange/thumper";

/** The mods' shader folders, over a game that has every file that they name, empty. */
export function openShaders(mods: readonly Pick<ModFolder, "id" | "dir" | "manifest">[], log: Logger): Library {
  return new Library({
    folders: () => mods.map(({ id, dir, manifest }) => ({ id, dir, folder: manifest.assets.shaders })),
    game: { read: (file) => sourceOf("", { mod: undefined, file, line: 1 }) },
    replacements: new Replacements([], () => {}),
    log,
  });
}
