import { constants } from "node:os";
import type { CliCommand } from "../command.ts";
import { openWindows } from "../game/index.ts";
import { prepareFolders } from "./folders.ts";
import { parseRunOptions, usage } from "./options.ts";
import { play } from "./play.ts";
import { openScript } from "./script.ts";

async function run(args: string[]): Promise<number> {
  const options = parseRunOptions(args);
  const script = options.script === undefined ? undefined : openScript(options.script);
  if (options.mods) await (await import("../author/packages.ts")).bundleForGame(options.mods);
  using folders = prepareFolders(options);
  const opening = openWindows({ display: "desktop" });

  // An interruption ends the game, and the run then unwinds as it does after a crash.
  let interruptedBy: NodeJS.Signals | undefined;
  const interrupt = (signal: NodeJS.Signals): void => {
    interruptedBy ??= signal;
    opening.then((windows) => windows.close()).catch(() => {});
  };
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, interrupt);
  process.stdout.on("error", () => interrupt("SIGPIPE"));

  try {
    await using windows = await opening;
    const code = await play(folders, windows, options, script);
    if (!interruptedBy) return code;
  } catch (error) {
    if (!interruptedBy) throw error;
  }
  return 128 + (constants.signals[interruptedBy] ?? 0);
}

export const runCommand: CliCommand = { summary: "Starts the stand-in game, or a real one, with Melange.", usage, run };
