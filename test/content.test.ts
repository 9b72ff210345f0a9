// Game styles, weapon presets and music, on the shipped binaries, judged by what the stand-in loads and opens.
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { expect, test } from "vitest";
import { musicBank } from "../tools/stand-in/banks.ts";
import { engineLog, type Game, gameFolder, readMelangeLog, scratchFolder, startGame } from "./support/game.ts";
import { modFolder } from "./support/mods.ts";
import { difference, picture } from "./support/pictures.ts";
import { Player } from "./support/player.ts";

const samples = join(import.meta.dirname, "..", "mods");
const patience = { timeout: 60_000 };
const ownTitles = ["Standard", "Beginner", "Professional"];

async function settled(game: Game, verb: string) {
  await expect.poll(async () => (await game.ask<any>(verb)).busy, patience).toBe(false);
  return game.ask<any>(verb);
}

test("a mod's style appears in the menu and changes a match, and goes with its mod", async () => {
  const style = JSON.stringify({ key: "FETXT.Scheme.Odd", title: "Odd", fields: { Helth: 1 } });
  const broken = modFolder("broken", { "odd.json": style }, { entry: {}, schemes: [{ file: "odd.json" }] });
  const folder = gameFolder({ mods: [broken] });
  cpSync(join(samples, "quick-draw"), join(folder.path, "Mods", "quick-draw"), { recursive: true });
  const game = await startGame(folder, { noWorld: true });
  const titles = async (verb: string) => (await game.ask<any[]>(verb)).map(({ title }) => title);
  const healths = async () => (await game.ask<any>("worms")).worms.map(({ health }) => health);

  expect((await settled(game, "schemes.state")).skipped).toMatchObject([{ mod: "broken" }]);
  await expect
    .poll(() => readMelangeLog(folder), patience)
    .toContain('broken/odd.json is skipped because "fields.Helth" is not a known key');
  expect(await titles("styles"), "the sample is off by default").toEqual(ownTitles);

  await game.ask("scene match");
  const usual = await game.ask("digest 2");
  await game.ask("thumper.enable quick-draw 1");
  await game.ask("wait 35");
  expect(await titles("styles"), "not during a match").toEqual(ownTitles);
  await game.ask("scene menu");
  await settled(game, "schemes.state");
  expect((await game.ask<any[]>("styles")).slice(3)).toEqual([
    { key: "FETXT.Scheme.QuickDraw", title: "Quick Draw", chosen: false, bazookas: 9, grenades: 1 },
  ]);
  expect((await game.ask<any[]>("presets")).slice(7)).toEqual([
    { key: "FETXT.QuickDraw.ThumperShell", title: "Thumper Shell", stock: true, damage: 0.5 },
  ]);
  await game.ask("scene match");
  expect(await game.ask("digest 2"), "no style is chosen").toEqual(usual);
  await game.ask("scene menu");

  await game.ask("styles.reload");
  await expect.poll(() => engineLog(folder).match(/Loaded the bank Data.Tweak.LOCAL/g), patience).toHaveLength(2);
  await expect.poll(() => titles("styles"), patience).toEqual([...ownTitles, "Quick Draw"]);

  const player = new Player(game);
  const unchosen = await picture(game);
  await player.press("UP");
  const chosen = await picture(game);
  expect(chosen.at(1100, 516)[0], "the fourth row is lit").toBeGreaterThan(unchosen.at(1100, 516)[0] + 30);
  expect(difference(chosen, unchosen)).toBeLessThan(5);
  await player.press("RETURN");
  expect(await healths()).toEqual(Array(6).fill(40));
  expect(await game.ask("state.vars TurnTime")).toContainEqual({ name: "TurnTime", type: "Int", value: 12_000 });

  await game.ask("scene menu");
  await game.ask("thumper.enable quick-draw 0");
  await settled(game, "schemes.state");
  expect([await titles("styles"), (await titles("presets")).length]).toEqual([ownTitles, 7]);
  await game.ask("scene match");
  expect(await game.ask("digest 2")).toEqual(usual);
  expect(engineLog(folder)).not.toMatch(/Could not load|during a match/);
  expect(readMelangeLog(folder).match(/odd\.json is skipped/g), "told once").toHaveLength(1);
});

test("the game opens the mods' music, in a new order for each match, and its own without them", async () => {
  const waltz = readFileSync(join(samples, "last-worm-waltz", "music", "waltz.mp3"));
  const folder = gameFolder({ dir: join(scratchFolder(), "虫 Game"), samples: true });
  const [own, bank] = ["Data/Audio/PC/muSuddenDeath.fsb", "Melange/cache/music/suddenDeath.fsb"];
  const music = ["half.mp3", "bad.mp3"].map((file) => ({ slot: "suddenDeath", file, title: file }));
  const files = { "half.mp3": waltz.subarray(0, 13_000), "bad.mp3": "<html>" };
  const more = modFolder("more", files, { entry: {}, music, defaultEnabled: false });
  cpSync(more, join(folder.path, "Mods", "more"), { recursive: true });
  const game = await startGame(folder, { noDraw: true });
  const sizeOf = async (how: string) => (await game.ask<any>(`open 1 ${how}`)).size;
  async function bankOfNextMatch() {
    await game.ask("scene match");
    const { crc } = await game.ask<any>("music");
    await game.ask("scene menu");
    return crc;
  }

  expect(await bankOfNextMatch()).toBe(crc32(musicBank()));
  expect(await game.ask("music.state")).toMatchObject({ hooked: false, busy: false });
  expect(existsSync(join(folder.path, "Melange", "cache", "music"))).toBe(false);

  for (const id of ["last-worm-waltz", "more"]) await game.ask(`thumper.enable ${id} 1`);
  const first = await settled(game, "music.state");
  expect(first.skipped).toMatchObject([{ mod: "more", file: "bad.mp3" }]);
  const written = readFileSync(join(folder.path, bank));
  expect(await sizeOf(`r ${own.toUpperCase()}`)).toBe(written.length);
  expect(await sizeOf(`w ${own}`), "an open for writing").toBe(musicBank().length);
  writeFileSync(join(folder.path, "muSuddenDeath.fsb"), "other");
  expect([await sizeOf("r muSuddenDeath.fsb"), await sizeOf("r Data/Audio/PC/muSuddenDeath.fsbx")]).toEqual([5, -1]);
  expect(await bankOfNextMatch()).toBe(crc32(written));

  expect((await settled(game, "music.state")).tracks).toEqual(first.tracks.toReversed());
  const reordered = readFileSync(join(folder.path, bank));
  expect([reordered.length, reordered.equals(written)]).toEqual([written.length, false]);
  expect(await bankOfNextMatch()).toBe(crc32(reordered));

  await settled(game, "music.state");
  rmSync(join(folder.path, bank));
  expect(await sizeOf(`r ${own}`), "the cache is gone").toBe(musicBank().length);
  await game.ask("thumper.enable more 0");
  expect((await settled(game, "music.state")).tracks).toMatchObject([{ title: "Last Worm Waltz" }]);
  await game.ask("thumper.enable last-worm-waltz 0");
  expect(await bankOfNextMatch()).toBe(crc32(musicBank()));
  expect(existsSync(join(folder.path, bank))).toBe(false);
  expect(readFileSync(join(folder.path, own)).equals(musicBank())).toBe(true);
});
