import { Failure } from "../failure.ts";
import { type Benchmark, withGame } from "./benchmark.ts";
import { timeFrames } from "./frames.ts";
import { scratchMod } from "./scratch-mod.ts";

/** Each tick it steps its things with chance, reads a value for every tenth, and hashes a local. */
const script = (things: number, timers: number): string => `local sim, total = wum.sim, 0
  sim.storage.things = {}
  local things = sim.storage.things
  for n = 1, ${things} do things[n] = { x = n, speed = 0 } end
  for n = 1, ${timers} do sim.every(10 + n, function() total = total + 1 end) end
  wum.events.on("tick", function(tick)
    for n, thing in ipairs(things) do
      thing.speed = thing.speed + sim.random(-1, 1)
      thing.x = thing.x + thing.speed
      if math.mod(n, 10) == 0 then total = total + sim.getData("Wind.Speed") end
    end
    sim.hash(total)
    if tick == 500 then print("It is working.") end
  end)`;

const anchoring = `local sim, height = wum.sim, 0
  for slot = 0, 11 do assert(sim.worm(slot):anchor()) end
  wum.events.on("tick", function(tick)
    for slot = 0, 11 do
      local worm = sim.worm(slot)
      local _, y = worm:pos()
      if worm:alive() then height = height + y end
    end
    if tick == 500 then print("It is working.") end
  end)`;

/** A frame is one tick here. */
async function timeTick(source: string, switches: readonly string[] = []): Promise<number> {
  using mod = scratchMod("timed", { "main.lua": source }, "sim");
  const args = ["/ENDLESS", ...switches];
  return await withGame({ scene: "match", fast: true, args, mods: [mod.dir] }, async (game) => {
    const milliseconds = await timeFrames(game, 200);
    const { scripts } = await game.ask<{ scripts: { faults: number }[] }>("sim.stats");
    if (scripts[0]?.faults === 0 && (await game.ask<string[]>("log.find It is working.")).length > 0) {
      return milliseconds;
    }
    throw new Failure("The calls of the benchmark's mod did not succeed.");
  });
}

/** A whole frame, with the script's own work and the hashing of its state: 10 things and 2 timers, or 500 and 100. */
export const simTick: Benchmark = { unit: "L", measure: () => timeTick(script(10, 2)) };
export const simTickLarge: Benchmark = { unit: "L", measure: () => timeTick(script(500, 100)) };
/** A whole frame in which a script reads twelve worms, all of them anchored. */
export const simWorms: Benchmark = { unit: "L", measure: () => timeTick(anchoring, ["/TEAMS:4"]) };
