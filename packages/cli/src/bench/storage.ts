import { statSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../failure.ts";
import { type Benchmark, median, withGame } from "./benchmark.ts";
import { scratchMod } from "./scratch-mod.ts";

/** Melange's worst frame while a mod changes one key in each frame, and its file of `kilobytes` is saved each second. */
function storageStall(kilobytes: number): Benchmark {
  const script = `for key = 1, ${kilobytes} do wum.storage.set("key" .. key, ("x"):rep(1000)) end
    wum.events.on("melange.frame", function(event) wum.storage.set("frame", event.frame) end)`;
  return {
    unit: "ms",
    async measure(): Promise<number> {
      using mod = scratchMod("saver", { "main.lua": script });
      return await withGame({ mods: [mod.dir] }, async (game) => {
        const worst: number[] = [];
        while (worst.length < 5) worst.push(await game.ask<number>("bench.stall wait 80"));
        const file = join(game.folder.path, "Melange", "mods", "saver", "storage.json");
        if (statSync(file).size < kilobytes * 1000) throw new Failure("The benchmark's mod was not saved.");
        return median(worst);
      });
    },
  };
}

export const storageSave: Benchmark = storageStall(10);
export const storageSaveFull: Benchmark = storageStall(1000);
