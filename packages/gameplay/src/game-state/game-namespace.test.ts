import { memoryLog } from "@melange/core";
import { Harness } from "@melange/sandbox/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { type GameView, gameNamespace } from "./game-namespace.ts";
import { LandRays } from "./land-rays.ts";

const cumin = {
  ...{ slot: 0, team: 1, posInTeam: 0, name: "Cümin", active: true, alive: true, health: 100, physicsState: 0 },
  ...{ weapon: 2, pos: { x: 1, y: 2, z: 3 }, vel: { x: 0, y: 0.25, z: 0 }, yaw: 7 },
};

const progress = {
  roundMs: 9000,
  roundMsLeft: 80,
  turnMs: 45,
  turnMsLeft: 4,
  waterLevel: 2,
  suddenDeath: true,
  turnsStarted: 3,
};

function setUp() {
  const frames = { count: 1 };
  const log = memoryLog();
  const land = { cast: vi.fn<(...segment: number[]) => any>(() => [0.5, 0, 1, 0]) };
  const state = {
    inMatch: true,
    worms: () => [cumin, { ...cumin, slot: 4, weapon: -1, alive: false }],
    teams: () => [{ slot: 1, name: "Red", active: true, ai: false, local: true, score: 9 }],
    activeWorm: () => 0,
    progress: (): object | undefined => ({ ...progress, landMin: { x: -9, y: 0, z: 1 } }),
    theme: () => "SPACE",
    tick: () => 50,
  };
  const scenes = { current: "match", inMatch: true, online: true, turnsStarted: 3 };
  const rays = new LandRays({ land, frames, state, log: log.category("gamestate") });
  const game = { scenes, state, rays } as unknown as GameView;
  const host = new Harness({ namespaces: [gameNamespace(game)] });
  onTestFinished(() => host[Symbol.dispose]());
  let mods = 0;
  const run = async (file: string, source: string) => {
    const id = `mod${++mods}`;
    const { error } = await host.load(id, { [file]: source });
    return error ?? host.printed(id).join("\n").replaceAll("\t", " ");
  };
  const lua = (source: string) => run("main.lua", `local g = wum.game ${source}`);
  const ts = (source: string) => run("main.ts", `const g = wum.game, print = wum.log.info; ${source}`);
  return { game, state, land, frames, rays, log, lua, ts };
}

test("Lua gets integers, floats and booleans by their declared types, and speeds per second", async () => {
  const { lua } = setUp();
  expect(
    await lua(`local w, dead, team = g.worms()[1], g.worms()[2], g.teams()[1]
      print(g.scene(), g.inMatch() == true, g.online(), g.turn().index, g.turn().team, g.tick(), g.activeWorm(), g.theme())
      print("worm" .. w.slot, w.team, w.name, w.health, w.alive == true, w.pos.x, w.pos[1], w.vel.y, w.yaw, w.weapon)
      print(dead.alive, dead.weapon, team.slot, team.name, team.active, team.ai, team["local"], team.score)`),
  ).toBe(
    "match true true 3 nil 50 0 SPACE\nworm0 1 Cümin 100 true 1.0 nil 250.0 7.0 2\nfalse nil 1 Red true false true nil",
  );
});

test("TypeScript gets the same, and each call a copy of its own", async () => {
  const { ts } = setUp();
  const [worms, rest] = (
    await ts(`g.worms()[0].pos.x = 99; print(g.worms());
      print(g.scene(), g.inMatch(), g.online(), g.turn().index, g.tick(), g.activeWorm(), g.theme(), g.teams()[0].local);`)
  ).split("\n");
  const plain = { team: 1, name: "Cümin", health: 100, pos: cumin.pos, vel: { x: 0, y: 250, z: 0 }, yaw: 7 };
  expect(JSON.parse(worms as string)).toEqual([
    { ...plain, slot: 0, alive: true, weapon: 2 },
    { ...plain, slot: 4, alive: false },
  ]);
  expect(rest).toBe("match true true 3 50 0 SPACE true");
});

test("between turns and outside a match there is no active worm and no theme", async () => {
  const { state, lua, ts } = setUp();
  Object.assign(state, { activeWorm: () => -1, theme: () => "", worms: () => [] });
  expect(await lua("print(g.activeWorm(), g.theme(), #g.worms())")).toBe("nil nil 0");
  expect(await ts("print(g.activeWorm(), g.theme(), g.worms().length);")).toBe("undefined undefined 0");
});

