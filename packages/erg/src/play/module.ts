// This runs at the game's start. All that plays maps is loaded only once there is one.
import { existsSync } from "node:fs";
import {
  CommandError,
  currentOwner,
  defineCommand,
  defineModule,
  defineSettings,
  implement,
  runAs,
  Signal,
  setting,
  supply,
  type ValuesOf,
} from "@melange/core";
import { requireKnownBuild } from "@melange/engine";
import type { Mod } from "@melange/thumper";
import { type LevelStarted, type TestStatus, testChannels, testMethods } from "../methods.ts";
import { guestNotice, showGuestNotices } from "./host-map.ts";
import type { LevelsNeeds } from "./needs.ts";
import type { Session } from "./session.ts";
import { usedBefore } from "./shelf.ts";

const levelSettings = defineSettings("Levels", "Maps from content mods, and the map editor's Test.", {
  Online: setting.bool(true, "Lets you host on a mod's map when every player has the same content."),
  RandomPool: setting.bool(false, "Lets the game pick mods' maps when it chooses one at random."),
  LivePacks: setting.bool(true, "Switches a mod that has only maps on or off at the main menu, without a restart."),
});

export type LevelSettings = ValuesOf<typeof levelSettings>;

const hasMaps = ({ manifest }: Mod): boolean => manifest.levels.length > 0;

export const levels = defineModule<LevelsNeeds, LevelSettings>({
  name: "Levels",
  settings: levelSettings,
  start(context) {
    const { build, frames, scenes, host, thumper, lobby, workshop, commands, channels, settings, log, owned } = context;
    requireKnownBuild(build);
    const changed = new Set<string>();
    const news = new Signal<[TestStatus | LevelStarted]>();
    const owner = currentOwner();
    let session: Session | undefined;

    async function open(): Promise<Session> {
      const { Session } = await import("./session.ts");
      if (!owned.disposed)
        session ??= runAs(owner, () =>
          owned.use(new Session({ ...context, changed, tell: (item) => news.emit(item) })),
        );
      if (!session) throw new CommandError("Mods' maps are off. The log says why.", "unavailable");
      return session;
    }
    function wake(): void {
      if (session) return;
      if (thumper.active.some(hasMaps)) lobby.content.setPart("levels", { lines: ["maps pending"] });
      open().catch((error) => log.error(error.message));
    }

    function whyNotLive(): string | undefined {
      if (!settings.LivePacks) return "LivePacks is 0 under [Levels] in Melange.ini. Restart the game.";
      if (lobby.id !== undefined) return "Packs do not change in a lobby. Leave it first.";
      return scenes.current === "menu" ? undefined : "Packs change only at the main menu. Go there first.";
    }
    thumper.mapsMayChange = () => whyNotLive() === undefined;
    owned.defer(() => {
      thumper.mapsMayChange = undefined;
    });
    // A switch that was thrown during a match or in a lobby takes effect back at the menu.
    function catchUp(): void {
      if (!whyNotLive() && thumper.mods.some((mod) => mod.restartRequired && hasMaps(mod))) thumper.rescan();
    }
    owned.use(scenes.onChange.on(catchUp));
    owned.use(lobby.onLeave.on(catchUp));
    owned.use(
      thumper.onChange.on(({ added }) => {
        for (const { id } of added.filter(hasMaps)) changed.add(id);
        if (added.some(hasMaps)) wake();
      }),
    );
    owned.use(workshop.onPackWritten.on((id) => void changed.add(id)));
    owned.defer(() => lobby.content.setPart("levels", undefined));
    owned.use(
      frames.onNextUpdate(() => (thumper.active.some(hasMaps) || existsSync(usedBefore(host.gameFolder))) && wake()),
    );
    owned.use(showGuestNotices(context, changed));

    async function switchLive({ modId, on }: { modId: string; on: boolean }): Promise<{ ok: boolean; reason: string }> {
      const before = thumper.get(modId);
      const refusal = hasMaps(before) ? whyNotLive() : `${before.id} has no maps.`;
      if (refusal) return { ok: false, reason: refusal };
      thumper.setEnabled(modId, on);
      await (await open()).checked();
      const { active, reason } = thumper.get(modId);
      return { ok: active === on, reason: active === on ? "" : reason };
    }
    const methods = implement(testMethods, {
      "levels.live": switchLive,
      async "level.test"(order) {
        if (!workshop.desk) throw new CommandError("The map editor is off. Set Enabled=1 under [Erg] in Melange.ini.");
        return (await open()).test(await workshop.desk(), order);
      },
    });
    const tell = defineCommand({
      name: "levels.state",
      summary: "The mods' maps that are registered, the packs that are refused, the Test, and what holds up a lobby.",
      run: () => ({
        hooked: false,
        busy: false,
        levels: [],
        ...session?.state,
        notice: guestNotice(context, changed) ?? null,
      }),
    });
    for (const command of [...methods, tell]) owned.use(commands.register(command));
    const feeds = supply(testChannels, {
      erg(_, feed) {
        feed.owned.use(news.on((item) => feed.send(item)));
        if (session) feed.send(session.state.test);
        wake();
      },
    });
    for (const channel of feeds) owned.use(channels.register(channel));
  },
});
