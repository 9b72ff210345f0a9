import {
  type Channels,
  CommandError,
  type Commands,
  currentOwner,
  defineModule,
  type FileLog,
  implement,
  type ModuleContext,
  runAs,
  supply,
} from "@melange/core";
import type { Jobs } from "@melange/core/jobs";
import type { Frames } from "@melange/engine";
import type { Lobby } from "@melange/lobby/portable";
import type { Overlay } from "@melange/overlay/portable";
import type { ActiveMods } from "@melange/thumper";
import { syncChannels, syncMethods } from "../methods.ts";
import { exchangeKey, exchangeVersion } from "../portable/exchange/opt-in.ts";
import type { Library } from "../portable/library.ts";
import { libraryApi, type ReplaysRoute } from "../portable/library-api.ts";
import { readTick } from "../portable/tick-record.ts";
import { type WormsignSettings, wormsignSettings } from "../settings.ts";
import type { Ticks } from "../ticks.ts";
import { peersPanel } from "./peers-panel.ts";
import { SyncState } from "./state.ts";

export interface SyncNeeds {
  readonly ticks: Ticks;
  readonly library: Library;
  readonly lobby: Lobby;
  readonly overlay: Pick<Overlay, "toast" | "panel">;
  readonly site: { addRoute(route: ReplaysRoute): Disposable };
  readonly frames: Frames;
  readonly jobs: Jobs;
  readonly logs: FileLog;
  readonly commands: Commands;
  readonly channels: Channels;
  readonly thumper: ActiveMods;
  /** For the log export, which gives a bundle its logs. */
  describeRun(): unknown;
}

export type SyncContext = SyncNeeds & ModuleContext<WormsignSettings>;

/** The library, the exchange of hashes with other players, and the reports of desyncs. */
export const wormsignSync = defineModule<SyncNeeds, WormsignSettings>({
  name: "WormsignSync",
  settings: wormsignSettings,
  start(context) {
    const { ticks, library, lobby, site, frames, jobs, commands, channels, settings, owned } = context;
    const state = new SyncState();

    library.retention = { keepMatches: settings.KeepMatches, maxMB: settings.MaxMB };
    owned.use(frames.onNextUpdate(() => void library.refresh()));
    owned.use(ticks.onRecorded.on(() => void library.refresh()));

    if (settings.Exchange && ticks.available) {
      owned.use(lobby.publish(exchangeKey, exchangeVersion));
      const firstLobby = lobby.onEnter.on(async () => {
        firstLobby[Symbol.dispose]();
        runAs(currentOwner(), (await import("./watch.ts")).watchMatches, context, state);
      });
      owned.use(firstLobby);
      owned.use(context.overlay.panel(peersPanel(state)));
    }
    owned.use(
      ticks.onDivergence.on(async (divergence, recorded) => {
        const { match } = ticks;
        if (match && recorded) (await import("./report.ts")).reportReplay(context, state, match, divergence, recorded);
      }),
    );

    const api = libraryApi(library, jobs);
    const methods = implement(syncMethods, {
      "wormsign.peers": () => state.peers(),
      "wormsign.bundle"({ serial }) {
        const saved = state.saved.findLast((entry) => entry.bundle && (serial ?? entry.serial) === entry.serial);
        if (!saved) throw new CommandError("No desync bundle has been saved for that.");
        return { bundle: saved.bundle };
      },
    });
    const feeds = supply(syncChannels, {
      "wormsign.divergence"(_, feed) {
        feed.owned.use(state.onSaved.on((saved) => feed.send(saved)));
      },
      "wormsign.tick"({ hz }, feed) {
        feed.every(1000 / hz, () => {
          const history = ticks.match?.history;
          const record = history?.record(history.lastTick);
          if (!history || !record) return;
          const { engine, mods, components, fpucw } = readTick(record);
          const peers = ticks.match?.online ? state.peers() : [];
          feed.send({ tick: history.lastTick, engine, mods, c: components, fpucw, peers });
        });
      },
    });
    for (const method of [...api.methods, ...methods]) owned.use(commands.register(method));
    for (const channel of [...api.channels, ...feeds]) owned.use(channels.register(channel));
    owned.use(site.addRoute(api.route));
  },
});
