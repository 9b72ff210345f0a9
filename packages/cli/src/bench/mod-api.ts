import { join } from "node:path";
import { tone } from "@melange/audio/testing";
import { Failure } from "../failure.ts";
import { type Benchmark, withGame } from "./benchmark.ts";
import { timeFrames } from "./frames.ts";
import { scratchMod } from "./scratch-mod.ts";

// The rays start inside the land, which leaves out the stand-in's own sweep.
const readers = {
  "main.lua": `local game = wum.game
    wum.events.on("melange.frame", function(event)
      local hits = #game.worms() + #game.teams() + (game.activeWorm() or 0)
      for ray = 1, 64 do if game.landRay(0, -9, 0, ray, 9, 0) then hits = hits + 1 end end
      if event.frame == 500 and hits >= 80 then print("It is working.") end
    end)`,
  "main.ts": `const { game } = wum;
    wum.events.on("melange.frame", ({ frame }) => {
      let hits = game.worms().length + game.teams().length + (game.activeWorm() ?? 0);
      for (let ray = 1; ray <= 64; ray++) if (game.landRay(0, -9, 0, ray, 9, 0)) hits++;
      if (frame === 500 && hits >= 80) wum.log.info("It is working.");
    });`,
};

/** Each mod logs that it is working, so that refused calls are never what is timed. */
async function timeMod(
  files: Record<string, string | Uint8Array>,
  envOf: (dir: string) => Record<string, string> = () => ({}),
): Promise<number> {
  using mod = scratchMod("timed", files);
  const options = { scene: "match", fast: true, args: ["/TEAMS:4"], mods: [mod.dir], env: envOf(mod.dir) } as const;
  return await withGame(options, async (game) => {
    const milliseconds = await timeFrames(game, 200);
    if ((await game.ask<string[]>("log.find It is working.")).length > 0) return milliseconds;
    throw new Failure("The calls of the benchmark's mod did not succeed.");
  });
}

/** A whole frame in which a mod reads 12 worms and 4 teams and casts 64 rays, as the heaviest published one does. */
export const gameStateLua: Benchmark = { unit: "L", measure: () => timeMod({ "main.lua": readers["main.lua"] }) };
export const gameStateTs: Benchmark = { unit: "L", measure: () => timeMod({ "main.ts": readers["main.ts"] }) };

const noisy = `local audio, last = wum.audio
  local sound = audio.load("tone.wav")
  for n = 1, 31 do audio.play(sound, { loop = true, volume = 0, pos = { 50 * n, 0, 0 } }) end
  wum.events.on("melange.frame", function(event)
    if last then audio.stop(last) end
    last = audio.play(sound, { volume = 0 })
    if event.frame == 500 and last then print("It is working.") end
  end)`;

/** A whole frame with 32 voices, one of them stopped and started. Under Wine, ALSA's null device is the output. */
export const audioFrame: Benchmark = {
  unit: "L",
  measure: () =>
    timeMod({ "main.lua": noisy, "tone.wav": tone(), "alsa.conf": "pcm.!default { type null }" }, (dir) => ({
      ALSA_CONFIG_PATH: join(dir, "alsa.conf"),
    })),
};
