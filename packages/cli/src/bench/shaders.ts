import { Failure } from "../failure.ts";
import { type Benchmark, median, withGame } from "./benchmark.ts";
import { scratchMod } from "./scratch-mod.ts";

const id = "feed";
const rounds = 7;
const samplesPerRound = 40;
const sliders = Array.from({ length: 36 }, (_, index) => `slider${index}`);

const land = "uniform vec3 shadowSize, globalDiffuse, globalAmbient, globalSpecular, globalFresnel; uniform mat4 view;";
const landSum = "shadowSize + globalDiffuse + globalAmbient + globalSpecular + globalFresnel + view[1].xyz";
const model = "uniform vec3 lightDiffuseCol, lightAmbientCol, lightSpecularCol; uniform mat4 materialMatrix, view;";
const modelSum = "lightDiffuseCol + lightAmbientCol + lightSpecularCol + (materialMatrix * view[1]).xyz";
const water = "uniform vec3 globalLightDir, globalDiffuse; uniform mat4 combinedWaterParams, mg_view, mg_proj;";
const waterSum = "globalLightDir + globalDiffuse + (combinedWaterParams * mg_view * mg_proj[0]).xyz";

/** Every program that draws the world, each with about as many uniforms as Sunstone's largest. */
const replacements = {
  "Landscape.cg LandscapeFragmentMain": [land, landSum],
  "Landscape.cg HeightMapFragmentMain": [land, landSum],
  "FixedFunction.cg FFFragmentMainLitCol": [model, modelSum],
  "FixedFunction.cg FFFragmentMainTexLitCol": [model, modelSum],
  "Water.cg WaterFragmentMain": [water, waterSum],
};

const files = {
  "main.lua": "",
  "shaders/params.ini": `[*:*]\n${sliders.map((name) => `${name}=float,0.01`).join("\n")}`,
  ...Object.fromEntries(
    Object.entries(replacements).map(([program, [uniforms, sum]]) => [
      `shaders/${program.replace(" ", ".")}.glsl`,
      `#version 120\n${uniforms} uniform float ${sliders.join(", ")};\n` +
        `void main() { gl_FragColor = vec4(${sum}, ${sliders.join(" + ")}); }`,
    ]),
  ),
};

/** What replacements add to that many draws, the driver's time included. The mod is switched on and off in turn. */
async function timeFeed(draws: number): Promise<number> {
  using mod = scratchMod(id, files);
  // Mesa then takes and checks each GL call, and rasterises nothing.
  return await withGame({ mods: [mod.dir], fast: true, env: { GALLIUM_NOOP: "1" } }, async (game) => {
    async function time(on: boolean): Promise<number> {
      await game.ask(`thumper.enable ${id} ${Number(on)}`);
      await game.ask("wait 2");
      const samples: number[] = [];
      while (samples.length < samplesPerRound) samples.push(await game.ask<number>(`render.draws ${draws}`));
      const programs = await game.ask<{ glsl?: { drawn: boolean } }[]>("shaders.list");
      const drawn = programs.filter(({ glsl }) => glsl?.drawn).length;
      if (drawn !== (on ? Object.keys(replacements).length : 0)) throw new Failure(`${drawn} replacements were drawn.`);
      // The difference is small beside what other processes add to either side.
      return Math.min(...samples);
    }
    const [without, added]: [number[], number[]] = [[], []];
    while (added.length < rounds) {
      without.push(await time(false));
      added.push((await time(true)) - (without.at(-1) as number));
    }
    console.error(`  ${draws} draws take ${median(without).toPrecision(3)} ms with no shader mod.`);
    return median(added);
  });
}

export const glslFeed: Benchmark = { unit: "ms", budget: 0.08, measure: () => timeFeed(500) };
export const glslFeedLarge: Benchmark = { unit: "ms", measure: () => timeFeed(5000) };
