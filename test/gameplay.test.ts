import { readFileSync } from "node:fs";
import { join } from "node:path";
import { version } from "@melange/core";
import { expect, test } from "vitest";
import { alterExe } from "./support/exe.ts";
import { type GameFolder, gameFolder, startGame } from "./support/game.ts";
import { Player } from "./support/player.ts";

const iniOf = (folder: GameFolder) => readFileSync(join(folder.path, "Melange.ini"), "utf8");
const stock = { limit: 16, sleep: 16 };
const lifted = { limit: 1, sleep: 1, swapInterval: 1 };

test("Smooth 60 trades the limiter for vsync, holds that, and gives both back", async () => {
  const folder = gameFolder();
  const game = await startGame(folder, { noDraw: true });
  const player = new Player(game);
  expect(await game.ask("pacing 0")).toEqual({ ...stock, swapInterval: 0 });
  await player.press("GRAVE");
  await player.choose("Game", "Smooth 60");
  await expect.poll(() => game.ask("pacing")).toEqual(lifted);
  expect(iniOf(folder)).toMatch(/^On=1/m);

  await game.ask("pacing 0");
  await game.ask("wait 2");
  expect(await game.ask("pacing")).toEqual(lifted);

  await player.choose("Game", "Smooth 60");
  await expect.poll(() => game.ask("pacing")).toEqual({ ...stock, swapInterval: 0 });
  expect(iniOf(folder)).toMatch(/^On=0/m);

  await player.choose("Game", "Classic timing");
  await expect.poll(() => game.ask("pacing.classic")).toBe(true);
  expect(iniOf(folder)).toMatch(/^ClassicTiming=1/m);
});

test("the saved switches and the window's tag come at the start, and last through a change of display", async () => {
  const folder = gameFolder({ settings: { "SmoothSixty.On": 1, "FrameInterval.ClassicTiming": 1 } });
  const game = await startGame(folder, { noDraw: true, fast: true });
  const tagged = { title: `Stand-in game [Melange ${version}]` };
  expect([await game.ask("pacing"), await game.ask("pacing.classic")]).toEqual([lifted, true]);
  expect(await game.ask("stats")).toMatchObject(tagged);
  await game.ask("display 800 600");
  await game.ask("pacing 0");
  await game.ask("wait 250");
  expect(await game.ask("pacing")).toEqual(lifted);
  expect(await game.ask("stats")).toMatchObject(tagged);
  expect(await game.quit()).toBe(0);
});

test("IntervalMs sets the limiter, and Smooth 60 then says why it stays off", async () => {
  const game = await startGame(gameFolder({ settings: { "FrameInterval.IntervalMs": 25 } }), { noDraw: true });
  expect(await game.send("pacing.smooth 1")).toMatchObject({ error: expect.stringMatching(/25 ms.*back to 16/) });
  expect(await game.ask("pacing")).toMatchObject({ limit: 25, sleep: 25 });
});

test("an interval that WUMPatch has set is left alone", async () => {
  const folder = gameFolder({ settings: { "FrameInterval.IntervalMs": 8 } });
  alterExe(folder, "b9 10 00 00 00 29 c1 51", "b9 11");
  const game = await startGame(folder, { noDraw: true });
  expect(await game.ask("log.find IntervalMs=8 is not used")).toHaveLength(1);
  expect(await game.ask("pacing")).toMatchObject({ limit: 16, sleep: 17 });
});
