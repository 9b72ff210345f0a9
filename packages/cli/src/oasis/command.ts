import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { CommandError, implement, loggerFrom, Settings, setting } from "@melange/core";
import { gameExe, type Install } from "@melange/diagnostics/export";
import { captureFolder, listCaptures } from "@melange/mirage/capture/folder";
import { captureMethods } from "@melange/mirage/capture/methods";
import { capturesRoute } from "@melange/oasis/portable";
import { createStandalone, isGameRunning, oasisSettings } from "@melange/oasis/standalone";
import { locate } from "@melange/thumper";
import { type CliCommand, parseArguments } from "../command.ts";
import { Failure } from "../failure.ts";
import { findBuildOutput } from "../game/build-output.ts";
import { findPlayerFolders, folderOptions, folderOptionsUsage } from "../logs/player-folders.ts";

const log = loggerFrom("warn", (_, message) => console.error(message));

function openInBrowser(url: string): void {
  const [program, ...args] = process.platform === "win32" ? ["rundll32", "url.dll,FileProtocolHandler"] : ["xdg-open"];
  const browser = spawn(program as string, [...args, url], { detached: true, stdio: "ignore" });
  browser.on("error", () => log.warn("No browser could be started. Open the link yourself.")).unref();
}

function portOf(text: string | undefined): { Port: number; PortRange: number } | undefined {
  if (text === undefined) return undefined;
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535) throw new Failure("--port takes a number from 0 to 65535.");
  return { Port: Number(text), PortRange: 1 };
}

function prepare(install: Install, port: string | undefined): ReturnType<typeof createStandalone> {
  const { gameFolder, homeFolder, documents } = install;
  const exe = existsSync(`${gameFolder}/.`) && locate({ dir: gameFolder }, gameExe);
  if (!exe)
    throw new Failure(`There is no ${gameExe} in ${gameFolder}. Give the game's folder, steamapps\\common\\WormsXHD.`);
  if (!documents) log.warn("The player's Documents folder was not found. For its logs and captures, give --documents.");
  const documentsFolder = documents ?? homeFolder;
  const iniFile = locate({ dir: homeFolder }, "Melange.ini") ?? join(homeFolder, "Melange.ini");
  const ini = new Settings(iniFile, { readOnly: true });
  ini.logTo(log);
  const settings = { ...ini.read(oasisSettings), ...portOf(port) };
  const { WebRoot } = settings;
  const appFolder = WebRoot ? resolve(gameFolder, WebRoot) : join(findBuildOutput().melange, "Melange", "bin", "web");

  const oasis = createStandalone({
    ...{ gameFolder, documentsFolder, ini, settings, appFolder, log },
    isGameRunning: () => isGameRunning(exe),
  });
  const captures = (): string =>
    captureFolder(ini.peek("MirageTrace", "CaptureDir", setting.text("", "")), gameFolder, documentsFolder);
  const methods = implement(captureMethods, { "capture.list": () => listCaptures(captures()) });
  for (const method of methods) oasis.commands.register(method);
  oasis.site.addRoute(capturesRoute(captures));
  return oasis;
}

export const oasisCommand: CliCommand = {
  summary: "Serves the web app with the game closed: past logs, captures, mods and settings.",
  usage: [
    "Usage: melange oasis <game folder> [options]",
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
    using server = prepare(findPlayerFolders("oasis", positionals, values).install, values.port).server;
    await server.listen().catch((error: unknown) => {
      throw error instanceof CommandError ? new Failure(error.message) : error;
    });
    const stopped = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
    console.log(server.url);
    console.error("Open that link in a browser on this computer. Ctrl+C stops Oasis.");
    if (values.open) openInBrowser(server.url);
    await stopped;
    return 0;
  },
};
