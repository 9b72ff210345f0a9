import type { SettingValues } from "../game/ini.ts";
import { type Benchmark, median, withGame } from "./benchmark.ts";

export const hook: Benchmark = {
  unit: "L",
  budget: 2,
  measure: () =>
    withGame({}, async (game) => {
      const { hooked, unhooked } = await game.ask<{ hooked: number[]; unhooked: number[] }>("bench.hook");
      return median(hooked) - median(unhooked);
    }),
};

const timePosts = (settings: SettingValues): Promise<number> =>
  withGame({ settings }, async (game) => median(await game.ask("bench.post")));

export const busUnwatched: Benchmark = {
  unit: "L",
  budget: 0.1,
  async measure(): Promise<number> {
    const hooked = await timePosts({ "Logging.EventDeny": "sys:0x7fff" });
    return Math.max(hooked - (await timePosts({ "EventBus.Enabled": 0 })), 0);
  },
};
