import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { languages, setUp } from "./drawing.test-support.ts";

const near = (values: number[], digits = -0.5) => values.map((value) => expect.closeTo(value, digits));
const hull = (quads: { box: number[] }[]) =>
  [Math.min, Math.min, Math.max, Math.max].map((pick, side) => pick(...quads.map(({ box }) => box[side]!)));

describe.each(languages)("$file", ({ file, fn, repeat, list, record }) => {
  function draw(code: string) {
    const rig = setUp();
    rig.host.load("demo", { [file]: code });
    expect(rig.host.problems()).toEqual([]);
    return rig;
  }

  test("a line is 2 pixels wide unless told, at any distance, and takes both forms of a position", () => {
    const { frame } = draw(`
      wum.draw.line(${list(-100, 0, 0)}, ${record({ x: 100, y: 0, z: 0 })}, 0xff0000ff);
      wum.draw.line(${record({ x: -200, z: -360 })}, ${list(200, 0, -360)}, "#00ff00", 10);`);
    const [thin, wide] = frame().world;
    // Half a pixel on each side fades out.
    expect(thin).toMatchObject({ colour: "ff0000ff", box: near([540, 358.5, 740, 361.5], 2) });
    expect(wide).toMatchObject({ colour: "00ff00ff", box: near([540, 354.5, 740, 365.5], 2) });
    expect(wide!.depths[0]).toBeGreaterThan(thin!.depths[0]!);
  });

  test("a line that passes the camera is cut there, and one behind it is left out", () => {
    const { frame } = draw(`
      wum.draw.line(${list(0, -5, 0)}, ${list(0, -5, 900)}); wum.draw.line(${list(0, 0, 400)}, ${list(9, 9, 900)});
      wum.draw.line(${list(0, 0, 0)}, ${list(1, 1, 1).replace("1", "0/0")});`);
    expect(frame().world).toMatchObject([
      { box: near([638.5, 365, 641.5, 540]), depths: near([0.96, -1, -1, 0.96], 1) },
    ]);
  });

  test("a box has its twelve edges, a sphere its radius, and axes their colours and a length of 50", () => {
    const { frame } = draw(`
      wum.draw.box(${list(-50, -20, -360)}, ${list(30, 40, 0)}, 1, 1);
      wum.draw.sphere(${list(100, 0, 0)}, 20, 2, 1);
      wum.draw.axes(${list(-100, -100, 0)});`);
    const by = Object.groupBy(frame().world, ({ colour }) => colour);
    expect(new Set(by["00000001"]!.map(({ box }) => `${box}`)).size).toBe(12);
    expect(hull(by["00000001"]!)).toEqual(near([590, 320, 670, 380]));
    expect(hull(by["00000002"]!)).toEqual(near([720, 340, 760, 380]));
    expect([by.ff0000ff![0]!.box, by["00ff00ff"]![0]!.box]).toEqual([
      near([540, 460, 590, 460]),
      near([540, 410, 540, 460]),
    ]);
    expect(by["0000ffff"]![0]!.depths[1]).toBeLessThan(by["0000ffff"]![0]!.depths[0]!);
  });

  test("a quad is filled in perspective, and text stands centred above its point at any distance", () => {
    const { frame } = draw(`
      wum.draw.quad(${list(0, 0, 0)}, ${list(10, 0, 0)}, ${list(40, 40, -360)}, ${list(0, 40, -360)}, 0x11223344);
      wum.draw.text(${list(0, 0, 0)}, "ab\\nabcd", 1); wum.draw.text(${list(0, 0, -500)}, "ab\\nabcd", 2);
      wum.draw.text(${list(0, 0, 0)}, "a", 3, 32); wum.draw.text(${list(0, 0, 400)}, "behind", 4);`);
    const by = Object.groupBy(frame().world, ({ colour }) => colour);
    expect(by["11223344"]).toMatchObject([{ box: near([640, 340, 660, 360], 2) }]);
    expect(hull(by["00000001"]!)).toEqual(near([623, 331, 656, 357]));
    expect(hull(by["00000002"]!)).toEqual(hull(by["00000001"]!));
    expect(hull(by["00000003"]!)).toEqual(near([632, 334, 646, 354]));
    expect(by["00000004"]).toBeUndefined();
  });

  test("a callback draws at its stage, and anything else in the next frame, for its frames", () => {
    const line = (rgba: number, frames = 1) =>
      `wum.draw.line(${list(0, 0, 0)}, ${list(9, 9, 0)}, ${rgba}, 1, ${frames});`;
    const on = (stage: string, code: string) => `wum.draw.on("${stage}", ${fn(`wum.log.info(stage); ${code}`)});`;
    const dot = "wum.draw.hudRect(0, 0, 1, 1, 5, true);";
    const { frame, host } = draw(
      line(1, 2) + on("hud", line(4)) + on("worldLate", line(3)) + on("world", line(2) + dot),
    );
    const drawn = () => {
      const { world, worldLate, hud } = frame();
      return [world, worldLate, hud].map((quads) => quads.map(({ colour }) => Number(colour)).join(""));
    };
    expect([drawn(), drawn(), drawn()]).toEqual([
      ["12", "3", "5"],
      ["142", "3", "5"],
      ["42", "3", "5"],
    ]);
    expect(host.printed("demo").slice(0, 3)).toEqual(["world", "worldLate", "hud"]);
  });

  test("too many lines are left out, with one warning", () => {
    const { frame, warnings, drawing } = draw(repeat(3000, `wum.draw.sphere(${list(0, 0, 999)}, 5);`));
    frame();
    expect(warnings()).toEqual([expect.stringContaining("demo has more than 65536 lines")]);
    expect(drawing.wants("world")).toBe(false);
  });

  test.each([
    ["wum.draw.line(1, 2)", "a position expected, got number"],
    [`wum.draw.sphere(${record({ x: "true" })}, 1)`, "x: a number expected, got boolean"],
    [`wum.draw.sphere(${list(1, 2, 3)})`, "(radius)"],
  ])("%s is an error in the mod", (code, message) => {
    const { host } = setUp();
    host.load("demo", { [file]: code });
    expect(host.problems()).toEqual([expect.stringContaining(message)]);
  });
});

