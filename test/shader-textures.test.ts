// Mods' textures and texture tags in GLSL replacements, judged by the pixels that the stand-in presents.
import { execFileSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { root } from "../tools/build/paths.ts";
import { engineLog, gameFolder, startGame } from "./support/game.ts";
import { modFolder } from "./support/mods.ts";
import { picture } from "./support/pictures.ts";

const [red, green, blue, yellow, grey] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 0],
  [128, 128, 128],
];
const patiently = { timeout: 20_000, interval: 10 };
const glsl = (uniforms, colour) => `#version 130\n${uniforms}\nvoid main() { gl_FragColor = vec4(${colour}, 1.0); }\n`;
const table = (tags) => JSON.stringify({ version: 1, digest: "gl-level0-sha256-64", tags });

/** Bands of equal height, from the top down. */
function bands(side, ...colours) {
  const image = new PNG({ width: side, height: side * colours.length });
  const bytes = 4 * side * side;
  for (const [index, rgb] of colours.entries())
    image.data.fill(Uint8Array.of(...rgb, 255), index * bytes, (index + 1) * bytes);
  return PNG.sync.write(image);
}

test("replacements read mods' textures, arrays and the tags of the game's own", async () => {
  const tagged = glsl("uniform vec4 mg_texTag[2];", "mg_texTag[0].xy, mg_texTag[1].w");
  const tags = modFolder(
    "tags",
    {
      "main.lua": "",
      "tags.json": table({}),
      "shaders/Landscape.LandscapeFragmentMain.glsl": tagged,
      "shaders/Landscape.HeightMapFragmentMain.glsl": tagged,
    },
    { graphics: { textureTags: "tags.json" } },
  );
  const paint = modFolder(
    "paint",
    {
      "main.ts": "",
      "two.png": bands(1, red, blue),
      // Large enough to go through the worker.
      "layers.png": bands(320, red, green, yellow),
      "shaders/Water.WaterFragmentMain.glsl": glsl(
        "uniform sampler2D flat2d; uniform sampler2DArray stack;",
        "gl_FragCoord.x < 160.0 ? texture(flat2d, vec2(0.5, 1.45)).rgb : textureLod(stack, vec3(0.5, 0.5, 2), 4.0).rgb",
      ),
    },
    { graphics: { anisotropy: 4 } },
  );
  const game = await startGame(gameFolder({ mods: [tags, paint] }), { fast: true });
  for (const verb of ["display 320 240", "camera -300 500 900 0 60 0", "render.watch"]) await game.ask(verb);
  const run = async (code) =>
    expect(await game.ask(`ts.eval ${JSON.stringify({ mod: "paint", code })}`)).toMatchObject({ ok: true });
  /** Those of these colours that fill a part of the picture. */
  async function seen() {
    await game.ask("wait 2");
    const { data } = await picture(game);
    return [red, green, blue, yellow, grey].filter((colour) => {
      let count = 0;
      for (let at = 0; at < data.length; at += 4)
        count += Number(colour.every((level, index) => data[at + index] === level));
      return count > 500;
    });
  }
  const sees = (...colours) => expect.poll(seen, patiently).toEqual(colours);
  const set = (sampler, texture) => run(`wum.shaders.setTexture("water.cg", "Water*", "${sampler}", ${texture})`);
  const problems = async () => (await game.ask("shaders.errors")).flatMap(({ current, text }) => (current ? text : []));

  await sees(grey);
  expect(await problems()).toEqual([]);
  await set("flat2d", 'wum.draw.texture("two.png", { wrap: "repeat", filter: "nearest" })');
  await sees(red, grey);
  await set("flat2d", 'wum.draw.texture("two.png", {})');
  await set("stack", 'wum.draw.texture("layers.png", { layers: 3 })');
  await sees(blue, yellow);
  // A new context has none of them.
  await game.ask("display 320 240");
  await sees(blue, yellow);
  await set("stack", 'wum.draw.texture("two.png")');
  await sees(blue, grey);
  expect(await problems()).toEqual(["stack stays grey: it needs two.png loaded with layers"]);
  await game.ask("thumper.reload paint");
  await sees(grey);

  // An author dumps a texture, takes its digest and tags it.
  await game.ask("gltrace.texdump 1 ground");
  await game.ask("scene match");
  await game.ask("wait 2");
  const dumped = () => game.ask("gltrace.texdump 0");
  await expect.poll(dumped, patiently).toMatchObject({ written: 1 });
  const folder = join(game.folder.documents, "Melange", "textures");
  const file = readdirSync(folder, { recursive: true }).find((name) => name.endsWith(".png"));
  const xomtool = join(root, "packages", "cli", "bin", "xomtool.js");
  const ground = execFileSync(process.execPath, [xomtool, "digest", join(folder, file)]).toString("latin1", 0, 16);
  const { textures } = await game.ask("tags.stats");
  const sand = textures.find(({ image }) => image.endsWith("Sand.tga")).digest;
  expect(textures).toContainEqual(
    expect.objectContaining({ digest: ground, image: "Themes/Island/Ground.tga", width: 64 }),
  );
  writeFileSync(join(tags, "tags.json"), table({ [ground]: [0, 1], [sand]: [0, 0, 0, 0, 0, 0, 0, 1] }));
  await sees(green, blue, grey);
  expect((await game.ask("tags.stats")).draws.tagged).toBeGreaterThan(0);
  writeFileSync(join(tags, "tags.json"), "{");
  await expect.poll(problems, patiently).toEqual([expect.stringMatching(/not JSON/)]);
  await sees(green, blue, grey);

  // Switched on again, it has seen no upload and reads the textures back.
  writeFileSync(join(tags, "tags.json"), table({ [ground]: [1] }));
  await game.ask("thumper.enable tags 0");
  await expect.poll(() => game.ask("tags.stats"), patiently).toMatchObject({ tables: {}, textures: [] });
  await game.ask("thumper.enable tags 1");
  await sees(red, grey);
  expect(await game.ask("tags.stats")).toMatchObject({ tables: { tags: 1 }, hashed: 0, readBack: 2 });

  // A new scene has new textures under the old names.
  await game.ask("scene menu");
  await sees(red, grey);
  expect(await game.ask("render.watch")).toMatchObject({ errors: 0, changes: 0 });
  await game.quit();
  expect(engineLog(game.folder)).not.toMatch(/Cg error|GL error/);
});
