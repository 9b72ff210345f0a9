import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PadButton } from "@melange/input/portable";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { buildBinary } from "../tools/build/mingw.ts";
import { type Game, gameFolder, scratchFolder, startGame } from "./support/game.ts";
import { modFolder } from "./support/mods.ts";
import { Player } from "./support/player.ts";

const find = (game: Game, text: string) => game.ask<string[]>(`log.find ${text}`);
const listed = async (game: Game, id: string) => (await game.ask<any[]>("thumper.list")).find((mod) => mod.id === id);
const dialog = "Allow Deep Desert?";

function installed(id: string, script: string, more: object = {}) {
  const spice = { spiceVersion: 1, id, name: id, version: "1.0.0", melange: { range: ">=0.9.0" }, kind: "client-only" };
  const manifest = JSON.stringify({ ...spice, entry: { client: "main.lua" }, ...more });
  return { [`Mods/${id}/spice.json`]: manifest, [`Mods/${id}/main.lua`]: script };
}

async function expectUnseen(player: Player) {
  expect(await player.seen()).toEqual({ events: [], held: [], state: [] });
}

async function allow(game: Game, player: Player) {
  // The button takes no click in its first half second.
  await expect
    .poll(
      async () => {
        if ((await player.widgets(dialog)).length > 0) await player.click("Allow Deep Desert", dialog);
        // While the dialog is up, the last answer is an earlier one.
        return (await player.widgets(dialog)).length > 0 ? [] : find(game, "deep_desert_");
      },
      { timeout: 60_000 },
    )
    .toSatisfy((answers: string[]) => answers.at(-1) === "deep_desert_grant");
}

/** Whether the marker's orange edge is in the bottom right corner. */
async function isMarked(game: Game) {
  const file = join(game.folder.path, "shot.png");
  await game.ask(`screenshot ${file}`);
  const { data, width } = PNG.sync.read(readFileSync(file));
  return data.subarray(4 * (688 * width + 1080), 4 * 689 * width).includes(Buffer.of(255, 138, 60));
}

test("a player switches mods and changes settings in the overlay, unseen by the game, and it lasts", async () => {
  const settings = [
    { key: "size", type: "int", min: 0, max: 10, default: 2, label: "Size" },
    { key: "title", type: "string", default: "", label: "Title" },
    { key: "bold", type: "bool", label: "Bold" },
  ];
  const script = `print("clock starts", wum.config.get("size"), wum.config.get("title"), wum.config.get("bold"))
    wum.events.on("melange.setting", function(p) print("clock hears", p.key, p.value) end)`;
  const dir = scratchFolder({
    ...installed("clock", script, { settings, defaultEnabled: false }),
    ...installed("guns", 'print("guns start")', { kind: "content" }),
    ...installed("late", "", { melange: { range: ">=0.12.0" } }),
  });
  const folder = gameFolder({ dir });
  const game = await startGame(folder, { noDraw: true });
  const player = new Player(game);
  await player.seen();
  await player.press("GRAVE");
  expect(await player.read("Thumper/Mods")).toMatch(/1 local mod off and hidden\nlate 1.0.0 was set aside/);
  await player.click("Dismiss");
  await player.click("Show local mods");
  await player.click("clock");
  expect(await find(game, "clock starts")).toEqual(["clock starts\t2\t\tfalse"]);

  await player.click("Settings");
  await player.slide("##size", 1);
  await player.click("##bold");
  await player.click("##title");
  await player.type("Größe");
  await player.press("RETURN");
  await player.click("guns");
  expect(await find(game, "clock hears")).toEqual(
    expect.arrayContaining(["size\t10", "bold\ttrue", "title\tGröße"].map((change) => `clock hears\t${change}`)),
  );
  expect(await player.read("Thumper/Mods")).toMatch(/guns\nRestart required/);
  expect(await listed(game, "guns")).toMatchObject({ on: false, restartRequired: true, sandbox: { loaded: true } });
  await expectUnseen(player);
  expect(await game.quit()).toBe(0);

  const late = join(dir, "Mods/.incompatible/late/spice.json");
  writeFileSync(late, readFileSync(late, "utf8").replace("0.12.0", "0.9.0"));
  const again = await startGame(folder, { noDraw: true });
  const states = (await again.ask<any[]>("thumper.list")).map(({ id, state }) => `${id} ${state}`);
  expect(states).toEqual(["clock enabled", "guns disabled", "late enabled"]);
  expect(await find(again, "start")).toContain("clock starts\t10\tGröße\ttrue");
  expect(await find(again, "guns start")).toEqual([]);
});

