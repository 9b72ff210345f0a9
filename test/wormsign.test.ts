// Recording and replaying in the stand-in.
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { PlainClient } from "@melange/oasis/testing";
import { componentsIn, Recording, readTick } from "@melange/wormsign/portable";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { root } from "../tools/build/paths.ts";
import {
  type Game,
  type GameFolder,
  gameFolder,
  launch,
  prepareGameFolder,
  readMelangeLog,
  startGame,
  startParty,
  toWindowsPath,
} from "./support/game.ts";
import { gameFolders } from "./support/online.ts";
import { Player } from "./support/player.ts";

const patient = { timeout: 60_000 };
/** Two ticks a frame. */
const quick = { noDraw: true, seed: 5, args: ["/FAST:40"] } as const;
const hurried = { ...quick, scene: "match", args: ["/FAST:100"] } as const;
const replays = (folder: GameFolder) => join(folder.documents, "Melange", "replays");

const status = (game: Game) => game.ask<any>("wormsign.replay status");
const until = (game: Game, wanted: object) => expect.poll(() => status(game), patient).toMatchObject(wanted);

/** The file of that match. */
function fileOf(folder: GameFolder, serial: number): string {
  const name = readdirSync(replays(folder)).find((each) => each.endsWith(`-m${serial}.wsr`));
  return join(replays(folder), name ?? "none");
}

/** Leaves the match, and gives its recording once that is finished. */
async function leave(game: Game): Promise<{ path: string; recording: Recording }> {
  const { serial } = await game.ask<any>("wormsign.stats");
  await game.ask("scene menu");
  const path = fileOf(game.folder, serial);
  await vi.waitFor(async () => expect((await Recording.open(path)).complete).toBe(true), patient);
  return { path, recording: await Recording.open(path) };
}

const hashes = ({ ticks }: Recording, count: number) =>
  Array.from({ length: count }, (_, index) => readTick(ticks.at(index + 1) as Buffer).engine);

let folder: GameFolder;
let game: Game;
let recorded: { path: string; recording: Recording };
let ending: { tick: number };

// A Quick Game, in which a player overrules the bot once.
beforeAll(async () => {
  const mods = [join(root, "test", "wormsign", "watcher")];
  folder = prepareGameFolder({
    mods,
    settings: { "Wormsign.KeepMatches": 99, "Wormsign.HashCamera": 1, "Oasis.Port": 0 },
  });
  game = await launch(folder, quick);
  await game.ask("scene quick");
  await game.ask("play.pick girder");
  ending = await game.ask("digest 1300");
  recorded = await leave(game);
});

afterAll(async () => {
  await game?.stop();
  folder?.release();
});

test("a recording has the setup, the menu's draws, the inputs and every tick", () => {
  const { recording } = recorded;
  expect(recording.head).toMatchObject({ exeBuild: "1077", online: false, contributors: [{ name: "melange.camera" }] });
  expect(recording.setup).toMatchObject({ landTheme: "ARABIAN", teams: [{ name: "Red Spice", worms: 3 }, {}] });
  expect(recording.list("SEED").map(({ generator }) => generator)).toEqual([0, 1, 0, 1]);
  expect(recording.list("PDRW").filter(({ generator }) => generator === 0).length).toBeGreaterThan(1);
  const inputs = recording.list("INPT");
  expect(new Set(inputs.map(({ type }) => type)).size).toBe(6);
  expect(inputs.map(({ text }) => text)).toContain("Fire!");
  expect(recording.list("DISP").slice(0, 100)).toEqual(
    inputs.slice(0, 100).map(({ effectTime, id }) => ({ time: effectTime, id })),
  );
  expect(recording.ticks).toMatchObject({ first: 1, count: recording.ticks.last });
  expect(recording.ticks.last).toBeGreaterThanOrEqual(ending.tick - 1);
  expect(recording.detail(200)).toMatchObject({ tick: 200, camera: { present: true } });
  expect(recording.note).toMatchObject({ reason: "match-end", inputs: inputs.length, fpu: { fpu: { changes: 0 } } });
});

test("mods, the overlay and Oasis change no hash, and Melange changes no ending", async () => {
  using client = await PlainClient.greeted((await game.ask<{ url: string }>("oasis.start")).url);
  for (const channel of ["state", "entities", "wormsign.play"]) await client.subscribe(channel, {});
  await game.ask("overlay.passthrough");
  await game.ask("scene match");
  const { serial } = await game.ask<any>("wormsign.stats");
  expect(await client.call("state.get")).toMatchObject({ available: true });
  await game.ask("digest 300");
  await game.ask("overlay.hide");
  const end = await game.ask<{ tick: number }>("digest 999999");
  await game.ask("scene menu");

  const off = Object.fromEntries(["Thumper", "Overlay", "Oasis"].map((name) => [`${name}.Enabled`, 0]));
  const bare = await startGame(gameFolder({ settings: off }), hurried);
  expect(await bare.ask("digest 999999")).toEqual(end);
  expect(await bare.quit()).toBe(0);
  const [withAll, withNone] = await Promise.all([fileOf(folder, serial), fileOf(bare.folder, 1)].map(Recording.open));
  const others = hashes(withNone as Recording, end.tick - 1);
  expect(hashes(withAll as Recording, end.tick - 1).findIndex((hash, index) => hash !== others[index])).toBe(-1);

  const vanilla = await startGame(gameFolder({ vanilla: true }), hurried);
  expect(await vanilla.ask("digest 999999")).toEqual(end);
});

