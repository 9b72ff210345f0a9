import { cpSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { installGore, paints } from "./sunstone/gore.ts";
import { type Game, type GameFolder, launch, prepareGameFolder } from "./support/game.ts";
import { modFolder } from "./support/mods.ts";
import { difference, picture } from "./support/pictures.ts";

const id = "sunstone-ts";
let game: Game;
let folder: GameFolder;

const evaluate = async (code) => (await game.ask(`ts.eval ${JSON.stringify({ mod: id, code })}`)).text;
const effects = async () => (await game.ask("postfx.list")).filter((effect) => effect.id.startsWith(`${id}/`));

async function choose(settings) {
  await evaluate(`Object.entries(${JSON.stringify(settings)}).forEach(([key, value]) => wum.config.set(key, value))`);
  await game.ask("wait 3");
}

async function draw(frames) {
  await game.ask(`render.frames ${frames}`);
  await game.ask(`wait ${frames + 1}`);
}

/** Effects compile only in frames that run the stages. */
async function shot() {
  const preparing = async () => (await game.ask("postfx.list")).some(({ state }) => state === "preparing");
  if (await preparing()) await game.ask("render.frames");
  while (await preparing()) await game.ask("wait 2");
  await draw(1);
  return picture(game);
}

async function playTo(tick) {
  await game.ask(`play.hold ${tick}`);
  await game.ask(`digest ${tick}`);
}

/** Plays the same match afresh, and draws a few frames of it on the way. */
async function hashesOfMatch() {
  await game.ask("play.hold 300");
  await game.ask("scene match");
  await playTo(300);
  await game.ask("play.hold 600");
  await draw(3);
  await playTo(600);
  await game.ask("wait 3");
  return JSON.parse((await game.ask("ts.eval Object.values(wum.wormsign.tick())")).text);
}

async function lookAtWorm() {
  const { text } = await game.ask("ts.eval (({ pos, yaw }) => [pos.x, pos.y, pos.z, yaw])(wum.game.worms()[3])");
  const [x, y, z, yaw] = JSON.parse(text);
  await game.ask(`camera ${x + 55 * Math.sin(yaw)} ${y + 20} ${z + 55 * Math.cos(yaw)} ${x} ${y + 12} ${z}`);
}

function hueOf([red, green, blue]) {
  return (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
}

const saturationOf = (rgb) => 1 - Math.min(...rgb) / Math.max(...rgb);

/** The places that have a colour, and so do all within two pixels. */
function insidesOf({ width, height, at }, rgb) {
  const has = (x, y) => at(x, y).every((channel, index) => Math.abs(channel - rgb[index]) <= 1);
  const places = Array.from({ length: width * (height - 4) }, (_, index) => [
    index % width,
    2 + Math.floor(index / width),
  ]);
  return places.filter(([x, y]) => has(x, y) && has(x - 2, y) && has(x + 2, y) && has(x, y - 2) && has(x, y + 2));
}

const meanOf = ({ at }, places) =>
  [0, 1, 2].map((c) => places.reduce((sum, [x, y]) => sum + at(x, y)[c], 0) / places.length);

beforeAll(async () => {
  // Anisotropic filtering is slow in software. Trilinear filtering stays on.
  const settings = { "MirageTextures.Anisotropy": 0, [`Mod.${id}.quality`]: "Off" };
  const mods = [join(import.meta.dirname, "../mods", id)];
  folder = prepareGameFolder({ mods, settings });
  installGore(folder.path);
  game = await launch(folder, { fast: true, noDraw: true, args: ["/DRESSED"], timeoutMs: 170_000 });
  await game.ask("render.frames 0");
  await game.ask(`thumper.enable ${id} 0`);
  await game.ask("display 400 225");
  await game.ask("play.hold 20");
  await game.ask("scene match");
  await playTo(20);
});
afterAll(async () => {
  await game?.stop();
  folder?.release();
});

test("Bold compiles cleanly and stands still, Ultra keeps its look, and Off is the game's own picture", async () => {
  await game.ask("camera -470 70 330 -330 0 130");
  const without = await shot();
  await game.ask(`thumper.enable ${id} 1`);
  await game.ask("wait 3");
  await choose({ quality: "Bold", grain: false, skin: "Deep", hair: "Mixed", hairHats: true });
  await evaluate(`wum.postfx.setParam("${id}/atmosphere", "wind", 0)`);
  await shot();
  const bold = await shot();
  expect((await effects()).map(({ state, notes }) => [state, ...notes])).toEqual(Array(7).fill(["running"]));
  expect(await game.ask("shaders.errors")).toEqual([]);
  expect((await game.ask("shaders.list")).filter(({ glsl }) => glsl?.drawn)).toHaveLength(5);
  // The stand-in's sun.
  expect((await effects())[1].params.toSun).toEqual([-0.62, 0.58, 0.53].map((each) => expect.closeTo(each, 2)));
  expect(difference(bold, without)).toBeGreaterThan(10);
  expect(difference(await shot(), bold)).toBe(0);

  await choose({ quality: "Ultra" });
  await shot();
  expect((await game.ask("render.state")).scene).toEqual([800, 450]);
  const smaa = async () => (await effects()).find((effect) => effect.id.endsWith("/smaa")).enabled;
  await expect.poll(smaa, { timeout: 30_000 }).toBe(false);
  expect(difference(await shot(), bold)).toBeLessThan(5);
  await choose({ quality: "Off" });
  await shot();
  expect(difference(await shot(), without)).toBe(0);
});

test("blood and acid keep their colours on a new skin, and a mod that seeks the game's peach still finds it", async () => {
  await lookAtWorm();
  for (const name of ["blood", "acid"]) await game.ask(`postfx.enable gore/${name} 1`);
  const plain = await shot();
  await choose({ quality: "Bold" });
  // It rightly darkens whatever lies under the moustache.
  await game.ask(`postfx.enable ${id}/occlusion 0`);
  const bold = await shot();
  for (const [name, rgb] of Object.entries(paints)) {
    const places = insidesOf(plain, rgb);
    const mean = meanOf(bold, places);
    expect(places.length, name).toBeGreaterThan(40);
    expect(Math.abs(hueOf(mean) - hueOf(rgb)), name).toBeLessThan(4);
    expect(Math.abs(saturationOf(mean) - saturationOf(rgb)), name).toBeLessThan(0.06);
    expect(Math.max(...mean) / Math.max(...rgb), name).toBeGreaterThan(0.8);
  }
  const brow = [[200, 78]];
  expect(meanOf(bold, brow)[0]).toBeLessThan(0.55 * meanOf(plain, brow)[0]);
});

test("an adjustment in the panel lasts until its preset changes", async () => {
  const haze = async () => (await effects()).find((effect) => effect.id.endsWith("/atmosphere")).params.haze;
  await evaluate(`wum.postfx.setParam("${id}/atmosphere", "haze", 2.5)`);
  await choose({ look: "Dusk" });
  await game.ask(`thumper.reload ${id}`);
  await game.ask("wait 3");
  expect(await haze()).toEqual([2.5]);
  await choose({ quality: "Subtle" });
  expect(await haze()).toEqual([0.5]);
});

test("a match's ticks hash the same with it and without it", async () => {
  await choose({ quality: "Bold" });
  const on = await hashesOfMatch();
  await game.ask(`thumper.enable ${id} 0`);
  expect(await hashesOfMatch()).toEqual(on);
  expect(on).toEqual([599, expect.stringMatching(/^(?!0+$)[0-9a-f]{16}$/), expect.any(String)]);
});

test("beside the Store's Sunstone, both are blocked and the player is told why", async () => {
  cpSync(modFolder("sunstone", { "main.lua": "" }), join(folder.path, "Mods", "sunstone"), { recursive: true });
  await game.ask("thumper.rescan");
  for (const mod of [id, "sunstone"]) await game.ask(`thumper.enable ${mod} 1`);
  const ours = (await game.ask("thumper.list")).find((mod) => mod.id === id);
  expect(JSON.stringify(ours)).toMatch(/blocked.*conflict.*sunstone/i);
  expect(await effects()).toEqual([]);
});
