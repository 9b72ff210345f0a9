import { join } from "node:path";
import { Failure } from "../failure.ts";
import { findBuildOutput } from "../game/build-output.ts";
import { type Benchmark, withGame } from "./benchmark.ts";
import { timeFrames } from "./frames.ts";

const id = "sunstone-ts";

/** What Bold adds to Melange's time in a frame of twelve worms. `glsl-feed` has what its shaders add to each draw. */
function sunstoneWith(settings: Record<string, string>, effects: number): Benchmark {
  const measure = (): Promise<number> => {
    const mods = [join(findBuildOutput().samples, id)];
    // Mesa then takes and checks each GL call, and rasterises nothing.
    const launch = {
      scene: "match",
      fast: true,
      noDraw: false,
      args: ["/TEAMS:4", "/ENDLESS"],
      env: { GALLIUM_NOOP: "1" },
    } as const;
    return withGame({ mods, settings, ...launch }, async (game) => {
      const on = await timeFrames(game, 60);
      const running = (await game.ask<{ state: string }[]>("postfx.list")).filter(({ state }) => state === "running");
      if (running.length !== effects) throw new Failure(`${running.length} of Sunstone's ${effects} effects ran.`);
      await game.ask(`thumper.enable ${id} 0`);
      return on - (await timeFrames(game, 60));
    });
  };
  return { unit: "L", measure };
}

export const sunstone: Benchmark = sunstoneWith({}, 6);
export const sunstoneSkin: Benchmark = sunstoneWith({ [`Mod.${id}.skin`]: "Mixed", [`Mod.${id}.hair`]: "Mixed" }, 7);
