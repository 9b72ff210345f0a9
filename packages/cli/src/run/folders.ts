import { join } from "node:path";
import { type GameFolder, prepareGameFolder, prepareRealGame } from "../game/index.ts";
import type { RunOptions } from "./options.ts";

function preparePlayer(options: RunOptions, player: number): GameFolder {
  const { dir, game, script, scenario, players, vanilla } = options;
  if (game !== undefined) return prepareRealGame(game, { ...options, driven: script !== undefined });
  return prepareGameFolder({
    ...options,
    dir: dir !== undefined && player > 1 ? join(dir, `player-${player}`) : dir,
    vanilla: vanilla && (players === undefined || player === players),
    samples: scenario ? false : undefined,
  });
}

/** One folder for each player. */
export function prepareFolders(options: RunOptions): readonly GameFolder[] & Disposable {
  const folders: GameFolder[] = [];
  const release = (): void => {
    for (const folder of folders) folder.release();
  };
  try {
    const count = options.players ?? options.scenario?.players ?? 1;
    for (let player = 1; player <= count; player++) folders.push(preparePlayer(options, player));
  } catch (error) {
    release();
    throw error;
  }
  return Object.assign(folders, { [Symbol.dispose]: release });
}
