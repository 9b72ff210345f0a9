// Maps in the game: packs, Tests from the editor, level scripts and the online gate.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setLevelsHidden } from "@melange/erg/hidden";
import { PlainClient } from "@melange/oasis/testing";
import { expect, onTestFinished, test } from "vitest";
import { samplePackFiles, samplePackFolder } from "../tools/stand-in/levels/sample-pack.ts";
import { startBrowser } from "./support/browser.ts";
import { EditorPage } from "./support/editor.ts";
import { gameFolder, scratchFolder, startGame, startParty } from "./support/game.ts";
import { askAll } from "./support/online.ts";
import { picture } from "./support/pictures.ts";

const mods = join(import.meta.dirname, "../mods");
const ring = "Multi.stepping_stones_ring";
const eventually = (game, verb) => expect.poll(() => game.ask(verb), { timeout: 60_000 });
const registered = (game) => eventually(game, "levels.state").toMatchObject({ hooked: true, busy: false });
const stateOf = async (game, id) => (await game.ask("thumper.list")).find((mod) => mod.id === id);

function copyOfSample(change = (_folder) => {}) {
  const folder = join(scratchFolder(), "stepping-stones");
  cpSync(join(mods, "stepping-stones"), folder, { recursive: true });
  change(folder);
  return folder;
}

test("the sample pack's files are those that are made from nothing", () => {
  for (const [path, data] of samplePackFiles())
    expect(readFileSync(join(samplePackFolder, path)).equals(Buffer.from(data)), path).toBe(true);
});

test("a map from the editor is tested, exported, and played as a pack after a restart", async () => {
  const folder = gameFolder();
  const [game, browser] = await Promise.all([startGame(folder, { noDraw: true }), startBrowser()]);
  onTestFinished(() => browser.close());
  const { url } = await game.ask("oasis.start");
  const editor = await EditorPage.open(browser, url, { scale: 0.5 });
  await editor.newProject("Ruin", "Castle Green");
  expect(await game.ask("levels.state")).toMatchObject({ hooked: false });
  await editor.fromAbove();
  await editor.place("Mine", [0.74, 0.5]);
  const [pitX, pitY, pitZ] = await editor.position();
  await editor.press("Control+z");
  await editor.sculpt("Carve", [[0.74, 0.5]], { size: 11 });
  await editor.place("Spawn knot", [0.3, 0.4]);
  const spawn = await editor.position();
  await editor.press("2");
  await editor.button("On knots").click();
  await editor.place("Crate", [0.5, 0.8]);
  const crate = await editor.position();
  await editor.writeScript('wum.log.info("on " .. wum.level.key .. ", a " .. wum.level.knots.CRATE_0)');
  const client = await PlainClient.greeted(url);
  onTestFinished(() => client[Symbol.dispose]());
  await client.subscribe("erg");
  await game.ask("play.hold 5");
  await editor.test("Night");
  await editor.says("Playing");

  async function expectTheMap(game, key, timeOfDay) {
    const { playing, timeOfDay: menus } = await game.ask("map");
    expect([playing.key, playing.theme, playing.timeOfDay, menus]).toEqual([key, "CAMELOT", timeOfDay, "DAY"]);
    const near = (position) => position.map((value) => expect.closeTo(value, 0));
    expect(playing.objects).toContainEqual(expect.objectContaining({ type: "crate", pos: near(crate) }));
    expect((await game.ask("worms")).worms[0].pos).toEqual(near(spawn));
    expect((await game.ask(`land at ${pitX} ${pitZ}`)).height).toBeLessThan(pitY - 40);
    expect(await game.ask(`log.find on ${key}`)).toEqual([`on ${key}, a crate`]);
  }
  await expectTheMap(game, "Multi.ergtest_ruin", "NIGHT");
  await expect(game.ask("level.test ruin")).rejects.toThrow("Leave the match first");
  await game.ask("scene menu");
  await client.value("erg", ({ state }) => state === "ended");
  const started = { level: "Multi.ergtest_ruin", stem: "ergtest_ruin", source: "test", online: false, water: 0 };
  const states = ["idle", "registering", "registered", "armed", "starting", started, "playing", "ended"];
  expect(client.values("erg").map((value) => value.state ?? value)).toEqual(states);
  expect((await game.ask("map")).pools.flat()).not.toContain("Multi.ergtest_ruin");

  await editor.export("ruins", "Built files");
  expect(await game.ask("levels.live ruins 1")).toEqual({ ok: true, reason: "" });
  await browser.close();
  await client.call("level.close", { project: "ruin" });
  await game.stop();

  const again = await startGame(folder);
  await again.ask("display 320 200");
  await registered(again);
  expect(await again.ask("levels.state")).toMatchObject({ changed: [] });
  expect((await again.ask("map Multi.ruins_ruin")).listed["Multi.ruins_ruin"]).toBe("Ruin");
  await again.ask("play.hold 5");
  await again.ask("scene quick");
  await expectTheMap(again, "Multi.ruins_ruin", "DAY");
  async function colourFromAbove([x, y, z]) {
    await again.ask(`camera ${x} ${y + 100} ${z + 1} ${x} ${y} ${z}`);
    await again.ask("wait 2");
    const colour = (await picture(again)).at(160, 100);
    return ["red", "green", "blue"][colour.indexOf(Math.max(...colour))];
  }
  expect(await colourFromAbove(crate)).toBe("red");
  expect(await colourFromAbove([pitX, pitY, pitZ])).toBe("blue");
  expect(await colourFromAbove([spawn[0] - 30, spawn[1], spawn[2]])).toBe("green");

  await again.ask("scene menu");
  const { identity } = await again.ask("handshake.content");
  await again.ask('level.script.put {"project": "ruin", "text": ""}');
  await again.ask(
    'level.export {"project": "ruin", "modId": "ruins", "name": "R", "version": "1.0.0", "mode": "install"}',
  );
  await registered(again);
  expect(await again.ask("levels.state")).toMatchObject({ changed: ["ruins"] });
  const { identity: rewritten } = await again.ask("handshake.content");
  expect(rewritten.mods[0].files).not.toBe(identity.mods[0].files);
  await again.ask("scene quick");
  expect((await again.ask("map")).playing).toMatchObject({ key: "Multi.ruins_ruin", shadowsWereCached: false });
  expect(await again.ask("sim.stats")).toMatchObject({ scripts: [] });
});

