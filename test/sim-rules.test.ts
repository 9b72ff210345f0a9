import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import {
  engineLog,
  type Game,
  type GameFolder,
  gameFolder,
  launch,
  prepareGameFolder,
  startParty,
} from "./support/game.ts";
import { askAll } from "./support/online.ts";

const patient = { timeout: 60_000 };
const scratch = mkdtempSync(join(tmpdir(), "melange-rules-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** Unlike `modFolder`'s, it outlives a test. */
function lastingMod(id: string, side: "sim" | "client", file: string, code: string): string {
  const dir = join(scratch, id);
  const kind = side === "sim" ? "content" : "client-only";
  const manifest = { spiceVersion: 1, id, name: id, version: "1.0.0", melange: { range: "*" }, kind };
  mkdirSync(dir);
  writeFileSync(join(dir, "spice.json"), JSON.stringify({ ...manifest, entry: { [side]: file } }));
  writeFileSync(join(dir, file), code);
  return dir;
}

/** Anchors one team as the first turn ends, and holds after each of the first two. */
const curseScript = `local sim, lengths, ended = wum.sim, { 20, 150 }, 0
  wum.events.on("GameLogic.Turn.Ended", function()
    ended = ended + 1
    if ended == 1 then for slot = 0, 2 do sim.worm(slot):anchor() end end
    if lengths[ended] then sim.holdTurn(lengths[ended]) end
  end)
  local function note(name, value) print("curse", name, value, sim.tick(), sim.getData("RoundTimeRemaining")) end
  for _, name in ipairs({ "sim.turnHold", "sim.turnHoldEnd", "sim.turnStarted" }) do wum.events.on(name, note) end`;
const notesOf = async (game: Game) =>
  (await game.ask<string[]>("log.find curse\tsim.")).map((line) => {
    const [, name, ...numbers] = line.split("\t");
    const [value, tick, roundMsLeft] = numbers.map(Number);
    return { name, value, tick, roundMsLeft };
  });

describe("offline", () => {
  let folder: GameFolder;
  let game: Game;
  const curse = lastingMod("curse", "sim", "sim.lua", curseScript);
  async function evaluate(target: string, code: string, mod?: string): Promise<string> {
    const { ok, text } = await game.ask<any>(`lua.eval ${JSON.stringify({ target, mod, code })}`);
    return ok ? text : `! ${text}`;
  }
  const run = (code: string) => evaluate("match", code, "curse");
  const lines = (text: string) => game.ask<string[]>(`log.find ${text}`);
  async function pausedAt(tick: number): Promise<void> {
    await game.ask(`play.hold ${tick}`);
    await game.ask("scene match");
    await game.ask(`digest ${tick}`);
  }
  /** Offline, a script is read afresh for each match. */
  async function playWith(code: string): Promise<void> {
    writeFileSync(join(curse, "sim.lua"), `sim = wum.sim; ${code}`);
    await game.ask("play.hold");
    await game.ask("scene match");
  }

  beforeAll(async () => {
    const viewer = lastingMod(
      "viewer",
      "client",
      "main.ts",
      `for (const name of ["melange.turnHold", "melange.turnHoldEnd"] as const)
        wum.events.on(name, (news) => wum.log.info("viewer", name, news.ticks, news.tick, news.roundMsLeft));
      wum.events.on("melange.turnHold", () => wum.log.info("match is", JSON.stringify(wum.game.match())));`,
    );
    folder = prepareGameFolder({ mods: [curse, viewer] });
    game = await launch(folder, { seed: 5, fast: true, noDraw: true });
  });
  afterAll(async () => {
    await game?.stop();
    folder?.release();
  });

  test("a hold delays the turn, stops the round's clock, tells both sides, and replays", async () => {
    expect(await evaluate("client", "wum.game.match()")).toBe("nil");
    await game.ask("scene quick");
    await game.ask("digest 1000");
    const [, short, shortEnd, , begin, end, started] = await notesOf(game);
    expect([short, shortEnd, begin, end, started]).toMatchObject([
      { name: "sim.turnHold", value: 20 },
      { name: "sim.turnHoldEnd", value: 20, tick: short.tick + 20 },
      { name: "sim.turnHold", value: 150 },
      { name: "sim.turnHoldEnd", value: 150, tick: begin.tick + 150 },
      { name: "sim.turnStarted", value: 3, tick: begin.tick + 151 },
    ]);
    expect(begin.roundMsLeft - end.roundMsLeft).toBeLessThanOrEqual(20);
    expect(shortEnd.roundMsLeft - begin.roundMsLeft).toBeGreaterThan(2000);
    expect((await lines("viewer")).filter((line) => line.includes("melange.turnHold")).slice(2)).toEqual([
      `viewer\tmelange.turnHold\t150\t${begin.tick}\t${begin.roundMsLeft}`,
      `viewer\tmelange.turnHoldEnd\t150\t${end.tick}\t${end.roundMsLeft}`,
    ]);
    const seen = JSON.parse((await lines("match is"))[1].split("\t")[1]);
    expect(seen).toMatchObject({ roundMs: 1_200_000, roundMsLeft: end.roundMsLeft, turnsStarted: 2 });
    expect(seen).toMatchObject({ suddenDeath: false, landMin: { x: -540, y: -60, z: -540 }, landMax: { x: 540 } });

    expect(JSON.stringify(await game.ask("wormsign.contrib"))).toMatch(/melange\.turnhold.*melange\.wormanchor/);
    const { path } = (await game.ask<any>("wormsign.stats")).recording;
    await game.ask("scene menu");
    const name = path.split("\\").at(-1);
    await expect.poll(() => game.ask<any>("wormsign.library").then(JSON.stringify), patient).toContain(name);
    await game.ask(`wormsign.replay arm ${path}`);
    await game.ask("wormsign.replay runto 1000");
    await game.ask("scene quick");
    const status = () => game.ask("wormsign.replay status");
    await expect.poll(status, patient).toMatchObject({ state: "paused", tick: 1000, matched: 1000 });
    expect(JSON.stringify(await status())).not.toContain("not compared");
    await game.ask("wormsign.replay disarm");
  });

  test("a script reads the worms, the land and the style", async () => {
    const [{ key }] = await game.ask<any[]>("styles");
    await game.ask(`styles ${key}`);
    await pausedAt(40);
    await game.ask("styles none");
    const { worms, active } = await game.ask<any>("worms");
    const numbers = async (code: string) => (await run(code)).split("\t").map(Number);
    const close = (values: number[]) => values.map((value) => expect.closeTo(value, 3));
    expect(await numbers("wum.sim.worm(4):pos()")).toEqual(close(worms[4].pos));
    expect(await numbers("wum.sim.worm(4):yaw()")).toEqual(close([worms[4].yaw]));
    const [minX, minY, , , maxY] = await numbers("wum.sim.land()");
    expect([minX, minY, maxY > worms[4].pos[1]]).toEqual([-540, -60, true]);
    const cases = {
      "wum.sim.scheme()": key,
      "local slots, n = wum.sim.worms(); return slots[1], slots[n], n": "0\t15\t16",
      "w = wum.sim.worm(4); return w, w:name(), w:health(), w:team()": `{ slot = 4 }\tMace\t${worms[4].health}\t1\t1`,
      "w:alive(), w:active(), w:state(), w:vel()": "true\ttrue\t0\t0\t0\t0",
      [`wum.sim.worm(${active}):weapon()`]: "1",
      "w:anchored(), w:pin()": "false\tnil\tnot anchored",
      "w:anchor(), w:anchored()": "true\ttrue\ttrue",
      "w:anchor(false), w:anchored()": "true\tfalse\tfalse",
      "getmetatable(w), w.pos == wum.sim.worm(1).pos": "worm\ttrue",
      "wum.sim.worm(15):alive(), wum.sim.worm(15):anchor()": "false\tnil\tdead",
      "wum.sim.worm(16), wum.sim.worm(-1), wum.sim.worm(0 / 0), wum.sim.worm(1.5)": "nil\tnil\tnil\tnil\tno worm",
      "w.anchored({ slot = 1e9 }), w.alive({}), w.pos({ slot = 'x' })": "false\tfalse\tnil\tno worm",
      "wum.sim.worm('1')": expect.stringContaining("slot must be a number, not string"),
      "w.pos()": expect.stringContaining("pos: self must be a table, not nil"),
      "w:anchor(1)": expect.stringContaining("on must be a boolean"),
      "wum.sim.holdTurn('5')": expect.stringContaining("ticks must be a number"),
      "wum.sim.holdTurn(3001)": expect.stringContaining("from 1 to 3000"),
      "wum.sim.holdTurn(1.5)": expect.stringContaining("from 1 to 3000"),
      "wum.sim.releaseTurn(), wum.sim.holdTurn(9), wum.sim.turnHold()": "false\ttrue\t0\t9",
      "wum.sim.releaseTurn(), wum.sim.turnHold()": "true\t0\t0",
    };
    const answers = {};
    for (const code of Object.keys(cases)) answers[code] = await run(code);
    expect(answers).toEqual(cases);
    expect(await game.ask("level-script halt")).toMatchObject({ stack: 0 });
    expect(await run("wum.sim.holdTurn(5)")).toBe("nil\thalted");
    expect(
      await evaluate("client", "math.type(wum.game.match().turnMsLeft), math.type(wum.game.match().landMin.x)"),
    ).toBe("integer\tfloat");
  });

  test("anchored worms turn, fire and are hurt, but nothing moves them until they drown", async () => {
    await playWith(`strays, hurt, turned, pins = 0, 0, false, {}
      sim.weapon("kWeaponGrenade"):set("WormDamageMagnitude", 20) -- Small hits loosen the game's own nail.
      sim.weapon("kWeaponBazooka"):set("WormDamageMagnitude", 20)
      for slot = 0, 5 do sim.worm(slot):anchor(); pins[slot] = { sim.worm(slot):pin() } end
      wum.events.on("Worm.Damaged", function() hurt = hurt + 1 end)
      wum.events.on("Weapon.Selected", function()
        sim.send("Input.JumpPressed")
        for _, id in ipairs({ 37, 34 }) do sim.send("Input.SelectUtility", id); sim.send("Input.FireUtilPressed") end
        sim.send("Input.SelectUtility", 0)
      end)
      local yaw = sim.worm(3):yaw()
      wum.events.on("tick", function()
        turned = turned or sim.worm(3):yaw() ~= yaw
        for slot = 0, 5 do
          local worm, pin = sim.worm(slot), pins[slot]
          local x, y, z = worm:pos()
          if worm:alive() and (x ~= pin[1] or y ~= pin[2] or z ~= pin[3] or worm:state() ~= 0) then strays = strays + 1 end
        end
      end)
      wum.events.on("sim.turnStarted", function(_, turn)
        if turn == 4 then
          print("anchoring", strays, hurt > 2, turned)
          for slot = 0, 5 do sim.worm(slot):anchor(false) end
        elseif turn == 5 then
          local last = sim.worm(5)
          last:anchor()
          sim.setData("Water.Level", 1000)
          sim.after(2, function() print("anchoring", strays > 0, last:state(), last:anchored()) end)
        end
      end)`);
    await expect.poll(async () => (await lines("anchoring\t")).length, patient).toBeGreaterThan(1);
    await game.ask("scene menu");
    const told = (await lines("anchoring")).slice(0, 2);
    expect(told).toEqual(["anchoring\t0\ttrue\ttrue", "anchoring\ttrue\t8\ttrue\tfalse"]);
    // The jetpack is 37 and the girder 34. Only the fourth turn's worm is free.
    const acts = engineLog(folder).match(/jumps|utility \d+/g);
    expect(acts?.slice(0, 6)).toEqual(["utility 34", "utility 34", "utility 34", "jumps", "utility 37", "utility 34"]);
  });

  test("a hold can be changed, outlasts a death, and starts no turn in a match that has ended", async () => {
    await playWith(`starts, ends = 0, {}
      wum.events.on("GameLogic.Turn.Ended", function() sim.holdTurn(100) end)
      wum.events.on("sim.turnStarted", function() starts = starts + 1 end)
      wum.events.on("sim.turnHoldEnd", function(_, held) table.insert(ends, held); startsAtEnd = starts end)
      wum.events.on("sim.turnHold", function()
        if ends[1] then return sim.setData("Water.Level", 1000) end
        starts = 0
        sim.after(10, function()
          local lowest = 1e9
          for slot = 0, 5 do local _, y = sim.worm(slot):pos(); lowest = math.min(lowest, y) end
          sim.setData("Water.Level", lowest + 14)
          sim.holdTurn(3000)
          left = sim.turnHold()
        end)
        sim.after(50, sim.releaseTurn)
      end)
      wum.events.on("Worm.Died", function() diedInHold = diedInHold or (sim.turnHold() > 0 and not ends[1]) end)
      wum.events.on("sim.turnHoldEnd", function()
        if ends[2] then sim.after(5, function() print("outcome", ends[1], left, diedInHold, startsAtEnd, starts) end) end
      end)`);
    await expect.poll(async () => (await lines("outcome\t"))[0], patient).toBe("outcome\t50\t2990\ttrue\t1\t1");
  });
});

// Each of the two holds stalls the match without its own half of hold-online.ts.
test("online, a short hold with a watcher that lags and then a long one keep both in sync", async () => {
  const mods = [lastingMod("shared", "sim", "sim.lua", curseScript)];
  const party = await startParty([gameFolder({ mods }), gameFolder({ mods })], {
    args: ["/MATCHES:1", "/TURNS:3", "/DELAY:40"],
    beforeConnecting: ([, second]) => second.ask("online.lag 1500"),
  });
  await askAll(party, "online.await match");
  const [first, second] = await askAll(party, "online.await finished 1");
  expect(second.results).toEqual(first.results);
  const [notes, otherNotes] = await Promise.all(party.games.map(notesOf));
  expect(notes.filter(({ name }) => name === "sim.turnHoldEnd").map(({ value }) => value)).toEqual([20, 150]);
  expect(otherNotes).toEqual(notes);
  for (const [peer] of await askAll(party, "wormsign.peers")) {
    expect(peer).toMatchObject({ contributorsMatch: true, divergedTick: 0 });
    expect(peer.compared).toBeGreaterThan(notes.at(-1)?.tick as number);
  }
});
