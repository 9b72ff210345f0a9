import { basename } from "node:path/win32";
import { Failure } from "../failure.ts";
import type { Game } from "../game/game.ts";
import { type Benchmark, withGame } from "./benchmark.ts";
import { timeFrames } from "./frames.ts";

const ticksPerFrame = 5;
const endless = [`/FAST:${20 * ticksPerFrame}`, "/ENDLESS"];

interface Stats {
  readonly tick: number;
  readonly recording: { readonly path: string } | null;
}

async function playTo(game: Game, tick: number): Promise<Stats> {
  for (;;) {
    const stats = await game.ask<Stats>("wormsign.stats");
    if (!stats.recording) throw new Failure("The match is not being recorded.");
    if (stats.tick >= tick) return stats;
    await game.ask(`wait ${Math.min(1000, Math.ceil((tick - stats.tick) / ticksPerFrame))}`);
  }
}

const timeCrowd = (enabled: number): Promise<number> =>
  withGame(
    { scene: "match", args: [...endless, "/CROWD"], settings: { "Wormsign.Enabled": enabled } },
    async (game) => {
      const milliseconds = await timeFrames(game, 250);
      if (enabled) await playTo(game, 1);
      return milliseconds;
    },
  );

/** What Wormsign adds to a tick of 200 tasks and 16 worms, all of which change in every tick. */
export const wormsignTick: Benchmark = {
  unit: "L",
  budget: 0.1,
  measure: async () => ((await timeCrowd(1)) - (await timeCrowd(0))) / ticksPerFrame,
};

/** From arming a recording until it has been run to its end, with the stand-in's own work. */
function replayOf(ticks: number): Benchmark {
  async function measure(game: Game): Promise<number> {
    await game.ask("scene quick");
    const name = basename((await playTo(game, ticks)).recording?.path ?? "");
    await game.ask("scene menu");
    while (!(await game.ask<{ complete: boolean }>(`wormsign.info ${name}`).catch(() => undefined))?.complete) {
      await game.ask("wait 100");
    }
    const start = performance.now();
    const { ticks: last } = await game.ask<{ ticks: number }>(`wormsign.arm ${name}`);
    await game.ask(`wormsign.replay runto ${last}`);
    await game.ask("scene quick");
    await game.ask(`digest ${last + 1}`);
    const milliseconds = performance.now() - start;
    const { matched } = await game.ask<{ matched: number }>("wormsign.replay status");
    if (matched !== last) throw new Failure(`Only ${matched} of ${last} ticks matched.`);
    return milliseconds;
  }
  return { unit: "ms", measure: () => withGame({ args: endless }, measure) };
}

export const wormsignReplay: Benchmark = replayOf(6000);
export const wormsignReplayLarge: Benchmark = replayOf(60_000);

/** What the heaps or the address space grow by, whichever is more, from the tenth minute of a match to its second hour's end. */
export const wormsignMemory: Benchmark = {
  unit: "MB",
  measure: () =>
    withGame({ scene: "match", args: endless }, async (game) => {
      const usedAt = async (tick: number): Promise<[heaps: number, addresses: number]> => {
        await playTo(game, tick);
        return [(await game.ask<number>("bench.heaps")) / 2 ** 20, -(await game.ask<number>("address-space"))];
      };
      const [early, late] = [await usedAt(30_000), await usedAt(360_000)];
      return Math.max(late[0] - early[0], late[1] - early[1]);
    }),
};