test("a pack is scripted, comes and goes at the menu, and is refused with the reason", async () => {
  const pack = copyOfSample();
  const folder = gameFolder({ mods: [pack, join(mods, "quick-draw")], settings: { "Levels.RandomPool": "1" } });
  const game = await startGame(folder, { fast: true, noDraw: true });
  await registered(game);
  const { listed, pools } = await game.ask(`map ${ring}.S`);
  expect([listed[ring], pools[0].at(-1), pools[3].at(-1)]).toEqual(["Stepping Stones", ring, `${ring}.S`]);

  await game.ask("play.hold 5");
  await game.ask("scene quick");
  expect(await game.ask("level-script")).toMatchObject({ running: true });

  const run = (code) => game.ask(`lua.eval ${JSON.stringify({ target: "match", mod: "stepping-stones:ring", code })}`);
  const results = {
    "wum.level.key": `${ring}.S`,
    'wum.level.crate("WORM7", {contents = "kWeaponGrenade", count = 3})': "true",
    'wum.level.trigger("CRATE_0", {index = 9})': "true",
    'wum.level.crate("Nowhere", {kind = "health"})': "unknown knot",
    'wum.level.crate("WORM7")': "contents",
    'wum.level.trigger("WORM7", {radius = 5000})': "radius",
  };
  for (const [code, part] of Object.entries(results)) expect(JSON.stringify(await run(code)), code).toContain(part);
  expect((await game.ask("map")).playing.objects).toMatchObject([
    { type: "crate", contents: "health", count: 25 },
    { type: "crate", contents: "kWeaponGrenade", count: 3, pos: [250, 120, -230] },
    { type: "trigger", count: 9 },
  ]);
  await run('wum.sim.send("GameLogic.EndTurn.Immediate")');
  await game.ask("play.hold 100");
  await eventually(game, "map").toMatchObject({ playing: { water: expect.closeTo(3) } });
  expect(JSON.stringify(await game.ask("wormsign.contrib"))).toContain("mod.stepping-stones_ring.env");

  expect(await game.ask("levels.live stepping-stones 0")).toMatchObject({ ok: false });
  expect(await game.ask("thumper.enable stepping-stones 0")).toMatchObject({ state: "restart-required" });
  const styles = await game.ask("styles");
  await game.ask("scene menu");
  await eventually(game, "map").toMatchObject({ chosen: "Multi.DinerMight", lastPlayed: { 3: "Multi.CastleGreen.S" } });
  expect(JSON.stringify(await game.ask("map"))).not.toContain(ring);
  expect(await game.ask("styles")).toEqual(styles);

  const chunk = join(pack, "assets/levels/stepping_stones_ring.lub");
  writeFileSync(chunk, 'os.remove("x")\n', { flag: "a" });
  const refusal = { ok: false, reason: expect.stringContaining("is not a chunk that Erg generated") };
  expect(await game.ask("levels.live stepping-stones 1")).toEqual(refusal);
  expect(await stateOf(game, "stepping-stones")).toMatchObject({ state: "blocked" });
  rmSync(chunk);
  await game.ask("thumper.rescan");
  expect(await stateOf(game, "stepping-stones")).toMatchObject({
    state: "incompatible",
    reason: expect.stringContaining("not built"),
  });

  cpSync(samplePackFolder, join(pack, "assets/levels"), { recursive: true });
  await game.ask("thumper.rescan");
  expect(await game.ask("levels.live stepping-stones 1")).toEqual({ ok: true, reason: "" });
  await registered(game);
  for (const shadowsWereCached of [false, true]) {
    await game.ask(`map ${ring}`);
    await game.ask("scene match");
    expect((await game.ask("map")).playing).toMatchObject({ key: ring, shadowsWereCached });
  }
  writeFileSync(chunk, readFileSync(chunk, "utf8").replace('"health", 25', '"health", 70'));
  await game.ask("scene match");
  expect((await game.ask("map")).playing.objects).toMatchObject([{ count: 70 }]);
  await game.ask("scene menu");
  setLevelsHidden(folder.path, ["stepping_stones_ring"], true);
  await game.ask("thumper.rescan");
  await registered(game);
  const hidden = await game.ask("map");
  expect([hidden.lastPlayed[0], JSON.stringify([hidden.listed, hidden.pools]).includes(ring)]).toEqual([ring, false]);
  await game.stop();

  const without = await startGame(gameFolder({ dir: folder.path, mods: [] }), { noDraw: true, fast: true });
  await eventually(without, "map").toMatchObject({ lastPlayed: { 0: "Multi.DinerMight" } });
  expect(await without.ask("levels.state")).toMatchObject({ hooked: false });
});