test("only the player's answer in the dialog gives Deep Desert, and the marker shows while it holds", async () => {
  const folder = gameFolder({ samples: true });
  const exe = readFileSync(join(folder.path, "WormsMayhem.exe"));
  exe.writeUInt32LE(0x5182_8619, exe.readUInt32LE(0x3c) + 8);
  writeFileSync(join(folder.path, "WormsMayhem.exe"), exe);
  const game = await startGame(folder);
  const player = new Player(game);
  const id = "deep-desert-demo";
  await player.seen();
  expect(await game.ask(`thumper.enable ${id} 1`)).toMatchObject({
    state: "pending-consent",
    sandbox: { loaded: true },
  });
  await expect(game.ask(`thumper.grant ${id} 1`)).rejects.toThrow("Only the player");

  // With the overlay hidden. Enter gives the safe answer.
  expect((await player.find("Keep sandboxed", dialog)).focused).toBe(true);
  await player.press("RETURN");
  expect(await find(game, "deep_desert_")).toEqual(["deep_desert_declined"]);
  expect([await find(game, "Build stamp: "), await isMarked(game)]).toEqual([[], false]);

  await player.press("GRAVE");
  await player.choose("View", "Thumper", "Deep Desert");
  await player.click("Allow...");
  await allow(game, player);
  await expectUnseen(player);
  await player.press("GRAVE");
  expect([await find(game, "Build stamp: "), await isMarked(game)]).toEqual([
    ["Build stamp: 0x51828619 (2013-05-02)"],
    true,
  ]);

  // A saved change runs sandboxed, and asks again.
  const script = join(folder.path, "Mods", id, "main.lua");
  writeFileSync(script, `${readFileSync(script, "utf8")}-- changed\n`);
  await expect.poll(() => player.read(dialog), { timeout: 60_000 }).toContain("has changed since you allowed it");
  expect(await find(game, "Build stamp: ")).toHaveLength(1);
  await player.seen();
  await allow(game, player);
  await expectUnseen(player);
  await player.press("GRAVE");
  await player.click("Revoke");
  await player.press("GRAVE");
  expect([(await listed(game, id)).deepDesert.granted, await isMarked(game)]).toEqual([false, false]);
});

test("a controller refuses with B, and allows with Right and A", async () => {
  const asking = (id: string) => modFolder(id, { "main.lua": "" }, { permissions: { unsafe: true } });
  const folder = gameFolder({ mods: [asking("first"), asking("second")] });
  await buildBinary({
    output: join(folder.path, "xinput1_4.dll"),
    sources: [join(import.meta.dirname, "overlay", "xinput.c")],
    linkFlags: ["-shared", "-Wl,--kill-at"],
  });
  const hold = (buttons: number) => writeFileSync(join(folder.path, "pad.bin"), Uint16Array.of(buttons, 0, 0, 0, 0, 0));
  hold(0);
  const env = { WINEDLLOVERRIDES: "dinput8,xinput1_4=n,b;winedbg.exe=d" };
  const game = await startGame(folder, { noDraw: true, env, args: ["/PAD"] });
  const player = new Player(game);
  async function press(button: keyof typeof PadButton) {
    for (const buttons of [PadButton[button], 0]) {
      hold(buttons);
      await game.ask("wait 8");
    }
  }
  await player.find("first");
  await press("b");
  await player.find("second");
  // At most 63 frames a second, so the button is armed by then.
  await game.ask("wait 40");
  await press("right");
  await press("a");
  const granted = (await game.ask<any[]>("thumper.list")).map(({ deepDesert }) => deepDesert.granted);
  expect([granted, await find(game, "deep_desert_")]).toEqual([
    [false, true],
    ["deep_desert_declined", "deep_desert_grant"],
  ]);
  expect((await player.seen()).events.filter((event) => /^pad [^0]/.test(event))).toEqual([]);
});

test("a granted mod's panel that hangs inside its containers costs the overlay nothing", async () => {
  const script = `import { addPanel } from "melange:host";
    let hang = false;
    addPanel("Raw", (ui) => ui.region("r", { height: 9 }, () => ui.table("t", [{}], [1], () => ui.disabled(false, () => {
      hang ||= ui.button("Hang");
      while (hang);
    }))), { open: true });`;
  const mods = [modFolder("raw", { "main.ts": script }, { permissions: { unsafe: true } })];
  const game = await startGame(gameFolder({ mods, settings: { "Thumper.AutoGrantDeepDesert": 1 } }), { noDraw: true });
  const player = new Player(game);
  await player.press("GRAVE");
  await player.click("Hang");
  expect(await player.read("Thumper/Mods")).toMatch(/raw\nStopped/);
  await player.click("Try again");
  expect(await player.read()).toMatch(/Hang/);
});