test("without GameState the lists are refused, and the scene is still told", async () => {
  const { game, lua, ts } = setUp();
  game.state = game.rays = undefined;
  expect(
    await lua("print(g.worms()) print(g.teams()) print(g.landRay(0, 0, 0, 1, 1, 1)) print(g.scene(), g.tick())"),
  ).toBe("nil unavailable\nnil unavailable\nnil unavailable\nmatch 0");
  expect(await ts("print(g.worms(), g.teams(), g.activeWorm(), g.theme());")).toBe("undefined ".repeat(4).trim());
});

test("match gives whole milliseconds and float heights, nothing outside a match, and a reason without GameState", async () => {
  const { game, state, lua, ts } = setUp();
  expect(
    await lua("local m = g.match() print(m.roundMsLeft, m.waterLevel, m.suddenDeath, m.landMin.x, m.landMax)"),
  ).toBe("80 2.0 true -9.0 nil");
  expect(JSON.parse(await ts("print(g.match());"))).toEqual({ ...progress, landMin: { x: -9, y: 0, z: 1 } });
  state.progress = () => undefined;
  expect([await lua("print(g.match())"), await ts("print(g.match());")]).toEqual(["nil", "undefined"]);
  game.state = undefined;
  expect([await lua("print(g.match())"), await ts("print(g.match());")]).toEqual(["nil unavailable", "undefined"]);
});

test("what later versions have is nil, so that mods fall back", async () => {
  expect(await setUp().lua("print(g.ui, (pcall(g.ui)), type(g.landRay))")).toBe("nil false function");
});

test("a hit is four floats, and a miss is a lone nil", async () => {
  const { land, state, lua, ts } = setUp();
  expect(await lua('print(g.landRay(1, 2, 3, "4", 5, 6.5))')).toBe("0.5 0.0 1.0 0.0");
  expect(land.cast).toHaveBeenLastCalledWith(1, 2, 3, 4, 5, 6.5);
  expect(await ts("print(g.landRay(1, 2, 3, 4, 5, 6));")).toBe("[0.5,0,1,0]");
  land.cast.mockReturnValueOnce(undefined);
  expect(await lua("print(g.landRay(1, 2, 3, 4, 5, 6))")).toBe("nil");
  state.inMatch = false;
  expect(await lua("print(g.landRay(1, 2, 3, 4, 5, 6))")).toBe("nil");
  expect(await ts("print(g.landRay(1, 2, 3, 4, 5, 6));")).toBe("undefined");
});

test.each(["0/0", "math.huge", "-1e6", "2e6"])("a coordinate of %s is invalid", async (value) => {
  const { land, lua } = setUp();
  expect(await lua(`print(g.landRay(0, 0, 0, 0, 0, ${value}))`)).toBe("nil invalid");
  expect(land.cast).not.toHaveBeenCalled();
});

test.each(["nil", "{}", '"far"', "true"])("a coordinate of %s raises", async (value) => {
  expect(await setUp().lua(`g.landRay(0, 0, 0, 0, ${value}, 0)`)).toContain("bad argument #5 (y1) to wum.game.landRay");
});

test("all mods share 256 rays a frame, which TypeScript is told by an error", async () => {
  const { frames, lua, ts } = setUp();
  const ray = "g.landRay(0, 0, 0, 1, 1, 1)";
  expect(await lua(`for _ = 1, 255 do assert(${ray}) end`)).toBe("");
  expect(await lua(`print((${ray})) print(${ray})`)).toBe("0.5\nnil budget");
  expect(await ts(`try { ${ray}; } catch (error) { print(error.message); }`)).toBe("wum.game.landRay: budget");
  frames.count++;
  expect(await lua(`print((${ray}))`)).toBe("0.5");
});

test("an unfit landscape passes, a fault does not, and each match's rays are logged", async () => {
  const { land, rays, log, lua } = setUp();
  land.cast
    .mockReturnValueOnce("unfit")
    .mockReturnValueOnce(undefined)
    .mockImplementationOnce(() => {
      throw new Error("access violation");
    });
  expect(await lua("for _ = 1, 4 do print(g.landRay(0, 0, 0, 1, 1, 1)) end")).toBe(
    "nil unavailable\nnil\nnil unavailable\nnil unavailable",
  );
  rays.endMatch();
  rays.endMatch();
  expect(log.records.map(({ msg }) => msg)).toEqual([
    expect.stringContaining("off until the game restarts"),
    expect.stringMatching(/cast 3 land rays .* on average, .* at most/),
  ]);
});
