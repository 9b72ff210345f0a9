import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Channels, type Commands, defineModule, describeError, type Settings } from "@melange/core";
import type { Overlay, Ui } from "@melange/overlay/portable";
import { type StoreButton, type Thumper, thumperSettings } from "@melange/thumper";
import { lazily, type ScreenshotRoute, serveStore } from "../api/serve.ts";
import type { Runner } from "../jobs/names.ts";
import type { StoreOptions } from "../options.ts";
import { type StoreSettings, storeSettings } from "../settings.ts";
import type { Store } from "../store.ts";
import { loadChanges } from "./load-changes.cjs";

export interface StoreNeeds extends Pick<StoreOptions, "openUrl"> {
  readonly host: { readonly gameFolder: string; readonly homeFolder: string; readonly documentsFolder: string };
  readonly build: { readonly number: number | undefined };
  readonly scenes: { readonly current: string; readonly inMatch: boolean };
  readonly lobby: { readonly id: unknown };
  readonly sandbox: { storageSaved(): Promise<void> };
  readonly site: { addRoute(route: ScreenshotRoute): Disposable };
  readonly storeButton: StoreButton;
  /** Given the way to open the Store, for other features. */
  readonly shop: { open?: (() => Promise<Store>) | undefined };
  readonly ini: Settings;
  readonly thumper: Thumper;
  readonly jobs: Runner;
  readonly overlay: Overlay;
  readonly commands: Commands;
  readonly channels: Channels;
}

function gateOf({ scenes, lobby }: StoreNeeds): string {
  if (scenes.inMatch || scenes.current === "match") return "Plugins cannot change during a match. Finish it first.";
  if (scenes.current === "loading") return "Plugins cannot change while a level loads.";
  return lobby.id === undefined ? "" : "Plugins cannot change in a lobby. Leave it first.";
}

/** Start it before anything that looks at the mods. */
export const store = defineModule<StoreNeeds, StoreSettings>({
  name: "Store",
  settings: storeSettings,
  start(needs) {
    const { host, build, sandbox, site, storeButton, ini, overlay, commands, channels, log, owned } = needs;
    const mods = resolve(host.gameFolder, ini.peek("Thumper", "ModsDir", thumperSettings.keys.ModsDir));
    const places = { mods, documents: host.documentsFolder, home: host.homeFolder };
    if (existsSync(join(mods, ".store", "pending.json"))) {
      ini.save();
      loadChanges().applyPending(places, log);
      ini.reload();
      // The replaced copies may be large, so the worker deletes them.
      const tidy = (): void => void needs.jobs.run({ name: "store.tidy" }, { places, stages: [] }).catch(() => {});
      const timer = setTimeout(tidy, 5000).unref();
      owned.defer(() => clearTimeout(timer));
    }

    const running = {
      async released(): Promise<void> {
        ini.save();
        await sandbox.storageSaved();
      },
      settingsChanged: () => ini.reload(),
    };
    const access = owned.use(
      lazily(async () => {
        const { Store } = await import("../store.ts");
        return Store.open({
          ...needs,
          places,
          running,
          gameBuild: build.number?.toString(),
          gate: () => gateOf(needs),
        });
      }),
    );
    const served = serveStore(access);
    for (const command of served.commands) owned.use(commands.register(command));
    for (const channel of served.channels) owned.use(channels.register(channel));
    owned.use(site.addRoute(served.route));

    async function loadPanel(): Promise<void> {
      try {
        const [{ StorePanel }, opened] = await Promise.all([import("../overlay/panel.ts"), access.open()]);
        if (!owned.disposed) draw = owned.use(new StorePanel(opened, overlay)).draw;
      } catch (error) {
        draw = (ui) => ui.text(describeError(error), { colour: "error" });
      }
    }
    let draw = (_: Ui): void => {
      draw = (ui) => ui.text("Opening the Store...", { colour: "muted" });
      void loadPanel();
    };
    const panel = owned.use(
      overlay.panel({ id: "thumper.store", title: "Thumper/Store", size: [60, 38], draw: (ui) => draw(ui) }),
    );
    storeButton.open = () => panel.show();
    needs.shop.open = access.open;
    owned.defer(() => {
      storeButton.open = needs.shop.open = undefined;
    });
  },
});
