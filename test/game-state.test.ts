import { expect, test } from "vitest";
import type { Game } from "./support/game.ts";
import { startScriptedGame } from "./support/script-runner.ts";

const quick = { scene: "match", fast: true, noDraw: true, seed: 3 } as const;
const near = (values: number[], digits = 3) => values.map((value) => expect.closeTo(value, digits));
const numbers = (line = "") => line.split(" ").map(Number);
const xyz = ({ x, y, z }) => [x, y, z];

/** Sent together, so that the game stands still at the end of the verbs. */
const freezeAfter = (game: Game, ...verbs: string[]) =>
  Promise.all(["restore", ...verbs, "minimise"].map((verb) => game.ask(verb)));

async function playUntil(game: Game, happened: () => Promise<unknown>, frames = 3) {
  for (let step = 0; !(await happened()); step++) {
    expect(step).toBeLessThan(100);
    await freezeAfter(game, `wait ${frames}`);
  }
}

test("mods and verbs see the match as the game knows it", async () => {
  const { game, lua, ts } = await startScriptedGame({ ...quick, args: ["/TEAMS:4", "/FAST:100"] });
  await freezeAfter(game, "scene match", "wait 2");

  await playUntil(game, async () => (await game.ask<any[]>('entities.list {"kinds":["Projectile"]}')).length);
  const entities = await game.ask<any[]>("entities.list");
  const ofKind = (kind: string) => entities.filter((entity) => entity.kind === kind);
  const [shell] = ofKind("Projectile");
  expect(shell).toMatchObject({ type: "ParabolicPayloadLogicEntity", vtable: 0x85b504 });
  expect(["Bazooka", "Grenade"]).toContain(shell.label);
  expect(Math.hypot(...xyz(shell.vel))).toBeGreaterThan(0.001);
  expect(ofKind("Crate")).toMatchObject([{ pos: { x: 60, z: -90 }, vel: null }]);
  expect(ofKind("Barrel")).toMatchObject([{ type: "OilDrumLogicEntity", pos: { x: -120, z: 30 } }]);
  expect(ofKind("Other")).toContainEqual(expect.objectContaining({ type: "vtbl:0x00885574", pos: null }));
  const inspected = await game.ask<any>(`entity.inspect ${shell.handle} 4`);
  expect(inspected).toMatchObject({ addr: shell.object, kind: "Projectile", hex: "04b58500" });
  expect((await game.send("entity.inspect 4095")).ok).toBe(false);

  await playUntil(game, async () => (await game.ask<any>("worms")).worms.some(({ vel }) => vel[1] !== 0));
  const truth = await game.ask<any>("worms");
  const expected = truth.worms.map(({ team, health, yaw, pos, vel }, slot) =>
    near([slot, team, health, yaw, ...pos, ...vel.map((perTick) => perTick * 50)]),
  );
  const fromLua = await lua(`for _, w in ipairs(wum.game.worms()) do
    say(w.slot, w.team, w.health, w.yaw, w.pos.x, w.pos.y, w.pos.z, w.vel.x, w.vel.y, w.vel.z) end`);
  const fromTs = await ts(`for (const { slot, team, health, yaw, pos, vel } of wum.game.worms())
    say(slot, team, health, yaw, pos.x, pos.y, pos.z, vel.x, vel.y, vel.z);`);
  expect(fromLua.map(numbers)).toEqual(expected);
  expect(fromTs.map(numbers)).toEqual(expected);
  expect(
    await lua(`local g = wum.game
      say(g.scene(), g.inMatch(), g.online(), g.turn().index, g.tick(), g.activeWorm(), g.theme())
      local active, team = g.worms()[g.activeWorm() + 1], g.teams()[3]
      say(active.name, math.type(active.weapon), g.worms()[(g.activeWorm() + 1) % 12 + 1].weapon)
      say(#g.teams(), team.slot, team.name, team.active, team.ai, team["local"])`),
  ).toEqual([
    `match true false ${truth.turn} ${truth.tick} ${truth.active} ARABIAN`,
    `${truth.worms[truth.active].name} integer nil`,
    "4 2 Gold Rush true true true",
  ]);
  const labels = (await game.ask<any[]>('entities.list {"kinds":["Worm"]}')).map(({ label, pos }) => [label, xyz(pos)]);
  expect(labels).toEqual(truth.worms.map(({ name, pos }) => [name, near(pos)]));

  const { match, teams, worms } = await game.ask<any>("state.get");
  expect(match).toMatchObject({
    ...{ inMatch: true, attract: false, suddenDeath: false, currentTeam: Math.floor(truth.active / 3) },
    ...{ turnMs: 30_000, roundMsLeft: 1_200_000 - 20 * truth.tick, waterLevel: 0, turnsStarted: truth.turn },
  });
  const wind = [Math.sin(match.windDir), Math.cos(match.windDir)].map((share) => share * match.windSpeed);
  expect(wind).toEqual(near(truth.wind, 8));
  expect(teams[1]).toMatchObject({ name: "Blue Dunes", colour: 1, alliance: 1, roundsWon: 0, score: 0 });
  expect(worms[5]).toMatchObject({ team: 1, posInTeam: 2, active: true, alive: true });
  expect(await game.ask("state.vars StandIn.")).toEqual([
    { name: "StandIn.Seed", type: "Uint", value: 3 },
    { name: "StandIn.Gravity", type: "Vector", value: [0, -0.5, 0] },
    { name: "StandIn.SeaColour", type: "Color", value: "#ff2a6f9e" },
    { name: "StandIn.Phrases", type: "StringTable", value: null },
  ]);
  expect(await game.ask("state.vars Team.Data01")).toMatchObject([{ value: { class: "TeamDataContainer" } }]);
  expect((await game.ask<any>("worms")).references).toBe(0);

  await playUntil(game, async () => (await game.ask<any>("state.get")).match.suddenDeath, 40);
  const late = await game.ask<any>("state.get");
  expect(late.match.turnsStarted).toBeGreaterThan(16);
  expect(late.match.waterLevel).toBeGreaterThan(0.7);
  expect(late.worms).toHaveLength(12);
  expect(late.worms.filter(({ alive }) => !alive)).not.toEqual([]);

  await lua(`for _, name in ipairs{"melange.match.start", "melange.match.end"} do
    wum.events.on(name, function()
      print("event", name, wum.game.inMatch(), #wum.game.worms(), #wum.game.teams(), wum.game.turn().index,
        wum.game.activeWorm(), wum.game.theme(), wum.game.landRay(0, 999, 0, 0, -999, 0) ~= nil) end)
    end`);
  await freezeAfter(game, "scene menu", "wait 3", "scene match", "wait 3");
  expect((await game.ask<string[]>("log.find melange.match.")).filter((line) => line.startsWith("event"))).toEqual([
    "event\tmelange.match.end\tfalse\t0\t0\t0\tnil\tnil\tfalse",
    "event\tmelange.match.start\ttrue\t12\t4\t1\t0\tARABIAN\ttrue",
  ]);
});

