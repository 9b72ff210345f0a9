// Offers Erg on an Oasis server. This runs at the game's start, so all else is loaded at the first call.
import { join } from "node:path";
import { type Commands, defineSettings, implement, type Signal, setting } from "@melange/core";
import type { Desk, DeskOptions, LevelHandlers } from "./desk.ts";
import { levelMethods } from "./methods.ts";
import { ergFolderIn } from "./work/places.ts";

export const ergSettings = defineSettings("Erg", "The map editor in Oasis.", {
  ProjectsDir: setting.text("", "The folder of map projects. Empty means Documents\\Melange\\erg\\projects."),
});

/** What is used of Oasis's `Site`. */
export interface LevelSite {
  readonly onLastClientLeft: Signal;
  addRoute(route: {
    prefix: string;
    accepts: RegExp;
    cacheControl: string;
    find(file: string): { folder: string; file: string };
  }): Disposable;
}

export interface ServedLevels extends Disposable {
  desk(): Promise<Desk>;
}

export function serveLevels(
  options: DeskOptions & { readonly commands: Commands; readonly site: LevelSite },
): ServedLevels {
  const { commands, site, documentsFolder } = options;
  const owned = new DisposableStack();
  let opened: Desk | undefined;
  async function desk(): Promise<Desk> {
    const { Desk } = await import("./desk.ts");
    opened ??= new Desk(options);
    return opened;
  }
  const letGo = (): void => opened?.[Symbol.dispose]();
  owned.defer(letGo);
  owned.use(site.onLastClientLeft.on(letGo));

  const names = Object.keys(levelMethods) as (keyof LevelHandlers)[];
  const handlers = Object.fromEntries(
    names.map((name) => [name, async (params: never) => (await desk()).handlers[name](params)]),
  );
  for (const method of implement(levelMethods, handlers)) owned.use(commands.register(method));

  const serve = (prefix: string, accepts: RegExp, folder: string): void =>
    void owned.use(
      site.addRoute({ prefix, accepts, cacheControl: "private, max-age=86400", find: (file) => ({ folder, file }) }),
    );
  const cache = join(ergFolderIn(documentsFolder), "cache");
  serve("/erg/assets/", /^(mesh|atlas)_[a-z0-9_.-]{1,96}\.(glb|png)$/, cache);
  serve("/erg/blobs/", /^[0-9a-f]{64}\.bin$/, join(cache, "blobs"));
  return { desk, [Symbol.dispose]: () => owned.dispose() };
}
