// The overlay and the input filters on the shipped binaries, worked with real key presses, clicks and a controller.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PadButton } from "@melange/input/portable";
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { bundle } from "../tools/build/bundle.ts";
import { writeChecksums } from "../tools/build/checksums.ts";
import { buildBinary } from "../tools/build/mingw.ts";
import { type Game, gameFolder, readMelangeLog, startGame } from "./support/game.ts";
import { modFolder } from "./support/mods.ts";
import { Player } from "./support/player.ts";

interface Stats {
  mode: string;
  captured: boolean;
  dialogs: string[];
  toasts: { title: string }[];
}

const form = `
local on, name = false, ""
wum.ui.panel("form", "Form", function()
  on = wum.ui.checkbox("Armed", on)
  name = wum.ui.inputText("Name", name)
  wum.ui.text("Червяк Zoë")
end, true)
wum.ui.menu("Greet", function() print("greeted") end)
wum.ui.hotkey("Alt+H", function() print("hotkey") end)`;

const stats = (game: Game) => game.ask<Stats>("overlay.stats");
const logged = async (game: Game, text: string) =>
  (await game.ask<string[]>(`log.find ${text}`)).filter((line) => line === text);
const nothingSeen = { events: [], held: [], state: [] };
/** Mesa then rasterises nothing, for tests that look at no pixel. */
const quick = { noDraw: true, env: { GALLIUM_NOOP: "1" } };

/** Leaves out mouse moves, of which the game makes some itself. */
async function seenBy(player: Player) {
  const seen = await player.seen();
  return { ...seen, events: seen.events.filter((event) => event !== "mouse 200").sort() };
}

test("the keyboard and the mouse work the overlay, and the game sees only what is its own", async () => {
  const folder = gameFolder({ mods: [modFolder("demo", { "main.lua": form })] });
  const game = await startGame(folder, quick);
  const player = new Player(game);

  await player.press("A");
  await player.clickAt(300, 300);
  const pressOfA = ["WM_CHAR 61", "WM_KEYDOWN 1e", "WM_KEYUP 1e", "down 1e", "up 1e"];
  expect((await seenBy(player)).events).toEqual([...pressOfA, "mouse 201", "mouse 202"].sort());

  await player.press("Alt+H");
  expect((await seenBy(player)).events).toEqual(["WM_SYSKEYDOWN 38", "down 38", "up 38"]);
  expect(await logged(game, "hotkey")).toHaveLength(1);

  // A key that is held as the overlay opens is let go of for the game.
  await player.key("W", true);
  expect(await player.seen()).toMatchObject({ held: [0x11], state: [0x11] });
  await player.press("GRAVE");
  expect(await seenBy(player)).toEqual({ ...nothingSeen, events: ["up 11"] });
  await player.key("W", false);
  expect(await seenBy(player)).toEqual({ ...nothingSeen, events: ["WM_KEYUP 11"] });

  await player.click("Armed");
  await player.click("Name");
  await player.type("a ~= é");
  await game.ask("clipboard Жук");
  await player.press("Ctrl+V");
  await player.press("Ctrl+A");
  await player.press("Ctrl+C");
  await player.press("RETURN");
  await game.ask("input.wheel -1");
  await player.choose("Mods", "demo", "Greet");
  expect([(await player.find("Armed")).value, (await player.find("Name")).value]).toEqual([true, "a ~= éЖук"]);
  expect([await game.ask("clipboard"), await logged(game, "greeted")]).toEqual(["a ~= éЖук", ["greeted"]]);
  await player.choose("View", "Log");
  await player.click("##search");
  await player.type("demo greeted");
  expect(await player.read("lines")).toMatch(/^[\d:]+ info +demo +greeted$/);
  await player.press("ESCAPE");
  // Not even a move, so the game has not pulled the cursor back either.
  expect([await player.seen(), await game.ask("scene")]).toEqual([nothingSeen, "menu"]);

  await player.press("Shift+GRAVE");
  await player.seen();
  await player.press("A");
  expect(await stats(game)).toMatchObject({ mode: "passthrough", captured: false });
  expect([(await seenBy(player)).events, await player.read("Form")]).toEqual([
    pressOfA,
    expect.stringContaining("Armed"),
  ]);

  // Alt goes down, and is released elsewhere while the game makes its keyboard anew.
  await player.key("LMENU", true);
  await game.ask("input.focus 0");
  await player.key("LMENU", false);
  await game.ask("wait 25");
  await game.ask("input.focus 1");
  await player.press("GRAVE");
  expect(await stats(game)).toMatchObject({ mode: "hidden", captured: false });
  await player.press("RETURN");
  expect(await game.ask("scene")).toBe("match");
  expect(readMelangeLog(folder)).not.toMatch(/switched off|failed/);
});

