// Offers the importers on an Oasis server. This runs at the game's start, so all else is loaded at the first call.
import { join } from "node:path";
import { type Channels, type Commands, implement, sendOnChange, supply } from "@melange/core";
import type { Importers, ImportersOptions, ImportHandlers } from "./importers.ts";
import { importChannels, importMethods } from "./methods.ts";

/** The gate has no signal of its own. */
const gateEveryMs = 1000;

export interface ImportServer {
  readonly commands: Commands;
  readonly channels: Channels;
  readonly site: {
    addRoute(route: {
      prefix: string;
      accepts: RegExp;
      find(path: string): { folder: string; file: string } | undefined;
    }): Disposable;
  };
}

export function serveImporters(options: ImportersOptions & ImportServer): Disposable {
  const { commands, channels, site, thumper, pickZip } = options;
  const owned = new DisposableStack();
  let opened: Importers | undefined;
  async function open(): Promise<Importers> {
    const { Importers } = await import("./importers.ts");
    opened ??= owned.use(new Importers(options));
    return opened;
  }

  const names = (Object.keys(importMethods) as (keyof ImportHandlers)[]).filter(
    (name) => pickZip || name !== "import.browse",
  );
  const handlers = names.map((name) => [name, async (params: never) => (await open()).handlers[name](params)]);
  for (const method of implement(importMethods, Object.fromEntries(handlers))) owned.use(commands.register(method));

  const sources = supply(importChannels, {
    import(_, feed): void {
      const follow = (importers: Importers): void => {
        if (!feed.owned.disposed) sendOnChange(feed, [importers.reread().onChange], () => importers.view, gateEveryMs);
      };
      // With Thumper off, the methods say so.
      open()
        .then(follow)
        .catch(() => {});
    },
  });
  for (const channel of sources) owned.use(channels.register(channel));

  function find(path: string): { folder: string; file: string } | undefined {
    const [plugin = "", file = ""] = path.split("/");
    return thumper.isOpen ? { folder: join(thumper.modsFolder, ".import", plugin, "previews"), file } : undefined;
  }
  owned.use(site.addRoute({ prefix: "/import/previews/", accepts: /^[a-z0-9_-]{1,46}\/[a-z0-9_]{1,48}\.png$/, find }));
  return owned;
}
