import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../failure.ts";
import type { Game } from "../game/game.ts";
import { type Benchmark, median, withGame } from "./benchmark.ts";
import { timeFrames } from "./frames.ts";
import { scratchMod } from "./scratch-mod.ts";

const count = (length: number): number[] => Array.from({ length }, (_, index) => index);
const effects = count(5);
const params = count(30).map((index) => `slot${index}`);

/** Five passes, which between them use 30 vec4 parameters, the depth and the camera. */
function effectFiles(effect: number): [string, string][] {
  const passes = count(5).map((pass) => {
    const own = params.slice(6 * pass, 6 * pass + 6).map((name) => `p_${name}`);
    const shader = `uniform sampler2D mg_scene, mg_prev, mg_depth; uniform mat4 mg_invProj; uniform float mg_time;
      uniform vec4 mg_resolution, ${own.join(", ")}; varying vec2 mg_uv;
      void main() {
        gl_FragColor = texture2D(mg_scene, mg_uv) + texture2D(mg_prev, mg_uv + mg_resolution.zw) * mg_time
          + mg_invProj * texture2D(mg_depth, mg_uv) + ${own.join(" * ")} * ${effect}.5;
      }`;
    const section = `[pass.p${pass}]\nshader=${pass}.frag\nscale=0.5\nformat=rgba16f\ninputs=scene,prev,depth\n`;
    return { shader, section };
  });
  const sections = params.map((name) => `[param.${name}]\ntype=color\ndefault=0,0,0,0\n`);
  const ini = ["[effect]\n", ...sections, ...passes.map(({ section }) => section)].join("");
  const shaders = passes.map(({ shader }, pass): [string, string] => [`postfx/e${effect}/${pass}.frag`, shader]);
  return [[`postfx/e${effect}/effect.ini`, ini], ...shaders];
}

/** Each frame it calls `setter` as often as the setting `calls` says, round all 150 parameters, with new values. */
const scripts = {
  "main.lua": (setter: string): string => `
    local set, ids, names, calls, turn = wum.postfx.${setter}, {}, {}, 0, 0
    for i = 0, 999 do ids[i + 1], names[i + 1] = "timed/e" .. i // 30 % 5, "slot" .. i % 30 end
    wum.events.on("melange.frame", function()
      local x = turn + 0.5
      turn, calls = turn + 1, wum.postfx.getParam("timed/dial", "calls")
      for i = 1, calls do set(ids[i], names[i], x, i, 2.5, 3.5) end
    end)`,
  "main.ts": (setter: string): string => `
    const ids = Array.from({ length: 1000 }, (_, i) => "timed/e" + (Math.floor(i / 30) % 5));
    const names = ids.map((_, i) => "slot" + (i % 30));
    wum.events.on("melange.frame", ({ frame }) => {
      const [calls] = wum.postfx.getParam("timed/dial", "calls")!;
      for (let i = 0; i < calls!; i++) wum.postfx.${setter}(ids[i]!, names[i]!, frame + 0.5, i, 2.5, 3.5);
    });`,
};

const dial = {
  "postfx/dial/effect.ini": "[effect]\n[param.calls]\n[pass.a]\nshader=a.frag",
  "postfx/dial/a.frag": "void main() { gl_FragColor = vec4(1.0); }",
};

interface Row {
  readonly state: string;
  readonly params: Record<string, number[]>;
}

async function withStack(
  entry: keyof typeof scripts,
  setter: string,
  body: (game: Game) => Promise<number>,
  fast = true,
): Promise<number> {
  const files = { [entry]: scripts[entry](setter), ...dial, ...Object.fromEntries(effects.flatMap(effectFiles)) };
  using mod = scratchMod("timed", files);
  // Mesa then takes and checks each GL call, and rasterises nothing.
  return await withGame({ mods: [mod.dir], scene: "match", fast, env: { GALLIUM_NOOP: "1" } }, async (game) => {
    await game.ask("wait 100");
    return body(game);
  });
}

async function setCalls(game: Game, calls: number): Promise<void> {
  await game.ask(`postfx.param timed/dial calls ${calls}`);
  const { params } = await game.ask<Row>("postfx.enable timed/e4 0");
  if (params.slot29?.[3] !== 3.5) throw new Failure("The calls of the benchmark's mod did not succeed.");
}

/** What 1,000 calls, and the mod's loop round them, add to a frame. */
const timeCalls = (entry: keyof typeof scripts): Promise<number> =>
  withStack(entry, "setTransient", async (game) => {
    const idle = await timeFrames(game, 200);
    await setCalls(game, 1000);
    return (await timeFrames(game, 200)) - idle;
  });

export const postFxParams: Benchmark = { unit: "L", budget: 1, measure: () => timeCalls("main.lua") };
export const postFxParamsTs: Benchmark = { unit: "L", measure: () => timeCalls("main.ts") };

/** What the running stack adds to a frame in which all 150 parameters change, the saving of GL's state included. */
export const postFxStack: Benchmark = {
  unit: "L",
  budget: 1.5,
  measure: () =>
    withStack("main.ts", "setTransient", async (game) => {
      await setCalls(game, 150);
      const off = await timeFrames(game, 200);
      for (const effect of effects) await game.ask(`postfx.enable timed/e${effect} 1`);
      const on = await timeFrames(game, 200);
      const running = (await game.ask<Row[]>("postfx.list")).filter(({ state }) => state === "running");
      if (running.length !== effects.length) throw new Failure("The benchmark's effects are not all running.");
      return on - off;
    }),
};

/** The longest frame, at the game's pace, while Lua saves 150 parameters anew in every frame. */
export const postFxSave: Benchmark = {
  unit: "ms",
  measure: () =>
    withStack(
      "main.lua",
      "setParam",
      async (game) => {
        await setCalls(game, 150);
        const worst: number[] = [];
        while (worst.length < 5) worst.push(await game.ask<number>("bench.stall wait 80"));
        if (!readFileSync(join(game.folder.path, "Melange.ini"), "utf8").includes("timed/e4.slot29=")) {
          throw new Failure("The benchmark's parameters were not saved.");
        }
        return median(worst);
      },
      false,
    ),
};

/** The longest frame as a script's effect of five passes is switched on for the first time. */
export const postFxFirstUse: Benchmark = {
  unit: "ms",
  measure: () =>
    withStack("main.lua", "setTransient", (game) => game.ask<number>("bench.stall postfx.enable timed/e0 1")),
};
