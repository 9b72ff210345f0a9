import { once } from "node:events";
import { join, resolve } from "node:path";
import { CommandError, loggerFrom } from "@melange/core";
import { type OasisServer, oasisSettings, standaloneServer } from "@melange/oasis/standalone";
import { type CliCommand, parseArguments } from "../command.ts";
import { Failure } from "../failure.ts";
import { findBuildOutput } from "../game/build-output.ts";
import { findOwnRelease } from "../install/release-folder.ts";
import { findPlayerFolders, folderOptions, folderOptionsUsage } from "../logs/player-folders.ts";
import { openInBrowser } from "./open-in-browser.ts";
import { openStandalone, type Standalone } from "./standalone.ts";

const log = loggerFrom("warn", (_, message) => console.error(message));

function portOf(text: string | undefined): { Port: number; PortRange: number } | undefined {
  if (text === undefined) return undefined;
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535) throw new Failure("--port takes a number from 0 to 65535.");
  return { Port: Number(text), PortRange: 1 };
}

function serverFor(oasis: Standalone, gameFolder: string, port: string | undefined): OasisServer {
  const settings = { ...oasis.ini.read(oasisSettings), ...portOf(port) };
  const { WebRoot } = settings;
  const appFolder = WebRoot
    ? resolve(gameFolder, WebRoot)
    : join(findOwnRelease() ?? findBuildOutput().melange, "Melange", "bin", "web");
  return standaloneServer({ ...oasis, settings, appFolder, log });
}

export const oasisCommand: CliCommand = {
  summary: "Serves the web app with the game closed: past logs, captures, mods, settings and the Store.",
  usage: [
    "Usage: melange oasis [game folder] [options]",
    "",
    "  --open                Opens the link in the browser",
    "  --port <number>       In place of [Oasis] Port; 0 takes any free one",
    ...folderOptionsUsage,
    "",
    "It prints the link, and serves until Ctrl+C.",
  ].join("\n"),
  async run(args) {
    const { values, positionals } = parseArguments({
      args,
      options: { ...folderOptions, open: { type: "boolean" }, port: { type: "string" } },
      allowPositionals: true,
    });
    const { install } = findPlayerFolders("oasis", positionals, values);
    using oasis = openStandalone(install, log);
    if (!install.documents)
      log.warn("The player's Documents folder was not found. For its logs and captures, give --documents.");
    using server = serverFor(oasis, install.gameFolder, values.port);
    await server.listen().catch((error: unknown) => {
      throw error instanceof CommandError ? new Failure(error.message) : error;
    });
    const stopped = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
    console.log(server.url);
    console.error("Open that link in a browser on this computer. Ctrl+C stops Oasis.");
    if (values.open) openInBrowser(server.url, log);
    await stopped;
    return 0;
  },
};
