import { apiLevel, type Channel, type Command, implement, sendOnChange, supply, version } from "@melange/core";
import { type About, oasisChannels, oasisMethods } from "../api/methods.ts";
import type { Registries } from "../server/context.ts";
import { offerOf } from "../server/offer.ts";
import { listSessions } from "./log-sessions.ts";

export interface Surroundings {
  frame(): number;
  about(): Pick<About, "gameFolder" | "game" | "modules">;
  /** The folders that can hold sessions' logs. */
  logRoots(): readonly string[];
  readonly currentSession?: string | undefined;
}

/** What Oasis answers both in the game and with the game closed. */
export function basicSources(
  registries: Registries,
  around: Surroundings,
): { methods: Command[]; channels: Channel[] } {
  const { commands, channels, site } = registries;
  const changes = [commands.onChange, channels.onChange, site.onPanelsChange];
  return {
    methods: implement(oasisMethods, {
      "sys.ping": () => ({ frame: around.frame(), ms: Math.round(performance.now()) }),
      "sys.about": () => ({ version, apiLevel, node: process.versions.node, ...around.about() }),
      "web.panels": () => site.panels,
      "log.sessions": () => listSessions(around.logRoots(), around.currentSession),
    }),
    channels: supply(oasisChannels, { web: (_, feed) => sendOnChange(feed, changes, () => offerOf(registries)) }),
  };
}
