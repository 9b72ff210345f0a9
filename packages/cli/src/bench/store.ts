import { randomBytes } from "node:crypto";
import type { StoreStatus } from "@melange/store/portable";
import { LocalStore } from "@melange/store/testing";
import { Failure } from "../failure.ts";
import type { Game } from "../game/game.ts";
import { type Benchmark, median, withGame } from "./benchmark.ts";

const rounds = 3;

/** Half of each file is noise, so the zip is about half the size of what it holds. */
function filesOf(count: number, zipBytes: number): Record<string, string | Uint8Array> {
  const half = Math.floor(zipBytes / count);
  const file = (): Buffer => Buffer.concat([Buffer.alloc(half, "text "), randomBytes(half)]);
  const assets = Array.from({ length: count }, (_, index) => [`assets/${index % 8}/${index}.bin`, file()]);
  return Object.fromEntries(assets);
}

/** Each round is a new game with the list fetched, as when the player presses Install. */
function installing(count: number, zipBytes: number, measure: (game: Game) => Promise<number>): Benchmark {
  return {
    unit: "ms",
    async measure(): Promise<number> {
      using store = await LocalStore.start();
      // No script, since the start of a mod is not the Store's work.
      store.add({ id: "demo", manifest: { entry: {} }, files: filesOf(count, zipBytes) });
      const round = async (game: Game): Promise<number> => {
        for (const verb of ["store.refresh", "store.wait", "wait 30"]) await game.ask(verb);
        const figure = await measure(game);
        const { job } = await game.ask<StoreStatus>("store.status");
        if (job.phase !== "done") throw new Failure(job.message);
        return figure;
      };
      const figures: number[] = [];
      while (figures.length < rounds)
        figures.push(await withGame({ settings: { "Store.IndexUrl": store.url } }, round));
      return median(figures);
    },
  };
}

async function time(game: Game): Promise<number> {
  const began = performance.now();
  await game.ask("store.install demo");
  await game.ask("store.wait");
  return performance.now() - began;
}

async function stall(game: Game): Promise<number> {
  const first = await game.ask<number>("bench.stall store.install demo");
  return Math.max(first, await game.ask<number>("bench.stall store.wait"));
}

const [usual, largest] = [450_000, 63 * 2 ** 20];

export const storeInstall: Benchmark = installing(36, usual, time);
export const storeInstallLarge: Benchmark = installing(400, largest, time);
export const storeInstallStall: Benchmark = installing(400, largest, stall);
