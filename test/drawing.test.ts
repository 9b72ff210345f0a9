// Drawing, on the shipped binaries, judged by the pixels that the stand-in presents.
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { bundle } from "../tools/build/bundle.ts";
import { writeChecksums } from "../tools/build/checksums.ts";
import type { Results } from "./drawing/contexts.ts";
import {
  type Game,
  type GameFolderOptions,
  gameFolder,
  readMelangeLog,
  scratchFolder,
  startGame,
} from "./support/game.ts";

const patience = { timeout: 60_000 };
const [red, green, blue, white, black] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 255],
  [0, 0, 0],
];

/** The first file is the entry. */
function modFolder(id: string, files: Record<string, string>) {
  const entry = { client: Object.keys(files)[0] };
  const manifest = { spiceVersion: 1, id, name: id, version: "1.0.0", kind: "client-only", melange: { range: "" } };
  return scratchFolder({ ...files, "spice.json": JSON.stringify({ ...manifest, entry }) });
}

async function screenshot(game: Game) {
  const { data, width } = PNG.sync.read(
    readFileSync(await game.ask<string>(`screenshot ${game.folder.path}/shot.png`)),
  );
  const at = (x: number, y: number) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];
  /** The pixels of an area, row by row. */
  const within = (left: number, top: number, right: number, bottom: number) =>
    Array.from({ length: (right - left) * (bottom - top) }, (_, index) => {
      const [x, y] = [left + (index % (right - left)), top + Math.floor(index / (right - left))];
      return { x, y, rgb: at(x, y) };
    });
  /** What is not black in an area: its box, and its brightness in whole white pixels. */
  const ink = (...area: Parameters<typeof within>) => {
    const lit = within(...area).filter(({ rgb }) => rgb[0]! > 0);
    const [xs, ys] = [lit.map(({ x }) => x), lit.map(({ y }) => y)];
    const box = [Math.min(...xs), Math.min(...ys), Math.max(...xs) + 1, Math.max(...ys) + 1] as const;
    return { box, amount: lit.reduce((sum, { rgb }) => sum + rgb[0]!, 0) / 255 };
  };
  return { at, within, ink };
}

const near = (rgb: number[]) => rgb.map((level) => expect.closeTo(level, -0.5));

test("both languages draw; an edit changes the pixels, and a broken edit does not", async () => {
  const lua = (colour: string) =>
    `wum.draw.on("hud", function()\n  wum.draw.hudRect(100, 0, 200, 100, ${colour}, true)\nend)\n`;
  const ts = modFolder("ts", {
    "main.ts": `import { colour } from "./colour.ts";
      wum.draw.on("hud", (): void => wum.draw.hudRect(0, 0, 100, 100, colour, true));`,
    "colour.ts": 'export const colour: string = "#ff0000";',
  });
  const luaMod = modFolder("lua", { "main.lua": lua("0x00ff00ff") });
  const game = await startGame(gameFolder({ mods: [ts, luaMod] }));
  const pixels = async () => [await game.ask("pixel 50 50"), await game.ask("pixel 150 50")];
  await game.ask("wait 2");
  expect(await pixels()).toEqual([red, green]);

  writeFileSync(join(ts, "colour.ts"), "export const colour = [0, 0, 1];");
  writeFileSync(join(luaMod, "main.lua~"), lua("{1, 1, 1}"));
  renameSync(join(luaMod, "main.lua~"), join(luaMod, "main.lua"));
  await expect.poll(pixels, patience).toEqual([blue, white]);

  // Both draw before they fail.
  writeFileSync(
    join(ts, "colour.ts"),
    'wum.draw.hudRect(0, 0, 200, 100, "#000000", true, 1, 600);\nthrow Error("no");',
  );
  writeFileSync(join(luaMod, "main.lua"), `${lua("0x000000ff")}error("no")`);
  for (const place of ["colour.ts:2", "main.lua:4"]) {
    await expect.poll(() => game.ask(`log.find ${place}`), patience).not.toEqual([]);
  }
  await game.ask("wait 2");
  expect(await pixels()).toEqual([blue, white]);

  writeFileSync(join(ts, "colour.ts"), 'export const colour = "#00ff00";');
  await expect.poll(pixels, patience).toEqual([green, white]);
  expect(await game.quit()).toBe(0);
});

