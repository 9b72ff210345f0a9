import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import {
  type Game,
  type GameFolder,
  type GameFolderOptions,
  type LaunchOptions,
  launch,
  launchParty,
  type Party,
  type PartyOptions,
  prepareGameFolder,
} from "@melange/cli/game";
import { onTestFinished } from "vitest";

export * from "@melange/cli/game";

// These clean up when the test ends. For a game that several tests share, use `prepareGameFolder` and `launch`.

/** An empty folder, or one that holds `files`. */
export function scratchFolder(files: Record<string, string | Uint8Array> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "melange-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** A game folder with no sample mods unless they are asked for. Its files are copies, safe to damage. */
export function gameFolder(options: GameFolderOptions = {}): GameFolder {
  const folder = prepareGameFolder({ samples: false, ...options });
  onTestFinished(() => folder.release());
  return folder;
}

export async function startGame(folder: GameFolder = gameFolder(), options: LaunchOptions = {}): Promise<Game> {
  const game = await launch(folder, options);
  onTestFinished(() => game.stop());
  return game;
}

/** Two to four games that meet in a lobby, fast-forward and without drawing unless told otherwise. */
export async function startParty(folders: readonly GameFolder[], options: PartyOptions = {}): Promise<Party> {
  const party = await launchParty(folders, { fast: true, noDraw: true, ...options });
  onTestFinished(() => party.stop());
  return party;
}

/** The game's own log. */
export function engineLog({ path }: GameFolder): string {
  const name = readdirSync(path).find((each) => each.startsWith("XOM"));
  return readFileSync(join(path, name as string), "latin1");
}

export function readMelangeLog(folder: GameFolder): string {
  return readFileSync(folder.logFile, "utf8");
}
