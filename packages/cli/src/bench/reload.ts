import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Failure } from "../failure.ts";
import type { Game } from "../game/game.ts";
import { type Benchmark, median, withGame } from "./benchmark.ts";
import { scratchMod } from "./scratch-mod.ts";

interface Language {
  readonly entry: string;
  /** Five lines. */
  block(index: number): string;
  ending(marker: string): string;
}

const languages: readonly Language[] = [
  {
    entry: "main.ts",
    block: (index) =>
      `export function step${index}(worm: { x: number; speed: number }, time: number): string {\n` +
      `  const reach: number = Math.min(worm.speed * time, ${index});\n  worm.x += reach;\n` +
      `  return "moved " + reach;\n}\n`,
    ending: (marker) => `wum.timers.every(1000, () => step1({ x: 0, speed: 1 }, 1));\nwum.log.info("${marker}");\n`,
  },
  {
    entry: "main.lua",
    block: (index) =>
      `function step${index}(worm, time)\n  local reach = math.min(worm.speed * time, ${index})\n` +
      `  worm.x = worm.x + reach\n  return "moved " .. reach\nend\n`,
    ending: (marker) =>
      `wum.timers.every(1000, function() step1({ x = 0, speed = 1 }, 1) end)\nwum.log.info("${marker}")\n`,
  },
];

const id = "reloaded";

/** Runs `body` once in each language, on a mod of 1,000 lines, and gives the worse figure. */
async function worseLanguage(body: (game: Game, save: (marker: string) => void) => Promise<number>): Promise<number> {
  const figures: number[] = [];
  for (const { entry, block, ending } of languages) {
    using scratch = scratchMod(id, { [entry]: "" });
    const mod = scratch.dir;
    const blocks = Array.from({ length: 200 }, (_, index) => block(index)).join("");
    const save = (marker: string): void => writeFileSync(join(mod, entry), blocks + ending(marker));
    save("first");
    figures.push(await withGame({ mods: [mod], fast: true }, (game) => body(game, save)));
    console.error(`  ${entry}: ${figures.at(-1)?.toFixed(1)}`);
  }
  return Math.max(...figures);
}

/** When the mod logged the marker, by the clock that both processes share. */
async function loggedAt(game: Game, marker: string): Promise<number> {
  for (let tries = 0; tries < 40; tries++) {
    await sleep(250);
    const lines = readFileSync(game.folder.logFile, "utf8").split("\n");
    const line = lines.find((text) => text.includes(marker));
    if (line) return new Date(line.slice(0, "2000-01-01 00:00:00.000".length)).getTime();
  }
  throw new Failure("The mod was not reloaded.");
}

export const reload: Benchmark = {
  unit: "L",
  budget: 250,
  // The game runs with no limiter, so the next frame is never far off.
  measure: () =>
    worseLanguage(async (game, save) => {
      const times: number[] = [];
      for (let round = 0; round < 15; round++) {
        const marker = `version <${round}>`;
        const saved = Date.now();
        save(marker);
        times.push((await loggedAt(game, marker)) - saved);
      }
      return median(times);
    }),
};

export const reloadLeak: Benchmark = {
  unit: "MB",
  budget: 5,
  measure: () =>
    worseLanguage(async (game) => {
      const heapsAfter = async (reloads: number): Promise<number> => {
        for (let round = 0; round < reloads; round++) await game.ask(`thumper.reload ${id}`);
        return game.ask<number>("bench.heaps");
      };
      const before = await heapsAfter(10);
      return ((await heapsAfter(500)) - before) / 2 ** 20;
    }),
};
