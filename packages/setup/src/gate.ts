import { CommandError } from "@melange/core";
import { checkGame, runsFrom } from "./find/check.ts";

export const closeTheGame = "Worms Ultimate Mayhem is running. Close it first.";

/** Why the folder may not be changed now. Melange can be taken out of a folder whatever has become of the game. */
export function whyClosed(game: string, needs: "game" | "folder"): string | undefined {
  const { verdict, running, error } = checkGame(game);
  if (verdict === "notFound" || (needs === "game" && verdict !== "ok")) return error;
  return running ? closeTheGame : undefined;
}

export function refuseWhileRunning(game: string): void {
  if (runsFrom(game)) throw new CommandError(closeTheGame);
}
