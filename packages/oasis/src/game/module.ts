import { join, resolve } from "node:path";
import {
  CommandError,
  defineModule,
  type FileLog,
  loggingSettings,
  logRoots,
  type Modules,
  removeIfPossible,
  type Settings,
  version,
} from "@melange/core";
import type { Engine } from "@melange/engine";
import type { Lobby } from "@melange/lobby/portable";
import { host } from "@melange/native";
import type { Overlay } from "@melange/overlay/portable";
import type { ModSettings } from "@melange/sandbox";
import type { Thumper } from "@melange/thumper";
import type { Registries } from "../server/context.ts";
import { type OasisSettings, oasisSettings } from "../settings.ts";
import { basicSources } from "../sources/basics.ts";
import { busSources } from "../sources/bus.ts";
import { iniMethods } from "../sources/ini.ts";
import { lobbyChannels } from "../sources/lobby.ts";
import { logChannels } from "../sources/log-feed.ts";
import { logsRoute } from "../sources/log-sessions.ts";
import { statsChannels } from "../sources/stats.ts";
import { openInBrowser } from "./browser.ts";
import { holdGameMutex } from "./game-mutex.ts";
import { Listener } from "./listener.ts";
import { oasisPanel } from "./panel.ts";
import { oasisVerbs } from "./verbs.ts";

export interface OasisNeeds extends Engine, Registries {
  readonly ini: Settings;
  readonly logs: FileLog;
  readonly modules: Modules;
  readonly lobby: Lobby;
  readonly overlay: Overlay;
  readonly thumper: Thumper;
  readonly modSettings: ModSettings;
  readonly expectedMethods: readonly string[];
}

function offerSources(needs: OasisNeeds, listener: Listener, owned: DisposableStack): void {
  const { build, bus, channels, commands, frames, ini, lobby, logs, modSettings, modules, site, thumper } = needs;
  const { gameFolder, documentsFolder } = host;
  const roots = logRoots(ini.read(loggingSettings).Dir, gameFolder, documentsFolder);
  const basics = basicSources(needs, {
    frame: () => frames.count,
    about: () => ({ gameFolder, game: build.label, modules: modules.list() }),
    logRoots: () => roots,
    currentSession: logs.sessionFolder,
  });
  const messages = busSources(bus, frames);
  const settings = iniMethods({ ini, modSettings, sections: () => ini.sections, mods: () => thumper.mods });
  const stats = statsChannels(frames, () => listener.counters);
  for (const method of [...basics.methods, ...messages.methods, ...settings]) owned.use(commands.register(method));
  for (const channel of [
    ...basics.channels,
    ...messages.channels,
    ...logChannels(logs),
    ...lobbyChannels(lobby),
    ...stats,
  ]) {
    owned.use(channels.register(channel));
  }
  owned.use(site.addRoute(logsRoute(() => roots)));
}

export const oasis = defineModule<OasisNeeds, OasisSettings>({
  name: "Oasis",
  settings: oasisSettings,
  start(needs) {
    const { build, channels, commands, expectedMethods, frames, overlay, site, settings, log, owned } = needs;
    const urlFile = join(host.documentsFolder, "Melange", "oasis_url.txt");
    const appFolder = settings.WebRoot ? resolve(host.gameFolder, settings.WebRoot) : join(import.meta.dirname, "web");
    const identity = { server: "game", game: { exeBuild: build.known ? 1077 : 0, melange: version } } as const;
    const options = { channels, commands, site, settings, appFolder, identity, expectedMethods, log };
    const listener = owned.use(new Listener(options, urlFile));
    offerSources(needs, listener, owned);

    function tell(error: unknown): void {
      if (!(error instanceof CommandError)) throw error;
      log.warn(error.message);
      overlay.toast({ title: "Oasis", text: error.message, kind: "warning" });
    }

    async function start(browse = settings.AutoOpen && !listener.server): Promise<string> {
      const { url } = await listener.start();
      if (browse) await openInBrowser(url).catch(tell);
      return url;
    }

    const actions = { open: () => start(true).catch(tell), start: () => start().catch(tell) };
    for (const verb of oasisVerbs(listener, () => start())) owned.use(commands.register(verb));
    owned.use(overlay.menuItem({ path: "File/Open Oasis in the browser", hotkey: settings.Hotkey, run: actions.open }));
    owned.use(overlay.panel(oasisPanel(listener, actions)));
    owned.use(
      frames.onNextUpdate(() => {
        holdGameMutex(host.gameFolder);
        if (!listener.server) removeIfPossible(urlFile);
        if (settings.AutoStart) void actions.start();
      }),
    );
  },
});