test("land rays find the land, and leave no trace in the game", async () => {
  const { game, lua, ts } = await startScriptedGame(quick);
  await freezeAfter(game, "scene match", "digest 900");
  const before = await game.ask<any>("worms");
  const ground = await game.ask<any>("land at 3 -5");
  const down = (from: number, to: number) => near([(from - ground.height) / (from - to), ...ground.normal]);

  const rays = await lua(`local ray = wum.game.landRay
    say(ray(3, 500, -5, 3, -500, -5)) say(ray(3, 4000, -5, 3, -96000, -5))
    say(ray(3, 4400, -5, 3, -5000, -5)) say(ray(0, 500, 0, 9, 600, 0)) say(ray(0, -90, 0, 0, -90, 0))
    say((ray(3, -1, -5, 3, 50, -5)))`);
  expect(rays.slice(0, 2).map(numbers)).toEqual([down(500, -500), down(4000, -96_000)]);
  expect(rays.slice(2)).toEqual(["nil", "nil", "nil", "0.0"]);
  expect((await ts("say(...wum.game.landRay(3, 500, -5, 3, -500, -5))")).map(numbers)).toEqual([down(500, -500)]);
  expect((await game.ask<any>("worms")).sweepHash).toBe(before.sweepHash);

  const cast = "say(wum.game.landRay(3, 500, -5, 3, -500, -5))";
  await game.ask("land frames 1024");
  expect(await lua(cast)).toEqual(["nil unavailable"]);
  await game.ask("land frames 1023");
  expect((await lua(cast)).map(numbers)).toEqual([down(500, -500)]);

  await game.ask("land break");
  expect(await lua(cast)).toEqual(["nil unavailable"]);
  expect((await game.ask<any>("worms")).sweepHash).toBe(before.sweepHash);
  await freezeAfter(game, "scene match", "wait 2");
  expect(await lua(cast)).toEqual(["nil unavailable"]);
  expect(await game.ask("log.find landRay is off until")).toHaveLength(1);
  expect(await game.ask("log.find land rays in this match")).toEqual([expect.stringContaining("cast 10 land rays")]);
  expect(await game.ask("stats")).toMatchObject({ fpuChanges: 0 });
});

test("a mod that reads in every frame changes nothing, and without the modules it is told so", async () => {
  const everyFrame = `wum.events.on("melange.frame", function()
    wum.game.worms() wum.game.teams() wum.game.activeWorm() wum.game.theme() wum.game.landRay(0, 500, 0, 1, -500, 1)
    wum.input.groups() end)`;
  const digestWith = async ({ game, lua }) => {
    await lua(everyFrame);
    return (await freezeAfter(game, "scene match", "digest 1000"))[2];
  };
  const on = await startScriptedGame(quick);
  const digest = await digestWith(on);
  await on.game.stop();

  const settings = { "GameState.Enabled": 0, "Controls.Enabled": 0, "Audio.Enabled": 0 };
  const off = await startScriptedGame({ ...quick, settings });
  expect(await digestWith(off)).toEqual(digest);
  expect(
    await off.lua(`say(wum.game.scene(), wum.game.worms()) say(wum.game.landRay(0, 9, 0, 0, 0, 0))
      say(wum.input.groups()) say(wum.audio.ready(), wum.audio.play(1))`),
  ).toEqual(["match nil unavailable", "nil unavailable", "nil unavailable", "false nil audio unavailable"]);
});
