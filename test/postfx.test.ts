import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../tools/build/paths.ts";
import { broken, cards, effect, shader, working } from "./postfx/effects.ts";
import { gameFolder, startGame } from "./support/game.ts";
import { modFolder } from "./support/mods.ts";
import { difference, picture } from "./support/pictures.ts";
import { Player } from "./support/player.ts";

const noScript = { entry: {} };
const patiently = { timeout: 20_000 };
const near = (colour) => colour.map((level) => expect.toSatisfy((seen) => Math.abs(seen - level) <= 1, `${level}`));

/** A small window, which makes shaders cheap in software. GL's state is watched until `untouched` is called. */
async function start(options, launch = {}, size = "480 270") {
  const game = await startGame(gameFolder(options), { fast: true, ...launch });
  await game.ask(`display ${size}`);
  await game.ask("render.watch");
  return {
    game,
    // Beside the menu's text.
    colour: () => game.ask<number[]>("pixel 20 130"),
    rows: async () => Object.fromEntries((await game.ask("postfx.list")).map((row) => [row.id, row])),
    async enable(on, ...ids) {
      for (const id of ids) expect(await game.ask(`postfx.enable ${id} ${on}`)).toMatchObject({ error: "", notes: [] });
    },
    async untouched() {
      const watched = await game.ask("render.watch");
      expect(watched).toMatchObject({ errors: 0, changes: 0 });
      expect(watched.checks).toBeGreaterThan(0);
    },
  };
}

test("effects run in order with all their inputs, through supersampling, a new display and the second context", async () => {
  const mods = [modFolder("fx", working, noScript)];
  const { game, colour, rows, enable, untouched } = await start({ mods }, { args: ["/DISABLEHARDWAREAA"] });
  expect((await game.ask("render.state")).foreignSlots, "nothing is on, so nothing is patched").toBe(0);
  const plain = await picture(game);
  await enable(1, "fx/fill", "fx/halve", "fx/lift");
  expect(await colour()).toEqual(near([153, 102, 51]));
  await game.ask("postfx.order fx/lift 5");
  expect(await colour()).toEqual(near([128, 77, 26]));
  const { data } = await picture(game);
  expect(data.includes(Buffer.of(255, 255, 255, 255)), "the HUD is left alone").toBe(true);
  await enable(1, "fx/last");
  expect(await colour()).toEqual(near([26, 77, 128]));
  await expect.poll(async () => (await rows())["fx/halve"].gpuMs, patiently).toBeTypeOf("number");
  await enable(0, "fx/last");

  await game.ask("postfx.compare 1");
  expect([await game.ask("pixel 239 268"), await game.ask("pixel 240 268")]).toEqual([
    plain.at(239, 268),
    near([128, 77, 26]),
  ]);
  await game.ask("postfx.compare 0");
  await game.ask("postfx.bypass 1");
  expect(difference(plain, await picture(game))).toBe(0);
  await game.ask("postfx.bypass 0");

  await enable(0, "fx/halve", "fx/lift");
  await enable(1, "fx/probe");
  const ask = async (question) => (await game.ask(`postfx.param fx/probe ask ${question}`)) && colour();
  const answers = [
    [204, 102, 0],
    [120, 68, 0],
    [255, 255, 255],
    [255, 255, 0],
    [102, 0, 255],
    [48, 27, 1],
    [255, 255, 255],
    [255, 255, 255],
    [255, 255, 0],
    [51, 153, 255],
  ];
  for (const [question, answer] of answers.entries()) expect(await ask(question), `${question}`).toEqual(near(answer));

  await game.ask("render.next-aa");
  expect(await ask(5)).toEqual([48, 54, 2]);
  expect(await ask(8)).toEqual([255, 255, 0]);
  expect(await game.ask("render.second-context 3")).toEqual({ errors: 0 });
  expect(await ask(9)).toEqual(near([51, 153, 255]));
  await game.ask("display 400 300");
  await game.ask("postfx.param fx/probe ask 5");
  await expect.poll(colour, patiently).toEqual([40, 60, 2]);
  await untouched();

  await game.quit();
  const saved = readFileSync(join(game.folder.path, "Melange.ini"), "utf8");
  expect(saved).toContain("Stack=fx/fill::1,fx/halve::0,fx/lift:5:0,fx/last::0,fx/probe::1");
  expect(saved).toContain("fx/probe.ask=5");
});

