import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { CommandError, type Logger, type Settings, setting } from "@melange/core";
import { type Thumper, thumperSettings } from "@melange/thumper";
import { lazily, type StoreAccess } from "./api/serve.ts";
import { applyPending } from "./disk/changes.ts";
import { storePath } from "./disk/places.ts";
import { inThisProcess } from "./jobs/index.ts";
import type { StoreOptions } from "./options.ts";
import { storeSettings } from "./settings.ts";
import { Store } from "./store.ts";

export interface StandaloneStoreOptions extends Pick<StoreOptions, "openUrl"> {
  readonly gameFolder: string;
  readonly homeFolder: string;
  readonly documentsFolder: string;
  readonly ini: Settings;
  readonly thumper: Thumper;
  readonly log: Logger;
  gameBuild(): string | undefined;
  isGameRunning(): boolean;
}

export const isStoreEnabled = (ini: Settings): boolean => ini.peek("Store", "Enabled", setting.bool(true, ""));

/** The Store with the game closed. Others can change the files at any time, so each `open` starts from the disk. */
export function standaloneStore(options: StandaloneStoreOptions): StoreAccess & Disposable {
  const { gameFolder, homeFolder, documentsFolder, ini, thumper, log, isGameRunning, openUrl } = options;
  const mods = resolve(gameFolder, ini.read(thumperSettings).ModsDir);
  const places = { mods, documents: documentsFolder, home: homeFolder };
  const gate = (): string =>
    isGameRunning() ? "The game is running. Use the Store in the game, or close it first." : "";
  let mayHavePending = true;
  let current = { settings: "", access: undefined as ReturnType<typeof lazily> | undefined };

  function access(): ReturnType<typeof lazily> {
    const settings = ini.read(storeSettings);
    if (current.access && (current.settings === JSON.stringify(settings) || current.access.opened?.busy)) {
      return current.access;
    }
    current.access?.[Symbol.dispose]();
    const shared = { places, settings, thumper, log, gate, openUrl, jobs: inThisProcess };
    const fresh = lazily(() => Store.open({ ...shared, gameBuild: options.gameBuild() }));
    current = { settings: JSON.stringify(settings), access: fresh };
    return fresh;
  }

  return {
    get opened(): Store | undefined {
      return current.access?.opened;
    },
    async open(): Promise<Store> {
      ini.reload();
      if (!isStoreEnabled(ini)) throw new CommandError("The Store is off. Set Enabled=1 under [Store] in Melange.ini.");
      const isRunning = isGameRunning();
      if (mayHavePending && !isRunning && existsSync(storePath(places, "pending.json"))) applyPending(places, log);
      mayHavePending = isRunning;
      const store = await access().open();
      if (!store.busy) thumper.rescan();
      return store;
    },
    [Symbol.dispose]: () => current.access?.[Symbol.dispose](),
  };
}
