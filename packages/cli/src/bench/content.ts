import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findBuildOutput } from "../game/build-output.ts";
import type { Game } from "../game/game.ts";
import { type Benchmark, median, withGame } from "./benchmark.ts";

const sample = (path: string): Buffer => readFileSync(join(findBuildOutput().samples, path));

function addMod(game: Game, id: string, files: Record<string, string | Buffer>, keys: object): void {
  const dir = join(game.folder.path, "Mods", id);
  const manifest = { spiceVersion: 1, id, name: id, version: "1.0.0", kind: "client-only", melange: { range: "*" } };
  mkdirSync(dir, { recursive: true });
  for (const [name, content] of Object.entries({ ...files, "spice.json": JSON.stringify({ ...manifest, ...keys }) })) {
    writeFileSync(join(dir, name), content);
  }
}

function addTracks(game: Game, count: number, repeats: number): void {
  const track = Buffer.concat(new Array(repeats).fill(sample("last-worm-waltz/music/waltz.mp3")));
  const music = Array.from({ length: count }, (_, index) => ({
    slot: "suddenDeath",
    file: `${index}.mp3`,
    title: "A",
  }));
  addMod(game, "tracks", Object.fromEntries(music.map(({ file }) => [file, track])), { music });
}

/** Milliseconds from a change of the mods until the game has their content, with the worker already running. */
async function timeRebuild(game: Game, verb: string, list: string, count: number): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round < 4; round++) {
    const start = performance.now();
    await game.ask("thumper.rescan");
    let state: Record<string, unknown>;
    do {
      await game.ask("wait 1");
      state = await game.ask(verb);
    } while (state.busy);
    times.push(performance.now() - start);
    if ((state[list] as unknown[]).length !== count)
      throw new Error(`Not all ${list} loaded: ${JSON.stringify(state)}`);
  }
  return median(times.slice(1));
}

/** 64 styles, from eight mods. */
export const schemeRebuild: Benchmark = {
  unit: "ms",
  measure: () =>
    withGame({}, (game) => {
      const style = sample("quick-draw/schemes/quick-draw.json").toString();
      const schemes = Array.from({ length: 8 }, (_, index) => ({ file: `${index}.json` }));
      for (const mod of "abcdefgh") {
        const files = schemes.map(({ file }, index) => [file, style.replace("QuickDraw", mod + index)]);
        addMod(game, mod, Object.fromEntries(files), { schemes });
      }
      return timeRebuild(game, "schemes.state", "styles", 64);
    }),
};

/** Sixteen tracks of 4 MB. */
export const musicRebuild: Benchmark = {
  unit: "ms",
  measure: () =>
    withGame({}, (game) => {
      addTracks(game, 16, 160);
      return timeRebuild(game, "music.state", "tracks", 16);
    }),
};

/** An unrelated `CreateFileA` with the hook, over one without. */
export const musicHook: Benchmark = {
  unit: "x",
  measure: () =>
    withGame({}, async (game) => {
      async function fastestOpen(): Promise<number> {
        const times: number[] = [];
        for (let round = 0; round < 30; round++) {
          times.push((await game.ask<{ ms: number }>("open 100 r data\\audio\\PC\\muSomeOtherMusic.fsb")).ms);
        }
        return Math.min(...times);
      }
      const without = await fastestOpen();
      addTracks(game, 1, 1);
      await timeRebuild(game, "music.state", "tracks", 1);
      const hooked = await fastestOpen();
      console.error(
        `  ${(1e3 * without).toFixed(2)} microseconds without the hook, ${(1e3 * hooked).toFixed(2)} with it.`,
      );
      return hooked / without;
    }),
};