test("the layout outlasts the game, and the overlay a new window at 4K and a mod that never returns", async () => {
  const endless = `wum.ui.panel("p", "Endless", () => { for (;;) wum.ui.button("Again") })`;
  const mods = [modFolder("demo", { "main.lua": form }), modFolder("endless", { "main.ts": endless })];
  const folder = gameFolder({ mods, settings: { "Overlay.ToggleKey": "f7", "Overlay.PassthroughKey": "Shift+" } });
  const first = await startGame(folder, quick);
  let player = new Player(first);
  await player.press("F7");
  const { x, y } = await player.find("Form");
  await player.drag([x, y], [x - 100, y + 300]);
  const moved = await player.find("Armed");
  expect(moved.y).toBeGreaterThan(y + 300);
  expect(readMelangeLog(folder)).toMatch(/PassthroughKey.*keys such as/);
  expect(await first.quit()).toBe(0);

  const game = await startGame(folder, { noDraw: true });
  player = new Player(game);
  await player.press("F7");
  expect((await player.find("Armed")).box).toEqual(moved.box);

  await game.ask("overlay.open Endless");
  await player.find("Armed");
  expect(await game.ask("log.find endless was stopped")).toHaveLength(1);
  await player.click("Armed");
  expect((await player.find("Armed")).value).toBe(true);

  await game.ask("display 3840 2160");
  const { box } = await player.find("Червяк Zoë");
  const { data, width } = PNG.sync.read(readFileSync(await game.ask<string>(`screenshot ${folder.path}/4k.png`)));
  const inkedRows = new Set<number>();
  for (let row = box[1]; row < box[3]; row++) {
    for (let column = box[0]; column < box[2]; column++)
      if (data[4 * (row * width + column)]! > 200) inkedRows.add(row);
  }
  expect(inkedRows.size).toBeGreaterThan(28);

  await game.ask("display 1280 720");
  // The toast that this hotkey brings starts under the menu bar.
  const toastEdgeAndBar = async () => {
    await player.press("Ctrl+Shift+F8");
    const { data } = PNG.sync.read(readFileSync(await game.ask<string>(`screenshot ${folder.path}/toast.png`)));
    return [60, 24].map((row) => data.readUIntBE(4 * (row * 1280 + 422), 3).toString(16));
  };
  await expect.poll(toastEdgeAndBar, { timeout: 60_000 }).toEqual(["7cc4ff", "e121b"]);
  await player.click("Armed");
  expect((await player.find("Armed")).value).toBe(false);
  await player.seen();
  await player.press("F7");
  expect([(await stats(game)).mode, await seenBy(player)]).toEqual(["hidden", nothingSeen]);
});

