import type { CliCommand } from "../command.ts";
import { prepareFolders } from "./folders.ts";
import { onDesktop } from "./on-desktop.ts";
import { parseRunOptions, usage } from "./options.ts";
import { play } from "./play.ts";
import { openScript } from "./script.ts";

async function run(args: string[]): Promise<number> {
  const options = parseRunOptions(args);
  const script = options.script === undefined ? undefined : openScript(options.script);
  if (options.mods) await (await import("../author/packages.ts")).bundleForGame(options.mods);
  using folders = prepareFolders(options);
  return await onDesktop((windows) => play(folders, windows, options, script));
}

export const runCommand: CliCommand = { summary: "Starts the stand-in game, or a real one, with Melange.", usage, run };
