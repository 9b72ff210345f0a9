import { Failure } from "../failure.ts";
import type { Game } from "../game/game.ts";
import { type Benchmark, withGame } from "./benchmark.ts";
import { timeFrames } from "./frames.ts";
import { scratchMod } from "./scratch-mod.ts";

/** One white pixel. */
const dot = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAAC0lEQVR4nGP4DwQACfsD/fteaysAAAAASUVORK5CYII=",
  "base64",
);

// The yardstick's frame, in each language.
const luaFrame = `
  sprite = wum.draw.sprite
  local tex, swarm = wum.draw.texture("dot.png"), {}
  for i = 1, 1000 do swarm[i] = { x = i + 0.5, y = 0.5, z = 0.5, vx = 1.5, vy = 2.5, vz = 0.5 } end
  wum.draw.on("world", function()
    for i = 1, #swarm do
      local p = swarm[i]
      p.vy = p.vy - 0.1
      p.x = p.x + p.vx * 0.02
      p.y = p.y + p.vy * 0.02
      p.z = p.z + p.vz * 0.02
    end
    for i = 1, 1000 do sprite(tex, i + 0.5, 2.5, 3.5, 0.4, 0.5, 1.5, 2.5, 3.5) end
  end)`;

const tsFrame = `
  const tex = wum.draw.texture("dot.png");
  const swarm = Array.from({ length: 1000 }, (_, i) => ({ x: i + 1.5, y: 0.5, z: 0.5, vx: 1.5, vy: 2.5, vz: 0.5 }));
  wum.draw.on("world", (): void => {
    for (const p of swarm) {
      p.vy -= 0.1;
      p.x += p.vx * 0.02;
      p.y += p.vy * 0.02;
      p.z += p.vz * 0.02;
    }
    for (let i = 1; i <= 1000; i++) wum.draw.sprite(tex, i + 0.5, 2.5, 3.5, 0.4, 0.5, 1.5, 2.5, 3.5);
  });`;

/** Streaks in front of the camera, in no order of depth, so that all are sorted, expanded and submitted. */
const cloud = (count: number, textures: number): string => `
  const textures = Array.from({ length: ${textures} }, () => wum.draw.texture("dot.png"));
  const spread = (size: number): number => (Math.random() - 0.5) * size;
  const sparks = Array.from({ length: ${count} }, () => [spread(400), spread(400), spread(400)] as const);
  wum.draw.on("world", (): void => {
    const { pos, fwd } = wum.render.camera()!;
    const [x, y, z] = [pos.x + 600 * fwd.x, pos.y + 600 * fwd.y, pos.z + 600 * fwd.z];
    for (let i = 0; i < sparks.length; i++) {
      const at = sparks[i]!;
      wum.draw.sprite(textures[i % ${textures}]!, x + at[0], y + at[1], z + at[2], 1, 4, at[0], at[1], at[2], 0xffd080ff);
    }
  });`;

interface Drawn {
  readonly sprites: number;
  readonly drawCalls: number;
  readonly callbackMs: number;
  readonly paintMs: number;
}

async function withMod(
  script: Record<string, string>,
  sprites: number,
  measure: (game: Game, drawn: Drawn) => number | Promise<number>,
): Promise<number> {
  using mod = scratchMod("timed", { ...script, "dot.png": dot });
  // Mesa then takes and checks each GL call, and rasterises nothing.
  return await withGame({ mods: [mod.dir], scene: "match", fast: true, env: { GALLIUM_NOOP: "1" } }, async (game) => {
    await game.ask(`wait ${2_000_000 / sprites}`);
    const drawn = await game.ask<Drawn>(`draw.stats ${2_000_000 / sprites}`);
    if (drawn.sprites !== sprites) throw new Failure(`The mod drew ${drawn.sprites} sprites, not ${sprites}.`);
    return measure(game, drawn);
  });
}

/** The mod's callback, from the sandbox's entry to its exit. */
const callback = (_game: Game, { callbackMs }: Drawn): number => callbackMs;

function painting(_game: Game, { drawCalls, paintMs }: Drawn): number {
  if (drawCalls === 0) throw new Failure("No sprite reached GL.");
  return paintMs;
}

export const tsMod: Benchmark = {
  unit: "L",
  budget: 0.15,
  measure: () => withMod({ "main.ts": tsFrame }, 1000, callback),
};
export const luaMod: Benchmark = {
  unit: "L",
  budget: 1,
  measure: () => withMod({ "main.lua": luaFrame }, 1000, callback),
};
export const sprites: Benchmark = {
  unit: "L",
  budget: 0.25,
  measure: () => withMod({ "main.ts": cloud(1000, 1) }, 1000, painting),
};

/** 4,000 sprites of three textures mixed in depth, which take about 2,700 draw calls. */
export const spritesWorst: Benchmark = {
  unit: "L",
  measure: () => withMod({ "main.ts": cloud(4000, 3) }, 4000, painting),
};

/** All that Melange does in a frame of `sprites`: also the mod, the stage, the saving of GL's state, and idle work. */
export const spritesFrame: Benchmark = {
  unit: "L",
  measure: () => withMod({ "main.ts": cloud(1000, 1) }, 1000, (game) => timeFrames(game, 200)),
};
