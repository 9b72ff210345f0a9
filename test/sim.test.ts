import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Hash64 } from "@melange/core/hash64";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import {
  type Game,
  type GameFolder,
  gameFolder,
  launch,
  prepareGameFolder,
  startGame,
  startParty,
} from "./support/game.ts";
import { modFolder } from "./support/mods.ts";
import { askAll, gameFolders } from "./support/online.ts";

const sampler = join(import.meta.dirname, "..", "mods", "sim-sampler");
const scratch = mkdtempSync(join(tmpdir(), "melange-sim-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function simMod(id: string, code: string | Buffer, messages: string[] = []): string {
  const dir = join(scratch, id);
  const manifest = { spiceVersion: 1, id, name: id, version: "1.2.3", melange: { range: "*" }, kind: "content" };
  mkdirSync(dir, { recursive: true });
  writeFileSync(join(dir, "spice.json"), JSON.stringify({ ...manifest, entry: { sim: "main.lua" }, messages }));
  writeFileSync(join(dir, "main.lua"), code);
  return dir;
}

const troubled = simMod(
  "troubled",
  `runs = { loop = 0, swallow = 0, sends = 0, deep = 0 }
  wum.sim.every(7, function() runs.loop = runs.loop + 1; while true do spins = (spins or 0) + 1 end end)
  wum.sim.every(9, function()
    runs.swallow = runs.swallow + 1
    while true do xpcall(function() while true do end end, function() while true do end end) end
  end)
  wum.sim.every(11, function() runs.sends = runs.sends + 1; while true do wum.sim.send("HeldAccessory.Hide") end end)
  wum.events.on("Troubled.Echo", function(name) runs.deep = runs.deep + 1; wum.sim.send(name) end)
  wum.sim.after(13, function() wum.sim.send("Troubled.Echo") end)`,
  ["Troubled.Echo"],
);
const hoarder = simMod(
  "hoarder",
  `local kept = {}
  wum.events.on("tick", function(tick) kept[tick] = string.rep("x", 1000000) .. tick end)`,
);

const tracer = `trace = ""
  local function note(word) return function(value) trace = trace .. word .. ":" .. value .. " " end end
  local ticks = wum.events.on("tick", note("tick"))
  wum.events.on("sim.turnStarted", function(_, turn) if turn < 3 then note("turn")(turn) end end)
  wum.sim.after(2, note("after"))
  local every = wum.sim.every(1, note("every"))
  wum.sim.after(2.9, function() wum.sim.cancel(every); wum.events.off(ticks) end)
  first = { wum.sim.randomFloat() * 2^24, math.random(6), wum.sim.random(-5, 5) }
  ended = 0
  wum.events.on("GameLogic.Turn.Ended", function() ended = ended + 1 end)
  wum.events.on("Tracer.Ping", function(name, value) heard = name .. "=" .. tostring(value) end)
  text = [[a
b]]`;

async function run(game: Game, code: string, mod?: string): Promise<string> {
  const { ok, text } = await game.ask<any>(`lua.eval ${JSON.stringify({ target: "match", mod, code })}`);
  return ok ? text : `! ${text}`;
}

describe("offline", () => {
  let folder: GameFolder;
  let game: Game;
  const find = (text: string) => game.ask<string[]>(`log.find ${text}`);
  const table = async (cases: Record<string, unknown>, mod?: string) => {
    const answers = {};
    for (const code of Object.keys(cases)) answers[code] = await run(game, code, mod);
    expect(answers).toEqual(cases);
  };

  beforeAll(async () => {
    const mods = [
      simMod("a-tracer", `\ufeff${tracer.replaceAll("\n", "\r\n")}`, ["Tracer.Ping", "Worm.Mine"]),
      simMod("broken", 'wum.events.on("tick", function() print("still here") end)\nerror("no good")'),
      simMod(
        "hashed",
        'count = 1\nwum.sim.storage.deep = { "x" }\nwum.events.on("tick", function() wum.sim.hash(1.5, "a") end)',
      ),
      simMod("modern", "local t = {}\nprint(#t)"),
      simMod("wide", Buffer.from("\ufeffprint(1)", "utf16le")),
      hoarder,
      troubled,
    ];
    folder = prepareGameFolder({ mods });
    game = await launch(folder, { scene: "match", seed: 5, fast: true, noDraw: true, args: ["/ENDLESS"] });
    await game.ask("digest 500");
  });
  afterAll(async () => {
    await game?.stop();
    folder?.release();
  });

  test("a tick runs timers, then handlers, then the turn's start; the first turn is not missed", () =>
    table(
      { trace: "every:1 tick:1 turn:1 after:2 every:2 turn:2 ", "ended > 0": "true", "text == 'a\\nb'": "true" },
      "a-tracer",
    ));

  test("each script draws from its own stream, seeded by the match", async () => {
    let state = [...Buffer.from("a-tracer")].reduce((hash, byte) => Math.imul(hash ^ byte, 16777619), 2166136261);
    state ^= (await game.ask<any>("sim.stats")).seed;
    const [a, b, c] = [0, 1, 2].map(() => {
      state = (Math.imul(state, 0x41c64e6d) + 0x3039) | 0;
      return state >>> 8;
    });
    const expected = `{ ${a}, ${1 + Math.floor((b * 6) / 2 ** 24)}, ${-5 + Math.floor((c * 11) / 2 ** 24)} }`;
    await table(
      {
        first: expected,
        "math.random(0)": expect.stringContaining("the interval is empty"),
        "math.random(0, 2^24)": expect.stringContaining("more than 16777216"),
        "math.randomseed(1)": expect.stringContaining("not available"),
      },
      "a-tracer",
    );
  });

  test("the environment is the script's own, with 32-bit floats and nothing that differs between machines", () =>
    table({
      "2^24 + 1 == 2^24": "true",
      "5 % 2": expect.stringContaining("use math.mod"),
      "trace, SendMessage, loadstring, getfenv, collectgarbage, string.dump": "nil\tnil\tnil\tnil\tnil\tnil",
      "tostring({}), tostring(print)": "table: 00000001\tfunction: 00000002",
      "string.upper('é'), table.getn({ 1, 2 }), level.Theme, level.GetData": "é\t2\tARABIAN\tnil",
      "print('a', nil, 2)": "a\tnil\t2",
      "xpcall(function() error('x', 0) end, function(e) return e .. '!' end)": "false\tx!",
      "local s = string.rep('x', 1e9)": "! console:1: string.rep: the result is over 1 MB",
      "local h = wum.sim.after(0, print)": "! console:1: after: the delay must be 1 to 16777216 ticks",
      "local h = wum.events.on('tick')": "! console:1: on: fn must be a function, not nil",
      "wum.events.on('Wind.Changed', print)": "nil\tunknown event",
      "wum.events.off(1)": "false",
      "local t = {} for i = 1, 1024 do t[i] = wum.sim.after(1e6, print) end local ok, e = pcall(wum.sim.after, 1, print) for i = 1, 1024 do wum.sim.cancel(t[i]) end return e":
        expect.stringContaining("at most 1024"),
      "wum.sim.hash({})": expect.stringContaining("numbers, strings, booleans and nil"),
    }));

  test("sends and data are checked first, so the level's script never halts", async () => {
    await table({
      "wum.sim.send('')": "nil\tbad arguments",
      "wum.sim.send('No.Such')": "nil\tnot registered",
      "wum.sim.send('Worm.Mine')": "nil\tnot registered",
      "wum.sim.send('GameLogic.GameOver', 1)": "nil\tdenied",
      "wum.sim.send('Water.SetLevel', 13)": "nil\tdenied",
      "wum.sim.sendString('Water.SetLevel', '13\\0x')": "nil\tdenied",
      "wum.sim.sendFloat('Water.SetLevel', 13.5), wum.sim.send('Wind.Changed')": "true\ttrue",
      "wum.sim.send('Tracer.Ping', 2^25)": expect.stringContaining("within 16777216"),
      "wum.sim.send('Tracer.Ping', {})": expect.stringContaining("a number, a string or nil"),
      "wum.sim.getData('Nothing')": "nil\tunknown data id",
      "wum.sim.getData('StandIn.Seed\\0')": "nil\tunknown data id",
      "wum.sim.getData('StandIn.Gravity')": "nil\tnot a number or string",
      "wum.sim.getData('StandIn.Seed')": "nil\tdenied",
      "wum.sim.setData('Land.File', 'Secret')": "nil\tdenied",
      "wum.sim.setData('Land.File', 1)": "nil\tthe value must be a string",
      "wum.sim.setData('Water.Level', 0/0)": "nil\tthe value must be a number",
      "wum.sim.setData('Land.File', 'Mine'), wum.sim.getData('Land.File')": "true\tMine",
      "wum.sim.send('Tracer.Ping', 'Grüß')": "true",
    });
    await run(game, "wum.sim.after(1, function() wum.sim.setData('Water.Level', -300) end)");
    await game.ask("wait 5");
    expect(Number(await run(game, "wum.sim.getData('Water.Level')"))).toBeLessThan(-200);
    expect(await run(game, "heard", "a-tracer")).toBe("Tracer.Ping=Grüß");
    expect(await game.ask("level-script")).toMatchObject({ running: true, stack: 0, hooked: false, globals: 45 });
    expect(await game.ask("worms")).toMatchObject({ references: 0 });
    expect(await find("Worm.Mine of a-tracer")).toEqual([expect.stringContaining("are the game's own")]);
  });

  test("loops and floods are stopped, and switched off after three times", async () => {
    expect(await run(game, "runs", "troubled")).toBe("{ deep = 7, loop = 3, sends = 3, swallow = 3 }");
    expect(await find("troubled failed three times")).toEqual([
      "troubled failed three times in a timer, which is off from tick 21: troubled/main.lua:2: it ran for more than 200000 instructions.",
      expect.stringContaining("tick 27"),
      expect.stringContaining("tick 33"),
    ]);
    expect(await find("more than 8 deep")).toHaveLength(1);
    expect(await find("hoarder is off")).toEqual([expect.stringContaining("more than 32 MB")]);
    expect((await game.ask<any>("level-script")).kilobytes).toBeLessThan(500);
    expect(await run(game, "local s = 'x' while true do s = s .. s end")).toMatch(/^! .*more than 32 MB/);
  });

  test("a script that cannot load is named, with the cause, and leaves nothing behind", async () => {
    expect(await find("is off in this match")).toEqual([
      expect.stringContaining("broken/main.lua:2: no good"),
      expect.stringMatching(/modern\/main.lua:2: .*use table.getn/),
      expect.stringContaining("save it as UTF-8"),
    ]);
    expect(await find("still here")).toEqual([]);
    expect(await game.ask("sim.check x = 5 % 2")).toMatch(/^code:1: .*use math.mod/);
    expect(await game.ask("sim.check error('never run')")).toBeNull();
  });

  test("a script's state and its hash calls reach the tick hash as the format has them", async () => {
    const hash = () => new Hash64();
    const text = (to: Hash64, value: string) => to.u8(4).u32(value.length).text(value);
    const pair = (key: Hash64, value: Hash64) => hash().u8(5).hash(key.hash(value)).u32(1);
    const globals = pair(text(hash(), "count"), hash().u8(3).f32(1));
    const storage = pair(text(hash(), "deep"), pair(hash().u8(3).f32(1), text(hash(), "x")));
    const contributed = JSON.stringify(await game.ask("wormsign.contrib"));
    expect(contributed).toContain(hash().hash(hash().hash(globals).hash(storage)).hex);
    expect(contributed).toContain(
      hash()
        .u32(1)
        .hash(text(hash().u8(3).f32(1.5), "a").u32(2)).hex,
    );
    expect(contributed).toContain("mod.hashed.env");
    expect(contributed).not.toContain("mod.broken");
  });

  test("the console completes names, and shares its counter with client mods", async () => {
    const complete = (params: object) => game.ask(`lua.complete ${JSON.stringify({ target: "match", ...params })}`);
    expect(await complete({ prefix: "x = wum.sim.ra" })).toEqual(["random", "randomFloat"]);
    expect(await complete({ prefix: "tr", mod: "a-tracer" })).toEqual(["trace"]);
    const before = Number(await run(game, "wum.sim.tick()"));
    const client = Number((await game.ask<any>("lua.eval wum.game.tick()")).text);
    expect([before <= client, client <= Number(await run(game, "wum.sim.tick()"))]).toEqual([true, true]);
  });

  test("with the level's script halted, messages stop and sends are refused; the next match has the edited script", async () => {
    await game.ask("level-script halt");
    await table({ "wum.sim.send('Tracer.Ping')": "nil\thalted", "wum.sim.getData('Water.Level')": "nil\thalted" });
    await game.ask("scene menu");
    await expect(run(game, "1")).rejects.toThrow("No match is running");
    simMod("broken", "mended = wum.mod.id .. wum.mod.version");
    await game.ask("scene match");
    expect(await run(game, "mended", "broken")).toBe("broken1.2.3");
    expect(await run(game, "trace", "a-tracer")).toMatch(/^every:1 tick:1 turn:1 /);
  });
});

test("with no sim mod the ticks are not hooked until the console is used", async () => {
  const game = await startGame(gameFolder(), { scene: "match", fast: true, noDraw: true, args: ["/ENDLESS"] });
  const { tick } = await game.ask<any>("digest 100");
  expect(await game.ask("sim.stats")).toMatchObject({ hooked: false, scripts: [] });
  expect(Number(await run(game, "wum.sim.tick()"))).toBeGreaterThanOrEqual(tick);
  await run(game, "wum.sim.after(3, function() print('It is later.') end)");
  await game.ask("wait 10");
  expect(await game.ask("log.find It is later.")).toHaveLength(1);
});

describe("two players", () => {
  const copy = join(scratch, "sim-sampler");
  cpSync(sampler, copy, { recursive: true });
  const play = (folders: GameFolder[]) => startParty(folders, { args: ["/MATCHES:1", "/DELAY:40"] });

  test("stay in sync under the sampler, and failing scripts stop at the same tick for both", async () => {
    const mods = [copy, troubled, hoarder];
    // One of them hashes in every tick, and has a client mod that the watchdog stops. That must change nothing.
    const looping = modFolder("looping", {
      "main.ts": 'wum.events.on("SimSampler.Gust", () => { wum.log.info("I feel it."); for (;;); });',
    });
    const settings = { "Wormsign.EnvDigest": "always" };
    const party = await play([gameFolder({ mods }), gameFolder({ mods: [...mods, looping], settings })]);
    await askAll(party, "online.await match");
    await expect(run(party.player(1), "1")).rejects.toThrow("off online");
    const [first, second] = await askAll(party, "digest 1000");
    expect(second).toEqual(first);
    const [stops, otherStops] = await askAll(party, "log.find off from tick");
    expect([stops.length, otherStops]).toEqual([4, stops]);
    const [summaries, otherSummaries] = await askAll(party, "log.find So far:");
    expect(otherSummaries.slice(0, 3)).toEqual(summaries.slice(0, 3));
    expect(summaries[2]).toMatch(/[1-9]\d* gusts and [1-9]\d* shots/);
    expect(await party.player(2).ask("log.find I feel it.")).not.toEqual([]);
    expect(await party.quit()).toEqual([0, 0]);
  });

  test("run no script when their budgets differ", async () => {
    const [folder] = gameFolders(1, { mods: [copy] });
    const party = await play([folder, gameFolder({ mods: [copy], settings: { "SimBridge.InstrPerCall": 5000 } })]);
    await askAll(party, "online.await match");
    await askAll(party, "digest 5");
    expect(await askAll(party, "log.find The sim script of")).toEqual([[], []]);
    for (const found of await askAll(party, "log.find content is not agreed")) expect(found).toHaveLength(1);
  });
});
