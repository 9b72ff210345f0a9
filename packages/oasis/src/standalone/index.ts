// Oasis with the game closed. Nothing here needs the game.
import {
  Channels,
  type Command,
  CommandError,
  Commands,
  type Logger,
  loggingSettings,
  logRoots,
  type Settings,
} from "@melange/core";
import { ModSettings } from "@melange/sandbox";
import { Thumper, thumperChannels, thumperCommands, thumperSettings } from "@melange/thumper";
import { lookup } from "mrmime";
import { parse as parseRange } from "range-parser";
import { WebSocketServer } from "ws";
import type { Libraries, Registries, ServerOptions } from "../server/context.ts";
import { OasisServer } from "../server/server.ts";
import { Site } from "../site.ts";
import { basicSources } from "../sources/basics.ts";
import { iniMethods } from "../sources/ini.ts";
import { logsRoute } from "../sources/log-sessions.ts";
import { declaredSettings } from "./declared-settings.ts";

export { isGameRunning } from "@melange/engine/install";
export type { Registries } from "../server/context.ts";
export type { OasisServer } from "../server/server.ts";
export { oasisSettings } from "../settings.ts";

export const libraries: Libraries = { WebSocketServer, mimeType: lookup, parseRange };

export interface StandaloneOptions {
  readonly gameFolder: string;
  readonly documentsFolder: string;
  /** Made with `readOnly`, so that looking adds no keys to the file. */
  readonly ini: Settings;
  readonly log: Logger;
  isGameRunning(): boolean;
}

/** The game and the player can change the files at any time, so each call starts from what is on disk. */
function freshly(command: Command, options: StandaloneOptions, thumper: Thumper): Command {
  return {
    ...command,
    run(params) {
      if (command.method?.changes && options.isGameRunning()) {
        throw new CommandError("The game is running and owns that file. Open Oasis from the game instead.", "readOnly");
      }
      options.ini.reload();
      thumper.rescan();
      return command.run(params);
    },
  };
}

export const emptyRegistries = (log: Logger): Registries => ({
  commands: new Commands(log),
  channels: new Channels(),
  site: new Site(),
});

export interface StandaloneRegistries extends Registries {
  readonly thumper: Thumper;
  /** Registers a method that works on the mods or settings, which the game owns while it runs. */
  registerOnFiles(command: Command): void;
}

/** What Oasis itself offers for one game folder. The caller can add more. */
export function standaloneRegistries(options: StandaloneOptions): StandaloneRegistries {
  const { gameFolder, documentsFolder, ini, log } = options;
  const registries = emptyRegistries(log);
  const thumper = new Thumper();
  // Only the game sets mods aside: this program's version may not be the one that is installed.
  const settings = { ...ini.read(thumperSettings), SweepIncompatible: false };
  thumper.open({ gameFolder, documentsFolder, ini, settings, log, inGame: false });

  const roots = (): string[] => logRoots(ini.read(loggingSettings).Dir, gameFolder, documentsFolder);
  const basics = basicSources(registries, {
    frame: () => 0,
    about: () => ({ gameFolder, modules: [] }),
    logRoots: roots,
  });
  const sections = declaredSettings();
  const onFiles = [
    ...thumperCommands(thumper),
    ...iniMethods({ ini, modSettings: new ModSettings(ini), sections: () => sections, mods: () => thumper.mods }),
  ];
  const registerOnFiles = (command: Command): void =>
    void registries.commands.register(freshly(command, options, thumper));
  for (const method of basics.methods) registries.commands.register(method);
  onFiles.forEach(registerOnFiles);
  for (const channel of basics.channels) registries.channels.register(channel);
  for (const channel of thumperChannels(thumper)) {
    const open: typeof channel.open = (filter, feed) => {
      thumper.rescan();
      channel.open(filter, feed);
    };
    registries.channels.register({ ...channel, open });
  }
  registries.site.addRoute(logsRoute(roots));
  return { ...registries, thumper, registerOnFiles };
}

/** A server that is not listening yet. */
export function standaloneServer(
  options: Registries & Pick<ServerOptions, "settings" | "appFolder" | "log">,
  caps?: readonly string[],
): OasisServer {
  return new OasisServer({ ...options, libraries, identity: { server: "standalone", caps } });
}
