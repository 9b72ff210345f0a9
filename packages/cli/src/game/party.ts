import { describeError } from "@melange/core";
import { Failure } from "../failure.ts";
import type { GameFolder } from "./folder.ts";
import type { Game } from "./game.ts";
import { type LaunchOptions, launch } from "./launch.ts";
import { startRelay } from "./relay.ts";
import { openWindows } from "./windows.ts";

export const mostPlayers = 4;

export interface PartyOptions extends LaunchOptions {
  /** Runs once every game is up, while the network's clock still stands at 0. */
  beforeConnecting?(games: readonly Game[]): Promise<unknown>;
}

/** Games that play together. */
export interface Party extends AsyncDisposable {
  readonly games: readonly Game[];
  /** Players count from 1. */
  player(number: number): Game;
  /** Leaves as players would, the last one first, and gives the exit codes in the players' order. */
  quit(): Promise<number[]>;
  stop(): Promise<void>;
}

function partyOf(games: readonly Game[], stop: () => Promise<void>): Party {
  function player(number: number): Game {
    const game = games[number - 1];
    if (!game) throw new Failure(`There is no player ${number}; this run has ${games.length}.`);
    return game;
  }

  async function quit(): Promise<number[]> {
    const codes: number[] = [];
    for (const game of games.toReversed()) codes.unshift(await game.quit());
    return codes;
  }

  return { games, player, quit, stop, [Symbol.asyncDispose]: stop };
}

/** Starts one game for each folder. Two or more go online and meet in player 1's lobby; one alone stays offline. */
export async function launchParty(folders: readonly GameFolder[], options: PartyOptions = {}): Promise<Party> {
  const windows = options.windows ?? (await openWindows(options));
  const relay = folders.length > 1 ? await startRelay(folders.length) : undefined;
  const games: Game[] = [];

  async function stop(): Promise<void> {
    await Promise.all(games.map((game) => game.stop()));
    relay?.close();
    if (!options.windows) await windows.close();
  }

  function launchPlayer(folder: GameFolder, index: number): Promise<Game> {
    const online = relay ? [`/RELAY:${relay.port}`, `/PLAYER:${index + 1}`, `/PLAYERS:${folders.length}`] : [];
    return launch(folder, { ...options, windows, args: [...online, ...(options.args ?? [])] });
  }

  try {
    const launches = await Promise.allSettled(folders.map(launchPlayer));
    games.push(...launches.flatMap((result) => (result.status === "fulfilled" ? result.value : [])));
    for (const [index, result] of launches.entries()) {
      if (result.status === "fulfilled") continue;
      throw relay ? new Failure(`Player ${index + 1}: ${describeError(result.reason)}`) : result.reason;
    }
    await options.beforeConnecting?.(games);
    relay?.open();
    return partyOf(games, stop);
  } catch (error) {
    await stop();
    throw error;
  }
}
