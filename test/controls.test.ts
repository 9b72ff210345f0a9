import { expect, test } from "vitest";
import type { Game } from "./support/game.ts";
import { startScriptedGame } from "./support/script-runner.ts";

const holdingTheMouse = { fast: true, noDraw: true, args: ["/MOUSE"] };
const [inGame, aiming, spectator, manualCam] = [1 << 1, 1 << 2, 1 << 12, 1 << 16];
const overlayKey = 0x29;

const hand = (game: Game, dx: number, dy: number, frames: number) =>
  game.ask<Record<string, number[]>>(`hand ${dx} ${dy} ${frames}`);

async function enterMatch(game: Game, groups = inGame | aiming | spectator) {
  await game.ask("scene match");
  await game.ask(`controls groups ${groups}`);
  await game.ask("wait 5");
}

async function toggleOverlay(game: Game) {
  for (const verb of [`input.key ${overlayKey} 1`, "wait 3", `input.key ${overlayKey} 0`, "wait 5"])
    await game.ask(verb);
}

test("without the fixes, the re-centre loses a third of the motion, in menus and in a match", async () => {
  const { game, lua } = await startScriptedGame({ ...holdingTheMouse, settings: { "Controls.SmoothMouse": 0 } });
  expect(await hand(game, 3, 2, 30)).toMatchObject({ menu: [60, 40], clip: [1920, 1080] });
  await enterMatch(game);
  expect((await hand(game, 3, 2, 30)).aim).toEqual([60, 40]);
  await game.ask("controls sensitivity 0.5");
  expect((await hand(game, 1, -1, 30)).aim).toEqual([0, 0]);
  expect(await lua("say(wum.input.options().smoothMouse)")).toEqual(["false"]);
});

test("SmoothMouse and the mods' options shape what the game posts", async () => {
  const { game, lua, ts } = await startScriptedGame({ ...holdingTheMouse, settings: { "Controls.Probe": 1 } });
  expect(await lua('say(table.concat(wum.input.groups(), ","), wum.input.options().smoothMouse)')).toEqual([
    "Menu true",
  ]);
  expect((await hand(game, 3, 2, 30)).menu, "it leaves the menus' cursor alone").toEqual([60, 40]);
  const names = ["Jump", "Fire", "FireUtil", "FirstPerson", "OpenPanel", "MenuSelect", "Pause", "Nothing"];
  expect(
    await ts(`say(...${JSON.stringify(names)}.map((name) => wum.input.binding("Input." + name + "Pressed")));`),
  ).toEqual(["Space LMB Ctrl MMB RMB Enter undefined undefined"]);

  await enterMatch(game);
  expect(await ts("say(wum.input.groups().join());")).toEqual(["InGame,WormAiming,Spectator"]);
  expect(await hand(game, 3, 2, 30)).toMatchObject({ camera: [90, -60], aim: [90, 60], spectator: [90, 60] });
  expect(await game.ask("log.find Raw totals: 180, 120")).toEqual([expect.stringContaining("Camera.MouseMoved 1")]);
  await game.ask("controls sensitivity 0.5");
  expect((await hand(game, 1, -1, 30)).aim).toEqual([15, -15]);
  await game.ask("controls sensitivity 1");

  const setOptions = (options: string) => lua(`wum.input.setOptions{ ${options} }`);
  await setOptions('cameraInvertY = "inverted", aimInvertY = "inverted", cameraSensitivity = 0.25, aimSensitivity = 3');
  expect(await hand(game, 1, 1, 20)).toMatchObject({ camera: [5, 5], aim: [60, -60], spectator: [5, 5] });
  await game.ask(`controls groups ${inGame | manualCam}`);
  expect((await hand(game, 1, 1, 20)).camera, "two copies, each of a quarter").toEqual([10, 10]);
  await game.ask(`controls groups ${inGame | aiming}`);

  await setOptions('cameraInvertY = "standard", aimInvertY = "standard"');
  await game.ask("controls invert 1");
  expect(await hand(game, 0, 1, 6)).toMatchObject({ camera: [0, -6], aim: [0, 6] });
  await game.ask("controls blimp 1");
  expect((await hand(game, 0, 1, 6)).camera).toEqual([0, 6]);
  await setOptions('cameraInvertY = "standard", blimpInvert = true');
  expect((await hand(game, 0, 1, 6)).camera).toEqual([0, -6]);
  await game.ask("controls blimp 0");
  await lua("");
  expect(await hand(game, 0, 1, 6), "the player's own choice again").toMatchObject({ camera: [0, 6], aim: [0, -6] });

  await game.ask("controls steal");
  const moveUntil = async (line: string) => {
    while ((await game.ask<string[]>(`log.find ${line}`)).length === 0) await hand(game, 1, 0, 30);
  };
  await moveUntil("Raw mouse input has stopped");
  expect((await hand(game, 3, 0, 30)).aim?.[0]).toBeGreaterThanOrEqual(60);
  await moveUntil("Raw mouse input is back");
  expect((await hand(game, 3, 0, 30)).aim).toEqual([90, 0]);
  await game.ask("display 800 600");
  await game.ask("wait 70");
  expect((await hand(game, 3, 0, 30)).aim, "in a new window").toEqual([90, 0]);
  expect(await game.quit()).toBe(0);
});

test("MouseFix keeps all of the menus' motion, holds the cursor in, and does not jump after the overlay", async () => {
  const settings = { "MouseFix.Enabled": 1, "MouseFix.Probe": 1, "Controls.SmoothMouse": 0 };
  const { game } = await startScriptedGame({ ...holdingTheMouse, settings });
  await game.ask("input.mouse 400 300");
  await game.ask("wait 3");
  expect(await hand(game, 3, 2, 30)).toMatchObject({ menu: [90, 60], clip: [1280, 720] });

  await toggleOverlay(game);
  expect(await hand(game, 5, 0, 20)).toMatchObject({ menu: [0, 0], clip: [1920, 1080] });
  // The mouse is on the move as the overlay closes.
  const [, { menu }] = await Promise.all([game.ask(`input.key ${overlayKey} 1`), hand(game, 1, 0, 40)]);
  await game.ask(`input.key ${overlayKey} 0`);
  expect(menu?.[0]).toBeLessThanOrEqual(40);
  expect(await hand(game, 1, 0, 3)).toMatchObject({ menu: [3, 0], clip: [1280, 720] });

  await game.ask("input.focus 0");
  expect((await hand(game, 0, 0, 3)).clip).toEqual([1920, 1080]);
  await game.ask("input.focus 1");
  await enterMatch(game);
  expect(await hand(game, 3, 2, 30), "aiming is as it was").toMatchObject({ aim: [60, 40], clip: [1920, 1080] });
  expect(await game.ask("log.find The re-centre")).toEqual([
    "The re-centre is skipped for a menu. Menu cursors: 1.",
    "The re-centre is skipped for the overlay. Menu cursors: 1.",
    "The re-centre is skipped for a menu. Menu cursors: 1.",
    "The re-centre runs. Menu cursors: 0.",
  ]);
});
