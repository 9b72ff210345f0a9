import { tone } from "@melange/audio/testing";
import { Harness } from "@melange/sandbox/testing";
import { expect, onTestFinished, test } from "vitest";
import { describeApi } from "../api.ts";
import { FakeGame } from "./fake-game.ts";

function start(files: Record<string, string | Uint8Array>, manifest = {}, before = {}, others = {}) {
  const [scratch, game] = [new Harness(), new FakeGame()];
  onTestFinished(() => {
    game[Symbol.dispose]();
    scratch[Symbol.dispose]();
  });
  const write = (id, own, extra = {}) => {
    const spice = { spiceVersion: 1, id, name: id, version: "1.0.0", kind: "client-only", melange: { range: "*" } };
    return scratch.write(id, {
      ...own,
      "spice.json": JSON.stringify({ ...spice, entry: { client: Object.keys(own)[0] }, ...extra }),
    });
  };
  for (const [id, own] of Object.entries(others)) write(id, own);
  game.load("demo", write("demo", files, manifest), before);
  return game;
}

test("it has every function that the reference has", () => {
  const names = (namespaces) =>
    namespaces.flatMap(({ name, members }) => Object.keys(members).map((key) => `${name}.${key}`)).sort();
  expect(names(start({ "main.lua": "" }).namespaces)).toEqual(names(describeApi().namespaces));
});

test("a test sets up worms, turns, land and time, and Lua reads them with the game's types", () => {
  const game = start({
    "main.lua": `wum.events.on("GameLogic.Turn.Started", function()
        local worm = wum.game.worms()[wum.game.activeWorm() + 1]
        print(worm.name, worm.health, worm.vel.y, wum.game.turn().index, #wum.game.teams(), (wum.game.landRay(0, 30, 0, 0, -10, 0)))
      end)
      wum.events.on("Explosion", function(blast) print(blast.wormDamage) end)
      wum.timers.after(2, function() print(wum.game.tick()) end)`,
  });
  game.ground = 20;
  game.startMatch({ worms: [{ name: "Sage" }, { health: 7, vel: { x: 0, y: -50, z: 0 } }] });
  game.step();
  game.startTurn(1);
  game.emit("Explosion", { wormDamage: 45 });
  game.wait(2);
  expect(game.logged.join("|").replaceAll("\t", " ")).toBe("Sage 100 0.0 1 2 0.25|Worm 2 7 -50.0 2 2 0.25|45.0|100");
});

test("a test sets the match's clocks and water, and tells of a hold", () => {
  const game = start({
    "main.ts": `wum.events.on("melange.turnHold", ({ ticks }) => {
      const match = wum.game.match();
      wum.log.info([ticks, match?.roundMsLeft, match?.waterLevel, match?.turnsStarted].join());
    });`,
  });
  game.startMatch({ waterLevel: 5 });
  game.match.roundMsLeft = 700;
  game.emit("melange.turnHold", { ticks: 60, tick: 1, roundMsLeft: 700 });
  game.step();
  game.endMatch();
  game.emit("melange.turnHold", { ticks: 1, tick: 1, roundMsLeft: 0 });
  game.step();
  expect(game.logged).toEqual(["60,700,5,1", "1,,,"]);
});

test("keys, menus, panels, sounds, settings and storage", () => {
  const game = start(
    {
      "main.ts": `const beep = wum.audio.load("beep.wav");
        const bump = () => wum.storage.set("count", wum.storage.get("count") + wum.config.get("step"));
        wum.ui.hotkey("Ctrl+B", () => wum.audio.play(beep, { volume: 0.5 }));
        wum.ui.menu("Tools/Bump", bump);
        wum.ui.panel("p", "Counter", () => { wum.ui.text("At " + wum.storage.get("count")); if (wum.ui.button("Bump")) bump(); });`,
      "beep.wav": tone(),
    },
    { settings: [{ key: "step", type: "int", default: 1 }] },
    { settings: { step: 10 }, stored: { count: 5, name: ["a"] } },
  );
  game.press("Ctrl+B");
  game.choose("Bump");
  game.set("step", 100);
  game.panel("Counter").click("Bump");
  expect(game.played).toEqual([{ file: "beep.wav", volume: 0.5, pitch: 1, loop: false }]);
  expect([game.stored, game.panel("Counter").read()]).toEqual([{ count: 115, name: ["a"] }, "At 115\nBump"]);
  expect(() => game.press("Ctrl+X")).toThrow("no hotkey");
});

test("a mod that does not load, faults or lacks a dependency throws, and one beside it is loaded", () => {
  expect(() => start({ "main.lua": "wum.draw.noSuchThing()" })).toThrow("main.lua:1");
  const game = start({ "main.ts": '\nwum.timers.after(1, () => { throw new Error("late"); });' });
  game.step();
  expect(() => game.wait(1)).toThrow("main.ts:2");
  const listener = { "main.lua": 'wum.events.on("mod.base.hello", function() print("heard") end)' };
  const needsBase = { dependencies: ["base"] };
  expect(() => start(listener, needsBase)).toThrow("base");
  const both = start(
    listener,
    needsBase,
    {},
    { base: { "main.lua": 'wum.timers.after(0, function() wum.events.emit("hello") end)' } },
  );
  both.step(3);
  expect(both.logged).toEqual(["heard"]);
});

test("meshes are listed, and a camera override shows until it lapses or the match ends", () => {
  const game = start({
    "main.ts": `const mesh = wum.draw.newMesh(new Float32Array(24), [1, 2, 3]);
      wum.draw.on("world", () => void wum.draw.mesh(mesh, null, { pos: wum.render.camera()?.pos }));
      wum.events.on("Explosion", () => void wum.render.cameraOverride({ pos: [1, 2, 3], target: [0, 0, 0], frames: 2 }));`,
  });
  const meshAt = (...at) => [
    expect.objectContaining({ call: "mesh", triangles: 1, at: at.map((value) => expect.closeTo(value)) }),
  ];
  game.startMatch();
  game.emit("Explosion");
  game.step();
  expect([game.cameraOverride?.pos, game.drawn]).toEqual([{ x: 1, y: 2, z: 3 }, meshAt(1, 2, 3)]);
  game.step(2);
  expect([game.cameraOverride, game.drawn]).toEqual([undefined, meshAt(0, 200, 400)]);
  game.emit("Explosion");
  game.step();
  game.endMatch();
  expect(game.cameraOverride).toBeUndefined();
});