test("a host on a pack's map is held for a player who lacks it, and both are told why", async () => {
  const pack = join(mods, "stepping-stones");
  const party = await startParty(
    [[pack], [pack], []].map((mods) => gameFolder({ mods })),
    { args: ["/TURNS:1"] },
  );
  const [host, friend, stranger] = party.games;
  await askAll(party, "online.await players 3");
  await registered(host);
  await expect(host.ask(`map ${ring}`)).rejects.toThrow("does not offer");
  await stranger.ask("online.leave");
  await eventually(host, "map").toMatchObject({ listed: { [ring]: "Stepping Stones" } });
  await host.ask(`map ${ring}`);
  await stranger.ask("online.join");
  await stranger.ask("online.await players 3");

  const map = "Stepping Stones is a map of stepping-stones 1.0.0.";
  const notice = { title: "The match cannot start", message: `${map} Player 3 lacks stepping-stones 1.0.0.` };
  await eventually(host, "handshake.content").toMatchObject({ notice });
  await eventually(stranger, "levels.state").toMatchObject({
    notice: { message: `${map} You do not have it switched on.` },
  });
  expect(await friend.ask("levels.state")).toMatchObject({ notice: null });
  await host.ask("online.start");
  await host.ask("wait 200");
  expect(await host.ask("scene")).toBe("menu");

  await stranger.ask("online.leave");
  const [ours, theirs] = await Promise.all([host, friend].map((game) => game.ask("online.await finished 1")));
  expect(ours.results).toEqual(theirs.results);
  for (const game of [host, friend]) {
    expect(await game.ask("log.find script of stepping-stones:ring is running")).toHaveLength(1);
    expect(await game.ask("log.find esync")).toEqual([]);
  }
});
