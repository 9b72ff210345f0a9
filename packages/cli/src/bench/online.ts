import { prepareGameFolder } from "../game/folder.ts";
import { launchParty } from "../game/party.ts";
import type { Benchmark } from "./benchmark.ts";
import { timeFrames } from "./frames.ts";

/** `idle-frame` for the host of two players, with every trace at its default. One match follows another. */
export const idleFrameOnline: Benchmark = {
  unit: "L",
  budget: 0.5,
  async measure(): Promise<number> {
    const options = { samples: false, settings: { "Benchmarks.Enabled": 1 } };
    using host = prepareGameFolder(options);
    using guest = prepareGameFolder(options);
    await using party = await launchParty([host, guest], { fast: true, noDraw: true, args: ["/MATCHES:1000"] });
    const game = party.player(1);
    await game.ask("online.await match");
    const milliseconds = await timeFrames(game, 500);
    // Fails if play broke down, which would leave the time of an empty menu.
    await game.ask("online.await match");
    return milliseconds;
  },
};
