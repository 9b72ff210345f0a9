import { expect, test } from "vitest";
import { setUp } from "./drawing.test-support.ts";

function run(file: string, code: string, change: (rig: ReturnType<typeof setUp>) => void = () => {}) {
  const rig = setUp();
  change(rig);
  rig.host.load("demo", { [file]: code });
  expect(rig.host.problems()).toEqual([]);
  return rig.host.printed("demo").map((line) => line.replaceAll("\t", " "));
}

test("the camera has named vectors and its planes, as floats in Lua", () => {
  const lua = `local c = wum.render.camera()
    for _, v in ipairs{c.pos, c.fwd, c.up} do print(v.x, v.y, v.z) end
    print(("%.1f %.1f"):format(c.near, c.far))`;
  expect(run("main.lua", lua)).toEqual(["0.0 0.0 360.0", "0.0 0.0 -1.0", "0.0 1.0 0.0", "10.0 1000.0"]);
  expect(JSON.parse(run("main.ts", "console.log(wum.render.camera())")[0]!)).toEqual({
    ...{ pos: { x: 0, y: 0, z: 360 }, fwd: { x: 0, y: 0, z: -1 }, up: { x: 0, y: 1, z: 0 } },
    ...{ near: expect.closeTo(10, 2), far: expect.closeTo(1000, 1), fov: expect.closeTo(90, 3), overridden: false },
  });
});

test("a point's place is in window pixels from the top left, and nil behind the camera", () => {
  const lua = `local at = wum.render.worldToScreen
    for _, p in ipairs{{100, 50, 0}, {0, 0, 350}, {0, 0, -640}} do print(("%.1f %.1f %.3f"):format(at(p))) end
    print(at({0, 0, 360}), (at({0, 0, 400})))`;
  expect(run("main.lua", lua)).toEqual([
    "740.0 310.0 0.982",
    expect.stringMatching(/^640.0 360.0 -?0.000/),
    "640.0 360.0 1.000",
    "nil nil",
  ]);
  const ts = `const at = wum.render.worldToScreen;
    console.log(at(new Float32Array([100, 50, 0]))!.map(Math.round), at({ x: 0, y: 0, z: 400 }));`;
  expect(run("main.ts", ts)).toEqual(["[740,310,1] undefined"]);
});

test("with no camera both give nil", () => {
  const lua = "print(wum.render.camera(), (wum.render.worldToScreen({0, 0, 0})))";
  expect(run("main.lua", lua, ({ view }) => Object.assign(view, { camera: () => undefined }))).toEqual(["nil nil"]);
});

test("the window's size is two integers", () => {
  expect(run("main.lua", "print(wum.render.windowSize())")).toEqual(["1280 720"]);
  expect(run("main.ts", "console.log(wum.render.windowSize())")).toEqual(["[1280,720]"]);
});

test("timing covers the last 240 frames, and leaves presenting out of the busy time", () => {
  const lua = "local t = wum.render.timing() print(t.busyMsP50, t.busyMsP95, t.frameMsP50, t.fps, t.frames)";
  expect(run("main.lua", lua)).toEqual(["0.0 0.0 0.0 0.0 0"]);
  const play = ({ times }: ReturnType<typeof setUp>) => {
    for (let frame = 0, now = 0; frame < 500; frame++) {
      const busy = frame < 250 ? 100 : frame % 10 === 0 ? 15 : 5;
      times.presenting(now + busy);
      now += busy + 10;
      times.presented(now);
    }
  };
  expect(run("main.lua", lua, play)).toEqual(["5.0 15.0 15.0 62.5 500"]);
});

test("what later versions of the API add is nil, so that mods fall back", () => {
  const later = ["draw.hudNine", "draw.font", "draw.hudClip"];
  expect(run("main.lua", `print(${later.map((name) => `wum.${name}`)})`)).toEqual([later.map(() => "nil").join(" ")]);
});
