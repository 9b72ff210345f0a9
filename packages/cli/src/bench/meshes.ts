import { Failure } from "../failure.ts";
import { type Benchmark, withGame } from "./benchmark.ts";
import { scratchMod } from "./scratch-mod.ts";

interface Load {
  readonly calls: number;
  /** Vertices along each side of a square grid. */
  readonly side: number;
  readonly kept: boolean;
}

function luaMod({ calls, side, kept }: Load): string {
  return `local verts, idx = {}, {}
    for i = 0, ${side * side - 1} do
      table.move({i % ${side} + 0.5, 0.5, i // ${side} + 0.5, 0, 1, 0, 0.5, 0.5}, 1, 8, 8 * i + 1, verts)
      if i % ${side} > 0 and i >= ${side} then table.move({i + 1, i + 1 - ${side}, i, i, i + 1 - ${side}, i - ${side}}, 1, 6, #idx + 1, idx) end
    end
    local mesh, look = wum.draw.newMesh(verts, idx), {ambient = 0.5, cull = false}
    wum.draw.on("world", function()
      for i = 1, ${calls} do
        local model = {pos = {i, 50, 0}, yaw = i}
        wum.draw.mesh(${kept ? "mesh, nil, model, 0xe8c890ff, look" : "verts, idx, nil, model, look"})
      end
    end)`;
}

function tsMod({ calls, side, kept }: Load): string {
  return `const grid = Array.from({ length: ${side * side} }, (_, i) => i);
    const verts = Float32Array.from(grid.flatMap((i) => [(i % ${side}) + 0.5, 0.5, Math.floor(i / ${side}) + 0.5, 0, 1, 0, 0.5, 0.5]));
    const idx = Uint16Array.from(grid.flatMap((i) => (i % ${side} > 0 && i >= ${side} ? [i + 1, i + 1 - ${side}, i, i, i + 1 - ${side}, i - ${side}] : [])));
    const [mesh, look] = [wum.draw.newMesh(verts, idx), { ambient: 0.5, cull: false }];
    wum.draw.on("world", (): void => {
      for (let i = 1; i <= ${calls}; i++) {
        const model = { pos: [i, 50, 0], yaw: i };
        wum.draw.mesh(${kept ? "mesh, null, model, 0xe8c890ff, look" : "verts, idx, null, model, look"});
      }
    });`;
}

const frames = 1000;

/** The mod's callback and the GL calls for what it drew, the driver's checks included. */
function timed(file: string, source: (load: Load) => string, load: Load): Benchmark {
  return {
    unit: "L",
    async measure(): Promise<number> {
      using mod = scratchMod("timed", { [file]: source(load) });
      return await withGame(
        { mods: [mod.dir], scene: "match", fast: true, env: { GALLIUM_NOOP: "1" } },
        async (game) => {
          await game.ask(`wait ${frames}`);
          const drawn = await game.ask<{ meshes: number; callbackMs: number; paintMs: number }>(
            `draw.stats ${frames / 2}`,
          );
          if (drawn.meshes !== load.calls) throw new Failure(`The mod drew ${drawn.meshes} meshes, not ${load.calls}.`);
          return drawn.callbackMs + drawn.paintMs;
        },
      );
    },
  };
}

/** Kept meshes of 484 vertices, 20 as in Sandtide and 200; and one mesh of 484 or 4,900 that is sent each frame. */
const loads: Record<string, Load> = {
  "": { calls: 20, side: 22, kept: true },
  "-many": { calls: 200, side: 22, kept: true },
  "-lists": { calls: 1, side: 22, kept: false },
  "-lists-large": { calls: 1, side: 70, kept: false },
};

export const meshBenchmarks: [string, Benchmark][] = Object.entries(loads).flatMap(([suffix, load]) => [
  [`meshes-lua${suffix}`, timed("main.lua", luaMod, load)],
  [`meshes-ts${suffix}`, timed("main.ts", tsMod, load)],
]);