test("under hardware anti-aliasing, colour and depth are resolved, and saved choices apply from the start", async () => {
  const settings = { "MiragePostFX.Stack": "fx/probe::1" };
  const { game, colour, untouched } = await start(
    { mods: [modFolder("fx", working, noScript)], settings },
    { args: ["/SSAA:4"] },
  );
  expect(await game.ask("render.state")).toMatchObject({ multisampled: true });
  await game.ask("postfx.param fx/probe ask 8");
  await expect.poll(colour, patiently).toEqual([255, 255, 0]);
  await game.ask("postfx.param fx/probe ask 9");
  await game.ask("postfx.compare 1");
  const split = await picture(game);
  await game.ask("postfx.bypass 1");
  const plain = await picture(game);
  expect(split.at(20, 130)).toEqual(plain.at(20, 130));
  expect(split.at(470, 268)).toEqual(near(plain.at(470, 268).map((level) => 255 - level)));
  await untouched();
});

test("a broken effect fails alone with its file and line, and saving a file brings it back", async () => {
  const script = `for _, name in ipairs { "fill", "halve" } do wum.postfx.enable("fx/" .. name, true) end
    wum.events.on("melange.frame", function() wum.postfx.setTransient("fx/fill", "colour", 0, 1, 0.4) end)`;
  const dir = modFolder("fx", { "main.lua": script, ...working, ...broken });
  const { game, colour, rows, untouched } = await start({ mods: [dir] }, { noWorld: true }, "800 600");
  await expect.poll(colour, patiently).toEqual(near([0, 128, 51]));
  await expect.poll(async () => (await rows())["fx/nothing"].failed, patiently).toBe(true);
  const problems = {
    "fx/syntax": /^lib\.glsl\(3\): error: `y' undeclared/,
    "fx/ini": /^effect\.ini\(3\): "colour" is not a key/,
    "fx/loop": /^b\.glsl\(3\): the includes form a loop: main.frag > a.glsl > b.glsl > a.glsl/,
    "fx/png": /^effect\.ini\(4\): lut\.png is damaged/,
    "fx/sampler": /^main\.frag\(2\): mg_depth is sampled, but is not among/,
    "fx/silent": /^main\.frag\(2\): it draws nothing/,
    "fx/nothing": /^main\.frag\(4\): it compiles, but has drawn nothing/,
  };
  const listed = await rows();
  expect(
    Object.keys(listed)
      .filter((id) => listed[id].failed)
      .sort(),
  ).toEqual(Object.keys(problems).sort());
  for (const [id, problem] of Object.entries(problems)) {
    expect(listed[id].error).toMatch(problem);
    expect(await game.ask(`log.find The effect ${id} failed`)).toEqual([expect.stringContaining(listed[id].error)]);
  }
  expect(await colour()).toEqual(near([0, 128, 51]));

  writeFileSync(join(dir, "postfx/nothing/main.frag"), shader("gl_FragColor = scene.gbra;"));
  await expect.poll(colour, patiently).toEqual(near([128, 51, 0]));
  writeFileSync(join(dir, "postfx/syntax/lib.glsl"), "float half_of(float x) { return x; }");
  await expect.poll(async () => (await rows())["fx/syntax"].state, patiently).toBe("running");
  rmSync(join(dir, "postfx/nothing"), { recursive: true });
  await expect.poll(colour, patiently).toEqual(near([0, 128, 51]));

  const player = new Player(game);
  await player.press("Ctrl+Shift+F8");
  await expect.poll(colour, patiently).not.toEqual(near([0, 128, 51]));
  await player.press("Ctrl+Shift+F8");
  await expect.poll(colour, patiently).toEqual(near([0, 128, 51]));
  await game.ask("overlay.show");
  await player.choose("View", "Mirage", "Post-FX");
  expect(await player.read()).toContain("b.glsl(3): the includes form a loop");
  await player.click("Split compare");
  const { box } = await player.find("Split compare");
  expect((await game.ask(`pixel ${box[0] + 3} ${box[1] + 6}`))[0], "a tick shows under the pointer").toBeGreaterThan(
    200,
  );
  expect([await game.ask("pixel 2 598"), await game.ask("pixel 797 598")]).toEqual([
    expect.not.arrayContaining([128]),
    near([0, 128, 51]),
  ]);
  await untouched();
});

test("a TypeScript pass draws in its place in the order, and cannot leave GL changed", async () => {
  const documented = /```ts\n(.*?)```/s.exec(readFileSync(join(root, "docs/postfx.md"), "utf8"))[1];
  const clumsy = `${documented}
    addPass({ name: "clumsy", order: 30 }, ({ gl }) => {
      gl("glEnable", 0x0be2);
      gl("glBlendFunc", 0, 0);
      gl("glColorMask", 0, 0, 0, 0);
      gl("glEnable", 12345);
      gl("glBegin", 4);
      throw new Error("oops");
    });`;
  const dir = modFolder("code", { "main.ts": clumsy }, { permissions: { unsafe: true } });
  const settings = { "Thumper.AutoGrantDeepDesert": 1, "Sandbox.HotReload": 0 };
  const { game, colour, rows, enable, untouched } = await start(
    { mods: [dir, modFolder("fx", working, noScript)], settings },
    { noWorld: true },
  );
  await enable(1, "fx/fill", "fx/halve");
  await game.ask("postfx.order code/negative 5");
  expect(await colour()).toEqual(near([26, 77, 128]));
  expect((await rows())["code/clumsy"]).toMatchObject({
    error: "its function keeps failing: oops",
    notes: ["Its function causes GL error 0x500."],
  });

  writeFileSync(join(dir, "main.ts"), `${documented.replace("1.0 -", "")} throw new Error("a failed reload");`);
  await game.send("thumper.reload code");
  await game.ask("wait 4");
  expect(await colour()).toEqual(near([26, 77, 128]));
  await game.ask("thumper.enable code 0");
  await expect.poll(colour, patiently).toEqual(near([102, 51, 0]));

  await game.ask("display.fullscreen 1");
  await expect.poll(async () => (await game.ask("render.state")).scene, patiently).toEqual([1920, 1080]);
  expect(await game.ask("pixel 1915 1075")).toEqual(near([102, 51, 0]));
  await untouched();
});

test("a format that the GPU lacks, and a target that the address space cannot hold, fall back and say so", async () => {
  const ini = "[effect]\n[pass.huge]\nshader=main.frag\nscale=4\nformat=rgba16f\n[pass.main]\nshader=copy.frag";
  const copy =
    "uniform sampler2D mg_prev; varying vec2 mg_uv; void main() { gl_FragColor = texture2D(mg_prev, mg_uv); }";
  const files = effect("big", "", shader("gl_FragColor = vec4(0.2, 0.4, 0.6, 1.0);"), {
    "effect.ini": ini,
    "copy.frag": copy,
  });
  const env = { MESA_GL_VERSION_OVERRIDE: "2.1", MESA_EXTENSION_OVERRIDE: "-GL_ARB_texture_float" };
  const { game, colour, rows, untouched } = await start(
    { mods: [modFolder("fx", files, noScript)] },
    { noWorld: true, env },
    "1280 720",
  );
  await game.ask("postfx.reload fx/big");
  await game.ask("fragment 32");
  await game.ask("postfx.enable fx/big 1");
  expect(await colour()).toEqual([51, 102, 153]);
  expect((await rows())["fx/big"].notes).toEqual([
    "The pass huge uses rgba8, because this GPU cannot draw to rgba16f.",
    expect.stringMatching(/^The pass huge runs at \d+x\d+, because 5120x2880 does not fit in the game's memory/),
  ]);
  await untouched();
});

test("each sample does what it is for", async () => {
  const mods = [join(root, "mods/mirage-samples"), modFolder("fx", cards, noScript)];
  const { game, rows, enable, untouched } = await start({ mods }, { args: ["/DISABLEHARDWAREAA"] });
  expect(Object.values(await rows()).filter(({ enabled }) => enabled)).toEqual([]);
  async function beforeAndAfter(name, card) {
    if (card !== undefined) await game.ask(`postfx.param fx/card which ${card}`);
    const before = await picture(game);
    await enable(1, `mirage-samples/${name}`);
    const after = await picture(game);
    await enable(0, `mirage-samples/${name}`);
    return [before, after];
  }

  const [open, occluded] = await beforeAndAfter("ssao");
  const changes = [...open.data].map((level, index) => occluded.data[index] - level);
  expect(changes.filter((change) => change > 1)).toEqual([]);
  expect(changes.filter((change) => change < -15).length).toBeGreaterThan(300);
  expect(changes.filter((change) => change < -15).length, "only in creases").toBeLessThan(changes.length / 10);
  expect(occluded.at(5, 5), "the sky").toEqual(open.at(5, 5));

  await enable(1, "fx/card");
  await game.ask("postfx.param fx/card which 1");
  const ideal = await picture(game);
  const [jagged, smooth] = await beforeAndAfter("smaa", 0);
  const error = ({ at }) => {
    let sum = 0;
    for (let x = 150; x < 240; x++) {
      for (let y = 90; y < 185; y++) sum += (at(x, y)[0] - ideal.at(x, y)[0]) ** 2;
    }
    return sum;
  };
  expect(error(smooth)).toBeLessThan(0.35 * error(jagged));

  const swing = ({ at }) => Math.max(...Array.from({ length: 40 }, (_, x) => Math.abs(at(10 + x, 130)[0] - 128)));
  const [soft, sharp] = await beforeAndAfter("sharpen", 2);
  expect(swing(sharp)).toBeGreaterThan(1.3 * swing(soft));

  const [spot, glowing] = await beforeAndAfter("bloom", 3);
  const glow = [220, 205, 10].map((x) => glowing.at(x, 135)[0] - spot.at(x, 135)[0]);
  expect(glow).toEqual([
    expect.toSatisfy((level) => level > 30),
    expect.toSatisfy((level) => level > 3 && level < glow[0]),
    0,
  ]);

  const [ramp, mapped] = await beforeAndAfter("tonemap", 4);
  const [shadow, highlight] = [mapped.at(70, 130), mapped.at(340, 130)];
  expect([mapped.at(0, 130), mapped.at(479, 130)]).toEqual([near([0, 0, 0]), near([255, 255, 255])]);
  expect(shadow[1]).toBeLessThan(ramp.at(70, 130)[1]);
  expect(highlight[1]).toBeGreaterThan(ramp.at(340, 130)[1]);
  expect(
    [shadow[2] - shadow[0], highlight[0] - highlight[2]].every((tint) => tint > 5),
    "cool and warm",
  ).toBe(true);

  await enable(0, "fx/card");
  await enable(1, ...["ssao", "bloom", "tonemap", "smaa", "sharpen"].map((name) => `mirage-samples/${name}`));
  const styled = await picture(game);
  await game.ask("render.next-aa");
  expect(await game.ask("render.next-aa")).toMatchObject({ scene: [960, 540] });
  const supersampled = await picture(game);
  expect(difference(styled, supersampled), "the look holds").toBeLessThan(0.5 * difference(open, supersampled));
  await untouched();
});
