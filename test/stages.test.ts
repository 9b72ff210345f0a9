// The five stages and drawing in the world, on the shipped binaries, judged by the pixels that the stand-in presents.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { type Game, type GameFolderOptions, gameFolder, readMelangeLog, startGame } from "./support/game.ts";
import { modFolder } from "./support/mods.ts";
import { difference, type Picture, picture } from "./support/pictures.ts";

const patience = { timeout: 60_000 };
const [red, green, blue, magenta] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 0, 255],
];
const near = (rgb: number[]) => rgb.map((level) => expect.closeTo(level, -0.7));

function png(width: number, height: number, texel: (x: number, y: number) => number[]) {
  const image = new PNG({ width, height });
  for (let at = 0; at < width * height; at++) image.data.set(texel(at % width, Math.floor(at / width)), 4 * at);
  return PNG.sync.write(image);
}

const probe = () =>
  modFolder("probe", {
    "main.lua": readFileSync(join(import.meta.dirname, "drawing", "probe.lua")),
    "white.png": png(1, 1, () => [255, 255, 255, 255]),
    "half.png": png(1, 1, () => [100, 0, 0, 128]),
    "corners.png": png(8, 8, (x, y) => [...(y >= 4 ? blue : x < 4 ? red : green), 255]),
    "checks.png": png(64, 64, (x, y) => [255 * ((x + y) % 2), 0, 0, 255]),
    // Too large for the game's thread, and for one frame's upload.
    "large.png": png(1024, 1024, (_, y) => [...(y < 512 ? green : blue), 255]),
  });

async function frame(game: Game) {
  await game.ask("wait 2");
  return picture(game);
}

const untilLoaded = (game: Game) => expect.poll(() => game.ask("pixel 730 85"), patience).toEqual(blue);

/** Where the probe's marks are, and what each shows. */
function expectMarks({ at }: Picture) {
  expect([at(50, 50), at(90, 50), at(130, 50)], "world, under worldLate, under hud").toEqual([red, green, blue]);
  expect([at(230, 50), at(290, 50), at(350, 50)], "alpha, premul and additive on grey").toEqual([
    near([100, 50, 50]),
    near([150, 50, 50]),
    near([150, 100, 100]),
  ]);
  expect([at(410, 50), at(470, 50)], "the nearer sprite, and a sprite over a later quad").toEqual([green, green]);
  expect([at(520, 40), at(540, 40), at(530, 62)], "an upright sprite").toEqual([red, green, blue]);
  expect(at(590, 50), "a small sprite's mips").toEqual(near([128, 0, 0]));
  expect([at(645, 25), at(675, 25), at(660, 55)], "an upright image").toEqual([red, green, blue]);
  expect([at(730, 25), at(730, 85)], "a large image").toEqual([green, blue]);
  for (const x of [900, 950, 1000]) {
    expect(at(x, 20), `far off at ${x}, against the sky`).toEqual(magenta);
    expect(at(x, 600), `far off at ${x}, behind the land`).not.toEqual(magenta);
  }
  expect([at(100, 146), at(100, 153)], "a line 8 pixels wide").toEqual([green, green]);
  expect([at(100, 144), at(100, 155)], "and no wider").not.toContainEqual(green);
  const count = (top: number) =>
    Array.from({ length: 3600 }, (_, index) => at(1070 + (index % 60), top + Math.floor(index / 60))).filter(
      (rgb) => `${rgb}` === `${magenta}`,
    ).length;
  expect([count(0) > 100, count(560)], "text against the sky, and behind the land").toEqual([true, 0]);
}

/** The HUD's text, lines and one-to-one image, on black. */
const hudPanel = ({ data, width }: Picture) =>
  Array.from({ length: 100 }, (_, row) => [...data.subarray(4 * width * (200 + row)).subarray(0, 4 * 400)]).flat();
const worstGap = (a: number[], b: number[]) =>
  a.reduce((worst, level, at) => Math.max(worst, Math.abs(level - b[at]!)), 0);

async function expectGlUntouched(game: Game) {
  const watch = await game.ask<{ checks: number }>("render.watch");
  expect(watch).toMatchObject({ errors: 0, changes: 0 });
  expect(watch.checks).toBeGreaterThan(10);
}

async function start(options: GameFolderOptions, args: string[] = []) {
  const game = await startGame(gameFolder(options), { args, fast: true });
  await game.ask("render.watch");
  return game;
}