test("a controller that is plugged in later answers a dialog, opens the overlay and works it, unseen by the game", async () => {
  const asking = modFolder("asking", { "main.lua": "" }, { permissions: { unsafe: true } });
  const folder = gameFolder({ mods: [modFolder("demo", { "main.lua": form }), asking] });
  await buildBinary({
    output: join(folder.path, "xinput1_4.dll"),
    sources: [join(import.meta.dirname, "overlay", "xinput.c")],
    linkFlags: ["-shared", "-Wl,--kill-at"],
  });
  const env = { ...quick.env, WINEDLLOVERRIDES: "dinput8,xinput1_4=n,b;winedbg.exe=d" };
  const game = await startGame(folder, { ...quick, env, fast: true, args: ["/PAD"] });
  const player = new Player(game);
  const hold = async (buttons: number) => {
    const state = Buffer.alloc(12);
    state.writeUInt16LE(buttons);
    writeFileSync(join(folder.path, "pad.bin"), state);
    await game.ask("wait 8");
  };
  const press = async (...names: (keyof typeof PadButton)[]) => {
    for (const name of names) for (const buttons of [PadButton[name], 0]) await hold(buttons);
  };
  const pressSticks = async () => {
    for (const buttons of [PadButton.leftStick | PadButton.rightStick, 0]) await hold(buttons);
  };
  await player.find("Keep sandboxed");
  await hold(0);
  await game.ask("wait 480");

  expect(await stats(game)).toMatchObject({ mode: "hidden", captured: true, dialogs: [expect.any(String)] });
  await press("a");
  expect(await stats(game)).toMatchObject({ captured: false, dialogs: [] });
  expect(await seenBy(player)).toEqual(nothingSeen);
  await press("x");
  expect((await seenBy(player)).events).toEqual(["pad 0", "pad 4000"]);
  await press("leftStick");
  expect((await seenBy(player)).events).toEqual(["pad 0", "pad 40"]);

  await pressSticks();
  expect([(await stats(game)).mode, await seenBy(player)]).toEqual(["shown", nothingSeen]);
  await game.ask("overlay.open Form");
  await press("down", "up", "a");
  expect((await player.find("Armed")).value).toBe(true);
  // Up from the first menu is the last.
  await press("start", "up", "right", "right", "a");
  expect(await logged(game, "greeted")).toHaveLength(1);
  await pressSticks();
  expect([(await stats(game)).mode, await seenBy(player)]).toEqual(["hidden", nothingSeen]);
});

describe("GL", () => {
  test("the overlay looks the same in any context, leaves its state alone, and outlives a crash of ImGui", async () => {
    const folder = gameFolder();
    const bin = join(folder.path, "Melange", "bin");
    await bundle(join(import.meta.dirname, "overlay", "contexts.ts"), join(bin, "runtime.cjs"), { external: ["pino"] });
    await writeChecksums(bin);
    await startGame(folder, { noDraw: true, expectMelange: false });
    const results = JSON.parse(readFileSync(join(folder.path, "results.json"), "utf8"));
    const { clean, withNewGlyphs } = results.pictures ?? {};
    expect(results).toEqual({
      ...{ pixel: [10, 200, 30, 255], error: 0, changed: [] },
      afterCrash: { open: false, toasts: ['"Panel" was closed'] },
      pictures: { clean, messy: clean, recreated: clean, restarted: clean, withNewGlyphs, backInFirst: withNewGlyphs },
    });
    expect(withNewGlyphs).not.toBe(clean);
  });

  test("the game's picture is the same after the overlay as before, and ImGui loads only when shown", async () => {
    const game = await startGame();
    const picture = async () => readFileSync(await game.ask<string>(`screenshot ${game.folder.path}/shot.png`));
    const before = await picture();
    expect(await game.ask("log.find Dear ImGui")).toEqual([]);
    await game.ask("overlay.open Log");
    await new Player(game).find("Copy");
    expect(await game.ask("log.find Dear ImGui")).toHaveLength(1);
    expect(await game.ask("pixel 600 3")).toEqual([0x0e, 0x12, 0x1b]);
    await game.ask("overlay.hide");
    await game.ask("wait 2");
    expect((await picture()).equals(before)).toBe(true);
  });
});
