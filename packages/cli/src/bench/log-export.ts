import { randomBytes } from "node:crypto";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Game } from "../game/game.ts";
import { toWindowsPath } from "../game/windows.ts";
import { type Benchmark, median, withGame } from "./benchmark.ts";

const megabyte = 2 ** 20;
const rounds = 3;

/** Records like an online match's: most are engine messages, and one in eight has something to hide. */
function records(bytes: number): string {
  const lines: string[] = [];
  for (let seq = 1, size = 0; size < bytes; seq++) {
    const net = { peer: `7656119800000000${seq % 3}`, from: `203.0.113.${seq % 5}:27015`, bytes: seq % 1200 };
    const event = { pos: [Math.sin(seq), Math.cos(seq), seq / 7], handle: (seq * 7919) % 65_536 };
    const [cat, msg, data] = seq % 8 === 0 ? ["net", "packet", net] : ["event", `Worm.Message${seq % 40}`, event];
    const wall = new Date(1.8e12 + seq * 31).toISOString();
    const line = `${JSON.stringify({ v: 1, seq, t: seq * 0.031, wall, frame: seq * 2, lvl: "info", cat, msg, data })}\n`;
    lines.push(line);
    size += line.length;
  }
  return lines.join("");
}

/** The usual size is 10 MB of log and a 1 MB dump. */
function addLogs({ folder }: Game, scale: number): string {
  const root = join(folder.documents, "Melange", "logs");
  const [session = ""] = readdirSync(root);
  const part = records(10 * megabyte);
  for (let number = 1; number <= scale; number++) writeFileSync(join(root, session, `events.${number}.jsonl`), part);
  mkdirSync(join(folder.path, "Melange", "dumps"), { recursive: true });
  writeFileSync(join(folder.path, "Melange", "dumps", "crash.dmp"), randomBytes(scale * megabyte));
  return `savelogs-last ${toWindowsPath(join(folder.path, "logs.zip"))}`;
}

/** Each round is a new game, so that the worker's start counts, as it does for a player. */
function exporting(scale: number, measure: (game: Game, verb: string) => Promise<number>): Benchmark {
  return {
    unit: "ms",
    async measure(): Promise<number> {
      const figures: number[] = [];
      while (figures.length < rounds) figures.push(await withGame({}, (game) => measure(game, addLogs(game, scale))));
      return median(figures);
    },
  };
}

async function timeVerb(game: Game, verb: string): Promise<number> {
  const began = performance.now();
  await game.ask(verb);
  return performance.now() - began;
}

export const logExport: Benchmark = exporting(1, timeVerb);
export const logExportLarge: Benchmark = exporting(10, timeVerb);
export const logExportStall: Benchmark = exporting(1, async (game, verb) => {
  await game.ask("wait 30");
  return game.ask<number>(`bench.stall ${verb}`);
});