test.each([
  ["main.ts", (body: string) => `const d = wum.draw; d.on("hud", () => { ${body} });`],
  ["main.lua", (body: string) => `local d = wum.draw; d.on("hud", function() ${body} end)`],
])("shapes, alpha and text from %s appear where they should", async (file, script) => {
  const body = `
    d.hudRect(0, 0, 1280, 720, "#000000", true);
    d.hudRect(10, 10, 30, 20, "#ffffff", true);
    d.hudRect(1279, 719, 1280, 720, "#00ff00", true);
    d.hudRect(50, 10, 90, 40, "#ffffff80", false, 4);
    d.hudRect(110, 10, 130, 30, "#0000ff", true);
    d.hudRect(120, 10, 140, 30, "#ff000080", true);
    d.hudLine(10, 60, 110, 60, "#ffffff");
    d.hudLine(130, 50, 130, 90, "#ffffff", 3);
    d.hudLine(210, 20, 290, 80, "#ffffff", 2);
    d.hudText(10, 100, "HH", "#ffffff", 40);
    d.hudText(110, 100, "HH", "#ffffff", 20);
    d.hudText(210, 100, "H\\nH", "#ffffff", 20);
    d.hudText(10, 200, "H", "#ff0000", 200);
    ${[..."?eéЖяΩ€\u{10fffd}"].map((letter, index) => `d.hudText(${400 + 40 * index}, 10, "${letter}");`).join("")}`;
  const game = await startGame(gameFolder({ mods: [modFolder("shapes", { [file]: script(body) })] }));
  await game.ask("wait 2");
  const { at, ink, within } = await screenshot(game);

  expect(ink(0, 0, 40, 40)).toEqual({ box: [10, 10, 30, 20], amount: 200 });
  expect([at(1279, 719), at(1278, 719), at(1279, 718)]).toEqual([green, black, black]);
  expect(ink(40, 0, 100, 50).box).toEqual([48, 8, 92, 42]);
  expect([at(48, 8), at(70, 11), at(70, 12)]).toEqual([near([128, 128, 128]), near([128, 128, 128]), black]);
  expect([at(115, 20), at(125, 20), at(135, 20)]).toEqual([blue, near([128, 0, 127]), near([128, 0, 0])]);

  expect(ink(0, 50, 120, 70)).toEqual({ box: [10, 60, 110, 61], amount: 100 });
  expect(ink(120, 45, 140, 95)).toEqual({ box: [129, 50, 132, 90], amount: 120 });
  expect(ink(200, 10, 300, 90).amount / (100 * 2)).toBeCloseTo(1, 1);
  expect(at(250, 50)[0]).toBeGreaterThan(240);
  expect(new Set(within(200, 10, 300, 90).map(({ rgb }) => rgb[0])).size, "smooth edges").toBeGreaterThan(4);

  const [large, small, twoLines] = [ink(0, 95, 100, 190), ink(100, 95, 200, 190), ink(200, 95, 300, 190)];
  expect(large.box).toEqual([expect.closeTo(13, -1), expect.closeTo(107, -1), expect.closeTo(57, -1.2), 132]);
  expect(large.amount / small.amount).toBeCloseTo(4, 0);
  expect(twoLines.box[3]).toBe(small.box[3] + 20);
  expect(within(10, 200, 200, 400).filter(({ rgb }) => `${rgb}` === `${red}`).length).toBeGreaterThan(2500);

  // The last is a character that no font has.
  const letters = Array.from({ length: 8 }, (_, index) => ink(395 + 40 * index, 0, 435 + 40 * index, 40).amount);
  expect(new Set(letters).size).toBe(8);
  expect(Math.min(...letters.slice(0, 7))).toBeGreaterThan(8);
});

