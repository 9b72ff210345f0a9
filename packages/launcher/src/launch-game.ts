import { join } from "node:path";
import { CommandError, type Logger } from "@melange/core";
import { gameExe } from "@melange/diagnostics/export";
import type { Setup } from "@melange/setup";
import type { Desktop } from "./desktop.ts";

const steamLink = "steam://rungameid/70600";

export async function launchGame(
  setup: Setup,
  desktop: Desktop,
  log: Logger,
): Promise<{ how: "steam" | "exe"; laa?: string }> {
  if (setup.busy) throw new CommandError("Melange is changing the game's folder. Wait for that to end.", "busy");
  const { game } = setup.status();
  if (!game) throw new CommandError("Choose the game's folder first.");
  if (game.verdict !== "ok" && game.verdict !== "wrongBuild")
    throw new CommandError(game.error ?? "The game is not there.");
  if (game.running) throw new CommandError("The game is already running.");

  const laa = setup.beforeLaunch();
  const how = game.store === "steam" && (await desktop.open(steamLink, game.path)) ? "steam" : "exe";
  if (how === "exe" && !(await desktop.open(join(game.path, gameExe), game.path))) {
    throw new CommandError(
      `Windows would not start ${gameExe}. Start the game as you usually do: Melange loads either way.`,
    );
  }
  log.info(`Started the game (${how}).`, laa === undefined ? undefined : { laa });
  return { how, laa };
}
