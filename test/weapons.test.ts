import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { engineLog, type Game, gameFolder, launch, prepareGameFolder, startParty } from "./support/game.ts";
import { askAll } from "./support/online.ts";
import { type Picture, picture } from "./support/pictures.ts";
import { blue, green, writeMods } from "./weapons/mods.ts";

const patiently = { timeout: 60_000, interval: 20 };
const sample = (id: string) => join(import.meta.dirname, "..", "mods", id);
const [airStrike, megaBazooka, melon] = [3, 29, 40];
/** The bot has picked by the first of these ticks, and fired by the second. */
const [picked, fired] = [72, 117];

describe("offline", () => {
  const scratch = mkdtempSync(join(tmpdir(), "melange-weapons-"));
  let game: Game;
  const ask = (line: string) => game.ask<any>(line);
  const logged = async (text: string) =>
    (await game.ask<string[]>(`log.find ${text}`)).join("\n").replaceAll("\t", " ");
  const inCell = (shot: Picture, cell: number, y = 32) =>
    shot.at(804 + 68 * (cell % 7), 36 + 68 * Math.floor(cell / 7) + y);

  async function runTo(tick: number) {
    for (const line of [`play.hold ${tick}`, `digest ${tick}`, "wait 2"]) await ask(line);
  }

  /** Starts a match in which the worms use that cell, and holds it at a tick. */
  async function play(cell: number | "none", tick: number) {
    for (const line of ["play.panel none", `play.cell ${cell}`, `play.hold ${tick}`, "scene match"]) {
      await ask(line);
    }
    await runTo(tick);
  }

  async function panelAt(cell: number) {
    const card = await ask(`play.panel ${cell}`);
    await ask("wait 2");
    return { card, shot: await picture(game) };
  }

  beforeAll(async () => {
    const mods = [...writeMods(scratch), sample("mega-bazooka"), sample("bazooka-plus")];
    game = await launch(prepareGameFolder({ mods }), { scene: "menu", noWorld: true, args: ["/FAST:100"] });
    while ((await ask("weapons.state"))?.busy !== false) await ask("wait 10");
  });
  afterAll(async () => {
    await game?.stop();
    game?.folder.release();
    rmSync(scratch, { recursive: true });
  });

  test("a clash refuses the later mod, and a file that cannot be used is named", async () => {
    expect((await ask("thumper.list")).find(({ id }) => id === "rival")).toMatchObject({
      state: "blocked",
      reason: expect.stringContaining("arsenal, which loads earlier, already has cell 40"),
    });
    const { problems, meshes } = await ask("weapons.state");
    expect(meshes).toEqual(["arsenal.Melon", "arsenal.Ship"]);
    expect(problems).toEqual([
      expect.stringContaining('the name of its mesh Bazooka.Payload does not start with "arsenal."'),
      expect.stringMatching(/^weapons: assets\/loose is left out, because "Weapons.TXT" is the name of a protected/),
      expect.stringContaining("the mod has no assets/absent.png"),
    ]);
    expect(engineLog(game.folder).match(/(?<=search path )\S+/g)).toEqual([
      "Mods/arsenal/assets/loose",
      "Mods/mega-bazooka/assets/loose",
    ]);
  });

  test("the panel has the mods' cells, icons, names and help", async () => {
    await play("none", 1);
    const { card, shot } = await panelAt(megaBazooka);
    expect(card).toEqual({ id: 0x101, usable: true, title: "Mega Bazooka", help: expect.stringContaining("four") });
    expect(inCell(shot, megaBazooka)).toEqual([
      expect.closeTo(214, -2),
      expect.closeTo(220, -2),
      expect.closeTo(232, -2),
    ]);
    // With no icon of its own, it has its base's.
    expect(inCell(shot, melon)).toEqual(inCell(shot, 1));
    expect([inCell(shot, airStrike, 3), inCell(shot, airStrike, 60)]).toEqual([green, inCell(shot, 1, 60)]);
    expect(await ask("play.panel 0")).toMatchObject({ title: "Bazooka Plus", help: expect.stringContaining("harder") });
    expect(await ask("play.panel 1")).toMatchObject({ title: "Grenade", help: "Count to three." });
    expect(await ask("play.panel 33")).toMatchObject({ title: "Rocket Pack", help: "The stand-in cannot fire this." });
    expect(await ask(`play.panel ${melon}`)).toMatchObject({ title: "Grenade", help: expect.stringContaining("fuse") });
  });

  test("scripts change any weapon's values, and one that fails changes none", async () => {
    expect(await ask("play.weapon kWeaponBazooka")).toMatchObject({ damage: 90, crater: 60, drifts: false });
    expect(await ask("play.weapon kWeaponGrenade")).toMatchObject({ damage: 60, triangles: 8 });
    expect(await ask("play.weapon kWeaponMegaBazooka")).toMatchObject({ damage: 70, drifts: true });
    const log = await logged("arsenal");
    for (const line of [
      "accuracy 0.5",
      "it is spelled Scale",
      "NumBomblets of kWeaponMelon must be a whole number from 0 to 16777216",
      "set true nil mesh not loaded",
      "there is no weapon Worm.Data00",
      "refused nil not in explosion",
      "clone 0 kWeaponMelon kWeaponGrenade 40 true",
      "clone 1 kWeaponMegaBazooka kWeaponBazooka 29 true",
    ]) {
      expect(log).toContain(line);
    }
  });

  test("a clone from a bank is fired with its own values, and its script hears each event once", async () => {
    await play(melon, picked);
    // The bank's fuse, the manifest's damage, and the script's crater, which is the same in this second match.
    expect(await ask("play.weapon")).toMatchObject({ name: "kWeaponMelon", fuse: 1500, damage: 7, crater: 21 });
    await runTo(fired + 76);
    const log = await logged("arsenal");
    for (const line of [
      "fire kWeaponMelon",
      "only while the script's top-level chunk runs",
      "impact Payload.CollideWithLand",
    ]) {
      expect(log).toContain(line);
    }
    expect(log).toContain("explosion 1 75 1 8");
  });

  test("the Mega Bazooka shows on the HUD, makes four explosions, and is put away after the turn", async () => {
    await play(megaBazooka, picked);
    const held = { name: "kWeaponMegaBazooka", title: "Mega Bazooka", hudIcon: "mega-bazooka.hud.tga" };
    expect(await ask("play.weapon")).toMatchObject(held);
    expect((await picture(game)).at(1017, 650)).toEqual([235, 52, 44].map((value) => expect.closeTo(value, -2)));
    expect(await ask("play.panel 0")).toMatchObject({ title: "Bazooka Plus" });
    for (const line of ["play.panel none", "play.cell none"]) await ask(line);
    for (let tick = 200; (await ask("digest")).turn < 2; tick += 50) await runTo(tick);
    expect(await ask("weapons.state")).toMatchObject({ held: null, fires: 1, explosions: 1, extras: 3 });
    expect((await ask("play.weapon")).name).not.toBe(held.name);
  });

  test("an air strike has the mod's icon and helicopter, unless that lacks a node", async () => {
    await play(airStrike, picked);
    expect(await ask("play.weapon")).toMatchObject({ hudIcon: "arsenal.strike.tga", vehicleMesh: "arsenal.Ship" });
    expect((await picture(game)).at(1004, 660)).toEqual(blue);
    expect(await ask("play.weapon kWeaponSuperAirstrike")).toMatchObject({ vehicleMesh: "SuperAirstrike" });
    expect(await logged("SuperAirstrike")).toContain("arsenal.Melon lacks the nodes rear_rotor");
  });

  test("after the match, all is as it was", async () => {
    await play(megaBazooka, picked);
    await ask("scene menu");
    expect(await ask("play.weapon kWeaponBazooka")).toMatchObject({ title: "Bazooka", damage: 60, drifts: true });
    expect(await ask("play.weapon kWeaponGrenade")).toMatchObject({ payloadMesh: "Grenade.Payload" });
    expect(await ask("play.weapon kWeaponAirstrike")).toMatchObject({ vehicleMesh: "BomberHelicopter" });
    expect(await ask("play.panel 0")).toMatchObject({ title: "Bazooka" });
    expect(await ask(`play.panel ${megaBazooka}`)).toBeNull();
  });
});