describe("a replay", () => {
  test.each([1, 8])("at %ix matches in every tick", async (speed) => {
    const { last } = recorded.recording.ticks;
    await game.ask(`wormsign.arm ${basename(recorded.path)}`);
    await game.ask(`wormsign.control {"speed": ${speed}, "pause": true}`);
    await game.ask("scene quick");
    await game.ask("wormsign.replay resume");
    expect(await game.ask(`digest ${ending.tick}`)).toEqual(ending);
    expect((await game.ask<string[]>("log.find ticks a frame")).at(-1)).toBe(`${2 * speed} ticks a frame`);
    await until(game, { state: "finished" });
    const injected = recorded.recording.list("INPT").filter(({ callTime }) => callTime <= 20 * last).length;
    expect(await status(game)).toMatchObject({ ticks: last, compared: last, matched: last, injected, late: 0 });
    await game.ask("scene menu");
  });

  test("runs to a tick, stands still there, and goes back by a restart", async () => {
    await game.ask("wormsign.replay restart 700");
    await game.ask("scene quick");
    await until(game, { state: "paused", tick: 700, matched: 700 });
    await game.ask("wait 50");
    expect(await game.ask("wormsign.stats")).toMatchObject({ tick: 700 });
    expect((await game.ask<any>("wormsign.detail 700")).local).toMatchObject({
      worms: recorded.recording.detail(700)?.worms,
    });
    expect(await game.send("wormsign.detail 100")).toMatchObject({ error: expect.stringContaining("last 512") });
    expect(await game.send("wormsign.replay runto 90")).toMatchObject({ error: expect.stringContaining("Restart") });
    expect(await game.send(`wormsign.arm ${basename(recorded.path)}`)).toMatchObject({
      error: expect.stringContaining("during a match"),
    });
    const { serial } = await game.ask<any>("wormsign.stats");
    expect(existsSync(fileOf(folder, serial))).toBe(true);
    await game.ask("wormsign.replay restart 90");
    await game.ask("scene menu");
    await expect.poll(() => existsSync(fileOf(folder, serial)), patient).toBe(false);
    await game.ask("scene quick");
    await until(game, { state: "paused", tick: 90, matched: 90 });
  });

  test("names the tick and the part that was changed, to mods too", async () => {
    const tick = await game.ask<number>("worm.health 4 7");
    await game.ask("wormsign.replay runto 200");
    await until(game, { state: "diverged", paused: true, tick: 200, matched: tick - 1 });
    const { engine, mods } = await game.ask<any>("wormsign.stats");
    await expect.poll(() => game.ask(`log.find standing at 200 ${engine} ${mods}`), patient).toHaveLength(1);
    expect(await game.ask("log.find heard")).toEqual([`heard wormsign.divergence replay ${tick} worms`]);
    const { recording } = await leave(game);
    expect(recording.divergences).toMatchObject([{ source: "replay", tick, compMask: 4 }]);
  });

  test("stops in another match, which the player then plays", async () => {
    await game.ask("wormsign.replay restart");
    await game.ask("scene match");
    await until(game, { state: "failed", compared: 0, error: expect.stringContaining('level is "Island5"') });
    await game.ask("digest 200");
    expect((await leave(game)).recording.list("INPT").length).toBeGreaterThan(40);
  });

  test("waits for the demo to end, which is not recorded", async () => {
    await game.ask("wormsign.replay restart 5");
    await game.ask(`controls groups ${1 << 14}`);
    await game.ask("scene match");
    await game.ask("digest 10");
    expect(await game.ask("wormsign.stats")).toMatchObject({ inMatch: true, recording: null });
    await game.ask("controls groups 0");
    await game.ask("scene menu");
    expect(await status(game)).toMatchObject({ state: "armed", runTo: 5 });
  });

  test("is needed for a Quick Game to come out the same", async () => {
    await game.ask("wormsign.replay disarm");
    await game.ask("scene quick");
    expect((await leave(game)).recording.setup?.level).not.toBe(recorded.recording.setup?.level);
  });

  test("is refused for a file that is no recording", async () => {
    writeFileSync(join(replays(folder), "notes.wsr"), "not a recording");
    expect(await game.send("wormsign.arm notes.wsr")).toMatchObject({
      error: "notes.wsr cannot be replayed: it is not a Wormsign recording.",
    });
  });

  test("is worked from the overlay", async () => {
    const player = new Player(game);
    await game.ask("overlay.open Wormsign/Replay");
    await player.click("Arm", "recordings[1]");
    await until(game, { state: "armed" });
    await player.click("4x");
    await player.click("Pause");
    expect(await status(game)).toMatchObject({ speed: 4, paused: true });
    await player.click("Disarm");
    await until(game, { state: "idle" });
    await game.ask("overlay.hide");
  });
});

