import { cp } from "node:fs/promises";
import { join } from "node:path";
import { findBuildOutput } from "../game/build-output.ts";
import { type GameFolder, prepareGameFolder } from "../game/folder.ts";
import { launch } from "../game/launch.ts";
import { openWindows, type Windows } from "../game/windows.ts";
import { type Benchmark, median, withGame } from "./benchmark.ts";

const rounds = 9;
const settings = { "Automation.Enabled": 0 };

async function timeStart(folder: GameFolder, windows: Windows): Promise<number> {
  await using game = await launch(folder, { windows, noDraw: true, fast: true, expectMelange: false });
  const { startupMs } = await game.ask<{ startupMs: number }>("stats");
  await game.quit();
  return startupMs;
}

export const boot: Benchmark = {
  unit: "x",
  budget: 1.75,
  async measure(): Promise<number> {
    using vanilla = prepareGameFolder({ vanilla: true });
    using bare = prepareGameFolder({ samples: false, settings });
    using full = prepareGameFolder({ samples: false, settings });
    await cp(join(findBuildOutput().melange, "..", "bare"), join(bare.path, "Melange", "bin"), { recursive: true });
    await using windows = await openWindows();
    const runs = [vanilla, bare, full].map((folder) => ({ folder, times: [] as number[] }));
    // Taking turns spreads the machine's moods over all three.
    for (let round = 0; round < rounds; round++) {
      for (const { folder, times } of runs) times.push(await timeStart(folder, windows));
    }
    const [alone = 0, withNode = 0, withMelange = 0] = runs.map(({ times }) => median(times));
    console.error(`  The game starts in ${alone} ms, with a bare Node in ${withNode}, with Melange in ${withMelange}.`);
    return (withMelange - alone) / (withNode - alone);
  },
};

const spaceLeft = (vanilla: boolean): Promise<number> =>
  withGame({ vanilla, scene: "match" }, async (game) => {
    await game.ask("wait 200");
    return game.ask<number>("address-space");
  });

export const addressSpaceIdle: Benchmark = {
  unit: "MB",
  budget: 160,
  measure: async () => (await spaceLeft(true)) - (await spaceLeft(false)),
};