test("a Lua position reads the same however its table is made", () => {
  const { host } = setUp();
  const tables = [
    "{3, 4, 5}",
    "{x = 3.0, y = 4, z = '5'}",
    "{[1] = 3, [2] = 4, [3] = 5}",
    "{3, y = 4, xx = 9, [3] = 5}",
    "{x = 3, y = 4, z = 5, a = 1, b = 1, c = 1, d = 1, e = 1, f = 1, g = 1}",
    "setmetatable({}, {__index = {x = 3, y = 4, z = 5}})",
    "(function() local p = {x = 9, 3, 4, 5} p.x = nil return p end)()",
  ];
  host.load("demo", { "main.lua": tables.map((table) => `print(wum.render.worldToScreen(${table}))`).join("\n") });
  expect(host.printed("demo")).toEqual(tables.map(() => host.printed("demo")[0]));
  expect(host.printed("demo")[0]).toMatch(/^643\.04\d*\t355\.94/);
});

test("wherever its ends are, a line stays near the window and between the planes", () => {
  const { drawing, host, frame } = setUp();
  host.load("demo", { "main.lua": 'wum.draw.on("world", function() end)' });
  frame();
  const { world } = drawing.layers[0]!;
  const coordinate = fc.oneof(fc.double({ min: -2000, max: 2000 }), fc.constantFrom(0, 360, 1e9, Number.NaN, Infinity));
  const point = fc.tuple(coordinate, coordinate, coordinate);
  fc.assert(
    fc.property(point, point, (a, b) => {
      world.open(1, -1, 2, 1);
      world.place(a, b);
      for (const { box, depths } of frame().world) {
        expect([...box.map((side) => Math.abs(side) < 1500), ...depths.map((z) => Math.abs(z) < 1.001)]).not.toContain(
          false,
        );
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});