test("two players with mega-bazooka stay in sync, also while one is slowed down", async () => {
  const folders = [1, 2].map(() => gameFolder({ mods: [sample("mega-bazooka")] }));
  const party = await startParty(folders, { args: ["/TURNS:4", `/CELL:${megaBazooka}`] });
  const [host, slow] = party.games;
  await askAll(party, "online.await players 2");
  const content = () => askAll(party, "handshake.content");
  await expect.poll(() => askAll(party, "weapons.state"), patiently).toMatchObject([{}, {}]);
  await expect.poll(content, patiently).toMatchObject([{ agreed: true }, { agreed: true }]);
  await host.ask("online.start");
  await askAll(party, "online.await match");
  let seen = { tick: 0, turn: 0 };
  while (seen.turn < 3) {
    await slow.ask("freeze 60");
    seen = await slow.ask(`digest ${seen.tick + 40}`);
  }
  const [ours, theirs] = await askAll(party, `digest ${seen.tick}`);
  expect(ours).toEqual(theirs);
  for (const { fires, extras } of await askAll(party, "weapons.state"))
    expect([fires >= 2, extras >= 3]).toEqual([true, true]);
  const { contributors } = await host.ask<any>("wormsign.contrib");
  expect(contributors).toContainEqual(expect.objectContaining({ name: "melange.weapons", faulted: false }));
  const [peer] = await host.ask<any>("wormsign.peers");
  expect(peer).toMatchObject({ contributorsMatch: true, divergedTick: 0 });
  expect(peer.compared).toBeGreaterThan(300);
  const states = await askAll(party, "online.await finished 1");
  expect(states[0].results).toEqual(states[1].results);
  expect(await askAll(party, "log.find esync")).toEqual([[], []]);
});