test("stages draw in order, against the scene's depth, in any context, and leave no trace", async () => {
  const vanilla = await start({ vanilla: true });
  const plain = await frame(vanilla);
  await vanilla.quit();

  const game = await start({ mods: [probe()] });
  await untilLoaded(game);
  const first = await frame(game);
  expectMarks(first);
  expect(await game.ask("draw.stats")).toMatchObject({
    textures: 5,
    sprites: 9,
    stages: ["World", "WorldLate", "PostWorld", "Hud"],
  });
  const timed = expect.any(Number);
  expect(await game.ask("gltrace.gpu")).toEqual({
    Swap: timed,
    World: timed,
    WorldLate: timed,
    PostWorld: null,
    Hud: timed,
    Final: null,
  });
  expect(await game.ask("log.find wum.render:")).toEqual(["wum.render: 1280x720, the centre at 640, 360, timed true"]);

  await game.ask("overlay.open mirage.draw");
  await expect
    .poll(async () => JSON.stringify(await game.ask("overlay.widgets")), patience)
    .toMatch(/"probe".*World: \d/);
  await game.ask("overlay.hide");

  expect(await game.ask("render.second-context 40")).toEqual({ errors: 0 });
  expect(difference(await frame(game), first)).toBe(0);
  await game.ask("display 1280 720");
  await untilLoaded(game);
  expect(difference(await frame(game), first)).toBe(0);

  await game.ask("thumper.enable probe 0");
  await expect.poll(() => game.ask("render.state"), patience).toMatchObject({ foreignSlots: 0 });
  expect(difference(await frame(game), plain)).toBe(0);
  await expectGlUntouched(game);
  expect(await game.quit()).toBe(0);
  expect(readMelangeLog(game.folder)).not.toMatch(/\b(warn|error)\b/i);
});

test.each([
  ["hardware", [], [[1280, 720]]],
  [
    "true",
    ["/DISABLEHARDWAREAA"],
    [
      [1280, 1440],
      [2560, 1440],
    ],
  ],
])("under %s supersampling the marks are the same, and the HUD as sharp", async (_kind, args, scenes) => {
  const game = await start({ mods: [probe()] }, args);
  await untilLoaded(game);
  const sharp = hudPanel(await frame(game));
  expect(new Set(sharp).size, "the panel has smooth edges to compare").toBeGreaterThan(100);
  for (const scene of scenes) {
    await game.ask("render.next-aa");
    const smooth = await frame(game);
    expect(await game.ask("render.state")).toMatchObject({ scene, multisampled: args.length === 0 });
    expectMarks(smooth);
    expect(worstGap(hudPanel(smooth), sharp)).toBeLessThan(8);
  }
  await expectGlUntouched(game);
});

test("effects come after the world's stages and after the HUD's, also when a new scene empties the slots", async () => {
  const effect = (stage: string, channels: string) => ({
    [`postfx/${stage}/effect.ini`]: `[effect]\nstage=${stage}\nenabled=1\n[pass.a]\nshader=a.frag\n`,
    [`postfx/${stage}/a.frag`]: `uniform sampler2D mg_prev; varying vec2 mg_uv;
      void main() { gl_FragColor = texture2D(mg_prev, mg_uv).${channels}; }`,
  });
  const script = `const { draw, render } = wum, tex = draw.texture("white.png");
    function mark(across: number): void {
      const { pos, fwd, up } = render.camera()!;
      const along = (axis: "x" | "y" | "z"): number => pos[axis] + 100 * fwd[axis] + across * up[axis];
      draw.sprite(tex, along("x"), along("y"), along("z"), 4, 0, 0, 0, 0, "#ff8000");
    }
    draw.on("world", () => mark(0));
    draw.on("worldLate", () => mark(12));
    draw.on("hud", () => draw.hudRect(0, 0, 9, 9, "#ff8000", true));`;
  const files = { "main.ts": script, "white.png": png(1, 1, () => [255, 255, 255, 255]) };
  const mods = [modFolder("order", { ...files, ...effect("PostWorld", "grba"), ...effect("Final", "rbga") })];
  const game = await startGame(gameFolder({ mods }), { noWorld: true, scene: "match" });
  const marks = async () => [
    await game.ask("pixel 640 360"),
    await game.ask("pixel 640 263"),
    await game.ask("pixel 4 4"),
  ];
  const expected = [near([128, 0, 255]), near([128, 0, 255]), near([255, 0, 128])];
  await expect.poll(marks, patience).toEqual(expected);
  await game.ask("scene menu");
  await game.ask("wait 5");
  await expect.poll(marks, patience).toEqual(expected);
  expect(await game.ask("render.state")).toMatchObject({ foreignSlots: 4 });
});

test("with Mirage off no slot is taken, and the HUD is drawn on the window, images too", async () => {
  const game = await startGame(gameFolder({ mods: [probe()], settings: { "Mirage.Enabled": 0 } }), { noWorld: true });
  await untilLoaded(game);
  expect([await game.ask("pixel 130 50"), await game.ask("pixel 675 25")]).toEqual([blue, green]);
  expect(await game.ask("pixel 50 50")).not.toEqual(red);
  expect(await game.ask("render.state")).toMatchObject({ foreignSlots: 0 });
});