test("the game's own picture is the same as without Melange, outside what a mod draws", async () => {
  async function menu(options: GameFolderOptions) {
    const game = await startGame(gameFolder(options));
    await game.ask("wait 3");
    const picture = await screenshot(game);
    await game.quit();
    return picture;
  }
  const [vanilla, modded] = [await menu({ vanilla: true }), await menu({ samples: true })];
  const changed = modded.within(0, 0, 1280, 720).filter(({ x, y, rgb }) => `${rgb}` !== `${vanilla.at(x, y)}`);
  expect(changed.length).toBeGreaterThan(80_000);
  expect(changed.filter(({ x, y }) => x >= 420 || y >= 260)).toHaveLength(0);
});

test("hostile GL state spoils nothing and is put back, and new contexts are survived", async () => {
  const folder = gameFolder();
  const bin = join(folder.path, "Melange", "bin");
  await bundle(join(import.meta.dirname, "drawing", "contexts.ts"), join(bin, "runtime.cjs"));
  await writeChecksums(bin);
  const game = await startGame(folder, { expectMelange: false, noDraw: true });
  await game.ask("wait 2");
  const results: Results = JSON.parse(readFileSync(join(folder.path, "results.json"), "utf8"));
  expect(results).not.toBeTypeOf("string");

  const { clean, withNewGlyphs } = results.pictures;
  expect(results.pixels).toEqual({ rectangle: near([179, 76, 102, 255]), notice: near([23, 31, 45, 255]) });
  expect(results.state).toEqual({ errorOfMess: 0, error: 0, changed: [], answered: expect.any(Number) });
  expect(results.state.answered).toBeGreaterThan(600);
  expect(withNewGlyphs).not.toBe(clean);
  expect(results.pictures).toMatchObject({
    messy: clean,
    nameTaken: clean,
    recreated: clean,
    backInFirst: withNewGlyphs,
  });
  expect(results).toMatchObject({ hadTexture: 1, widthOfGames: 2, firstFreeName: 1 });
});

test("the samples run: hello-hud by default, hello-spice and its twin when switched on", async () => {
  const byDefault = await startGame(gameFolder({ samples: true }), { noDraw: true });
  const listed = await byDefault.ask<{ id: string }[]>("thumper.list");
  expect(listed.filter(({ id }) => id.startsWith("hello-"))).toMatchObject([
    { id: "hello-hud", state: "enabled", sandbox: { loaded: true } },
    { id: "hello-spice", state: "disabled" },
    { id: "hello-spice-ts", state: "disabled" },
  ]);
  await byDefault.quit();

  const samples = ["hello-hud", "hello-spice", "hello-spice-ts"];
  const folder = gameFolder({ mods: samples.map((id) => join(import.meta.dirname, "../mods", id)) });
  const game = await startGame(folder, { scene: "match", fast: true, noWorld: true });
  for (const text of ["Turn 1 begins", "Boom! Up to", "Turn 1 is over", "Turn 2 begins"]) {
    await expect.poll(() => game.ask(`log.find ${text}`), patience).not.toEqual([]);
  }
  const { at, within } = await screenshot(game);
  const accent = [255, 180, 60];
  expect([at(200, 17), at(17, 300), at(17, 400)]).toEqual([accent, [126, 224, 129], [108, 197, 255]]);
  expect(at(220, 135), "the first blast's bar").toEqual(accent);
  expect(within(32, 30, 380, 56).filter(({ rgb }) => `${rgb}` === `${white}`).length).toBeGreaterThan(200);
  expect(await game.quit()).toBe(0);
  expect(readMelangeLog(folder)).not.toMatch(/ (WARN|ERROR) /);
});
