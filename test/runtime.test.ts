// The runtime inside the stand-in: its frame hook, its logs and settings, and what happens when it dies.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { root } from "../tools/build/paths.ts";
import { gameFolder, launch, readMelangeLog, scratchFolder, startGame } from "./support/game.ts";
import { modFolder } from "./support/mods.ts";

const match = { scene: "match", seed: 11, fast: true, noDraw: true } as const;

/** Brings a rare message and a frequent one into JavaScript. */
const listener = () =>
  modFolder("listener", {
    "main.ts": `
      wum.events.on("GameLogic.Turn.Started", () => wum.log.info("a turn started"));
      wum.events.on("Camera.HasUpdated", () => Math.random() / 3);`,
  });

test("Melange changes neither the match nor the floating-point state", async () => {
  const digests = [];
  for (const folder of [gameFolder({ vanilla: true }), gameFolder({ mods: [listener()] })]) {
    const game = await startGame(folder, match);
    digests.push(await game.ask("digest 3000"));
    expect(await game.ask("stats")).toMatchObject({ fpuChanges: 0 });
    if (!folder.vanilla) expect((await game.ask<string[]>("log.find a turn started")).length).toBeGreaterThan(1);
    await game.stop();
  }
  expect(digests[1]).toEqual(digests[0]);
});

describe("after a forced failure the game plays on and exits cleanly", () => {
  test.each(["exit", "abort", "fault", "win32", "memory"])("%s", async (kind) => {
    const folder = gameFolder({ mods: [listener()], settings: { "Logging.AllowCrashTest": 1 } });
    const game = await startGame(folder, { ...match, fast: false });
    await game.ask(`runtime.crashtest ${kind}`);
    const title = async () => (await game.ask<{ title: string }>("stats")).title;
    await expect.poll(title, { timeout: 60_000 }).toContain("Melange has stopped");
    const before = await game.ask<{ tick: number }>("digest");
    await game.ask("wait 30");
    expect((await game.ask<{ tick: number }>("digest")).tick).toBeGreaterThan(before.tick);
    expect(await game.ask("stats")).toMatchObject({ fpuChanges: 0 });
    expect(await game.quit()).toBe(0);
    expect(readMelangeLog(folder).match(/Melange has stopped/g)).toHaveLength(1);
  });
});

test("the crash test is refused by default", async () => {
  const game = await startGame(gameFolder(), match);
  expect(await game.send("runtime.crashtest exit")).toMatchObject({ error: expect.stringContaining("AllowCrashTest") });
});

test("on an unknown build one line says what is off, and mods still run", async () => {
  const timer = modFolder("timer", { "main.lua": 'wum.timers.after(0, function() wum.log.info("on time") end)' });
  const folder = gameFolder({ mods: [timer] });
  const exe = join(folder.path, "WormsMayhem.exe");
  writeFileSync(exe, readFileSync(exe, "latin1").replaceAll("MelangeStandIn", "SomeOtherBuild"), "latin1");
  const game = await startGame(folder, match);
  await expect.poll(() => game.ask("log.find on time")).toHaveLength(1);
  expect(await game.ask("modules.list")).toContainEqual(
    expect.objectContaining({ name: "EventBus", state: "unavailable" }),
  );
  expect(await game.quit()).toBe(0);
  expect(readMelangeLog(folder).match(/^.* (WARN|ERROR) .*$/gm)).toEqual([expect.stringContaining("is not build")]);
});

test("the event loop turns while the game is minimised", async () => {
  const game = await startGame(gameFolder(), { noDraw: true });
  await game.ask("minimise");
  const { frame } = await game.ask<{ frame: number }>("stats");
  expect(await game.ask("build")).toMatchObject({ known: true });
  expect(await game.ask("stats")).toMatchObject({ frame });
});

test("scenes follow the game", async () => {
  const game = await startGame(gameFolder(), { noDraw: true });
  const scenes = async () =>
    (await game.ask<string[]>("log.find The scene is")).filter((line) => !/loading/.test(line));
  for (const [index, scene] of ["menu", "match", "menu"].entries()) {
    await game.ask(`scene ${scene}`);
    await expect.poll(async () => (await scenes())[index], { timeout: 30_000 }).toBe(`The scene is ${scene}.`);
  }
});

test("records made just before the exit reach both logs", async () => {
  const folder = gameFolder();
  const game = await startGame(folder, match);
  expect(await game.quit()).toBe(0);
  const logs = join(folder.documents, "Melange", "logs");
  const events = readFileSync(join(logs, readdirSync(logs)[0], "events.jsonl"), "utf8");
  const records = events.match(/.+/g)?.map((line) => JSON.parse(line)) ?? [];
  expect(records.map(({ seq }) => seq)).toEqual(records.map((_, index) => index + 1));
  expect(records).toContainEqual(expect.objectContaining({ msg: "The game is closing with code 0." }));
  expect(readMelangeLog(folder)).toContain("The game is closing with code 0.");
});

test("Melange's own pixel and screenshot, which serve the real game, read the presented frame", async () => {
  const painter = 'wum.draw.on("hud", () => wum.draw.hudRect(10, 20, 60, 70, "#3050f0ff", true));';
  const folder = gameFolder({ mods: [modFolder("painter", { "main.ts": painter })] });
  await using game = await launch({ ...folder, standIn: false });
  const file = join(scratchFolder(), "new folder", "shot.png");
  await game.ask("wait 40");
  expect(await game.ask("pixel 30 40")).toEqual([0x30, 0x50, 0xf0]);
  expect(await game.send("pixel 5000 0")).toMatchObject({ error: expect.stringContaining("1280x720") });
  await game.ask(`screenshot ${file}`);
  const { width, data } = PNG.sync.read(readFileSync(file));
  expect([...data.subarray(4 * (40 * width + 30)).subarray(0, 3)]).toEqual([0x30, 0x50, 0xf0]);
});

// After changing a setting's declaration: npm test -- test/runtime.test.ts --update
test("Melange.ini and the settings reference match the modules' declarations", async () => {
  const game = await startGame(gameFolder(), match);
  const { ini, reference, schema } = await game.ask<{ ini: string; reference: string; schema: object }>(
    "settings.defaults",
  );
  await expect(ini.replaceAll("\r\n", "\n")).toMatchFileSnapshot(join(root, "Melange.ini"));
  await expect(reference).toMatchFileSnapshot(join(root, "docs", "settings-reference.md"));
  const schemaFile = join(root, "packages", "oasis", "src", "standalone", "settings-schema.json");
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(schemaFile);
});