test("a mod sees the library", async () => {
  const line = `oldest ${basename(recorded.path)} ${recorded.recording.ticks.count} StandInIsland true`;
  await expect.poll(() => game.ask(`log.find ${line}`), patient).toHaveLength(1);
});

test("a match that cannot be recorded goes on, and the player is told", async () => {
  renameSync(replays(folder), `${replays(folder)}-aside`);
  writeFileSync(replays(folder), "");
  await game.ask("scene match");
  await game.ask("digest 20");
  rmSync(replays(folder));
  renameSync(`${replays(folder)}-aside`, replays(folder));
  expect(await game.ask("wormsign.stats")).toMatchObject({ inMatch: true, recording: null });
  expect(await game.ask("log.find no longer recorded")).not.toHaveLength(0);
});

test("a change of the floating-point state is noticed, and a match that runs at exit is recorded whole", async () => {
  await game.ask("scene match");
  const tick = await game.ask<number>("fpu 007f");
  await game.ask(`digest ${tick + 2}`);
  const { serial, tick: reached } = await game.ask<any>("wormsign.stats");
  expect((await game.ask<any>("wormsign.fpu")).events[0]).toMatchObject({ serial, tick, cw: "007f", prevCw: "027f" });
  expect(await game.quit()).toBe(0);
  const recording = await Recording.open(fileOf(folder, serial));
  expect(recording).toMatchObject({ complete: true, note: { reason: "hooks off" } });
  expect(recording.ticks.last).toBeGreaterThanOrEqual(reached);
  expect(readTick(recording.ticks.at(tick) as Buffer).fpucw).toBe(0x7f);
  expect(readMelangeLog(folder)).not.toContain(" ERROR ");
});

test("in another run a replay that lacks one input diverges there, and a kill loses under ten seconds", async () => {
  const shot = recorded.recording.list("INPT").filter(({ type }) => type === 0)[1];
  const { id = 0, effectTime = 0 } = shot ?? {};
  const other = gameFolder({ settings: { "Wormsign.ReplaySkip": `${id}@${effectTime}` } });
  const paced = await startGame(other, { noDraw: true, seed: 99 });
  await paced.ask(`wormsign.replay arm ${toWindowsPath(recorded.path)}`);
  await paced.ask("wormsign.replay runto 1200");
  await paced.ask("scene quick");
  await until(paced, { state: "diverged", tick: 1200, caveat: expect.stringContaining("mods are not compared") });
  const { divergence } = await status(paced);
  expect(divergence.tick).toBe(effectTime / 20);
  expect(componentsIn(divergence.compMask)).toEqual(["tasks", "projectiles"]);

  await paced.ask("wormsign.replay resume");
  await paced.ask("digest 1230");
  const { tick } = await paced.ask<any>("wormsign.stats");
  await paced.stop();
  const cut = await Recording.open(fileOf(other, 1));
  expect(cut.complete).toBe(false);
  expect(cut.ticks.count).toBeGreaterThan(tick - 500);
});

test("online, the other's inputs and the game's own checks are recorded, with no disassembler", async () => {
  const folders = gameFolders(2, { settings: { "NetSession.FixGirderPanelCamera": 0 } });
  for (const { path } of folders) {
    const bin = join(path, "Melange", "bin");
    rmSync(join(bin, "node_modules", "iced-x86"), { recursive: true });
    const checksums = readFileSync(join(bin, "checksums.txt"), "utf8");
    writeFileSync(join(bin, "checksums.txt"), checksums.replace(/^.*iced-x86.*\r?\n/gm, ""));
  }
  const party = await startParty(folders, { args: ["/MATCHES:1", "/SITUATION:girder-panel-closed"] });
  await Promise.all(party.games.map((each) => each.send("online.await finished 1")));
  await Promise.all(party.games.map((each) => each.quit()));
  const [host, guest] = await Promise.all(folders.map((each) => Recording.open(fileOf(each, 1))));
  const key = ({ id, effectTime }: { id: number; effectTime: number }) => `${effectTime} ${id}`;
  const sent = host?.list("INPT").filter(({ text }) => !text) ?? [];
  expect(sent.length).toBeGreaterThan(40);
  expect(guest?.list("RMTI").map(key).sort()).toEqual(sent.map(key).sort());
  expect(guest?.engineChecks).toContainEqual(expect.objectContaining({ kind: "check", ok: true }));
  const checks = [host, guest].flatMap((each) => each?.engineChecks);
  expect(checks).toContainEqual(expect.objectContaining({ ok: false, reasons: [8], reason: "camera position" }));
  expect(checks).toContainEqual(expect.objectContaining({ kind: "abort", error: "Net.OutOfSynch" }));
});
