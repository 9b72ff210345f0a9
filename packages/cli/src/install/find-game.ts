import { detectGames, gameFolderOf } from "@melange/setup";
import { Failure } from "../failure.ts";
import { findOwnRelease } from "./release-folder.ts";

/** The folder or exe that was given, or else the one copy of the game on this computer. */
export function findGame(command: string, positionals: readonly string[]): string {
  const [given, extra] = positionals;
  const how = `in quotes if it has spaces: melange ${command} <game folder>`;
  if (given === "" || extra !== undefined) throw new Failure(`Give one folder, the game's, ${how}`);
  if (given !== undefined) return gameFolderOf(given);

  const found = detectGames({ self: findOwnRelease() });
  const [first] = found;
  if (!first) throw new Failure(`The game was not found in Steam's or GOG's folders. Give its folder, ${how}`);
  if (found.length > 1 && first.source !== "self") {
    const list = found.map(({ path }) => `\n  ${path}`).join("");
    throw new Failure(`There are ${found.length} copies of the game. Give one, ${how}${list}`);
  }
  return first.path;
}
