import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { colour } from "./colour.ts";
import { languages, png, setUp as setUpAll } from "./drawing.test-support.ts";

function setUp() {
  const rig = setUpAll();
  const frame = () => rig.frame().hud;
  return { ...rig, frame, colours: () => frame().map((quad) => quad.colour) };
}

const dot = (rgba: string, frames = 1) => `wum.draw.hudRect(0, 0, 1, 1, ${rgba}, true, 1, ${frames});`;

describe.each(languages)("$file", ({ file, fn, repeat, local, list, record, nil }) => {
  test("each form of a colour is understood", () => {
    const { host, colours } = setUp();
    const forms = [
      "0xfedcba98",
      '"#A1b2C3"',
      '"#01020304"',
      list(1, 0.5, 0),
      record({ r: 2, g: -1, b: 1, a: 0.25 }),
      nil,
      "(0xff8000 << 8) | 0x80",
    ];
    host.load("demo", { [file]: forms.map((form) => dot(form)).join("") });
    expect(colours()).toEqual(["fedcba98", "a1b2c3ff", "01020304", "ff8000ff", "ff00ff40", "ffffffff", "ff800080"]);
  });

  test("by default a rectangle is an outline, a line is 1 wide and text is 16 high", () => {
    const { host, frame } = setUp();
    host.load("demo", {
      [file]: 'wum.draw.hudRect(10, 10, 20, 20); wum.draw.hudLine(0, 5, 9, 5); wum.draw.hudText(50, 50, "a\\na")',
    });
    const boxes = frame().map(({ box }) => box);
    expect(boxes.slice(0, 5)).toEqual([
      [10, 10, 21, 11],
      [10, 20, 21, 21],
      [10, 11, 11, 20],
      [20, 11, 21, 20],
      [0, 5, 9, 6],
    ]);
    expect(boxes[6]![1]! - boxes[5]![1]!).toBe(16);
  });

  test("an image keeps its place among the shapes, and is white unless tinted", () => {
    const { host, frame } = setUp();
    const images = "wum.draw.hudImage(1, 2, 30, 40, tex); wum.draw.hudImage(1, 2, 30, 40, tex, 3, 2);";
    host.load("demo", {
      [file]: `${local} tex = wum.draw.texture("a.png"); ${images} ${dot("2")}`,
      "a.png": png(2, 2),
    });
    expect(frame()).toMatchObject([
      { box: [1, 2, 30, 40], colour: "ffffffff", image: 1 },
      { colour: "00000003", image: 1 },
      { colour: "00000002", image: 0 },
    ]);
    expect(frame()).toMatchObject([{ colour: "00000003" }]);
  });

  test("a shape lasts for its frames, from 1 to 600", () => {
    const { host, colours } = setUp();
    const text = 'wum.draw.hudText(0, 0, "gone", 5); wum.draw.hudText(0, 0, "x", 4, 16, 3)';
    host.load("demo", { [file]: dot("1", 0) + dot("2", 2) + dot("3", 1e6) + text });
    const frames = Array.from({ length: 601 }, () => colours().map(Number).join(""));
    expect(frames.slice(0, 4)).toEqual(["12355554", "234", "34", "3"]);
    expect(frames.slice(599)).toEqual(["3", ""]);
  });

  test("a callback draws in each frame, and may remove itself", () => {
    const { host, colours } = setUp();
    const once = fn(`${dot("2")} wum.log.info(stage, wum.draw.off(held.handle), wum.draw.off(held.handle));`);
    host.load("demo", {
      [file]: `${local} held = {}; wum.draw.on("hud", ${fn(dot("1"))}); held.handle = wum.draw.on("hud", ${once})`,
    });
    expect([colours(), colours()].map((frame) => frame.map(Number))).toEqual([[1, 2], [1]]);
    expect(host.printed("demo")).toEqual(["hud\ttrue\tfalse"]);
  });

  test("what a version drew goes with it, and a failed version draws nothing", () => {
    const { host, colours } = setUp();
    host.load("demo", { [file]: dot("1", 600) });
    host.load("demo", { [file]: `${dot("2", 600)} wum.draw.on("hud", ${fn(dot("2"))}); missing();` });
    expect(colours()).toEqual(["00000001"]);
    host.load("demo", { [file]: dot("3", 600) });
    expect(colours()).toEqual(["00000003"]);
    host.sandbox.unload("demo");
    expect(colours()).toEqual([]);
  });

  test.each([
    [dot('"red"'), '"#RRGGBB" or "#RRGGBBAA" expected, got "red"'],
    [dot('"#12345g"'), '"#RRGGBB" or "#RRGGBBAA" expected, got "#12345g"'],
    [dot("0.5"), "a colour such as 0xRRGGBBAA expected"],
    [dot("true"), "a colour expected"],
    ["wum.draw.hudLine(1, 2, 3)", "a number expected"],
    [`wum.draw.on("sky", ${fn("")})`, '"hud" expected, got "sky"'],
    ["wum.draw.hudImage(0, 0, 9, 9, 1)", "1 is not a texture from this mod's wum.draw.texture"],
  ])("%s is an error in the mod", (code, message) => {
    const { host } = setUp();
    host.load("demo", { [file]: code });
    expect(host.problems()).toEqual([expect.stringContaining(message)]);
    expect(host.problems()[0]).toContain(`${file}:1`);
  });

  test.each([
    ["32768 shapes", repeat(33_000, dot("1")), 32_768],
    ["65536 characters", repeat(700, `wum.draw.hudText(0, 0, "${" ".repeat(99)}x", 1);`), 655],
    ["128 times", repeat(200, "wum.draw.hudRect(-1e9, -1e9, 1e9, 1e9, 1, true);"), 129],
  ])("past %s the rest is left out, with one warning, and other mods still draw", (limit, code, drawn) => {
    const { host, colours, warnings } = setUp();
    host.load("greedy", { [file]: `wum.draw.on("hud", ${fn(code)})` });
    host.load("modest", { [file]: `wum.draw.on("hud", ${fn(dot("2"))})` });
    colours();
    const second = colours();
    expect([second.length - 1, second.at(-1)]).toEqual([drawn, "00000002"]);
    expect(warnings()).toEqual([expect.stringMatching(new RegExp(`^greedy .*${limit}`))]);
  });
});

test("mods draw in load order, also after a reload", () => {
  const { host, colours } = setUp();
  host.load("first", { "main.lua": "" });
  host.load("second", { "main.ts": dot("2") });
  host.load("first", { "main.lua": dot("1") });
  expect(colours()).toEqual(["00000001", "00000002"]);
});

test("a stage is wanted only while a working callback or a shape is there", () => {
  const { drawing, host, frame } = setUp();
  const wanted = () => (["world", "worldLate", "hud"] as const).filter((stage) => drawing.wants(stage));
  expect(wanted()).toEqual([]);
  host.load("demo", { "main.lua": `${dot("1")} wum.draw.on("worldLate", function() error("no") end)` });
  expect(wanted()).toEqual(["worldLate", "hud"]);
  for (let faults = 0; faults < 3; faults++) frame();
  expect(wanted()).toEqual([]);
});

test("any colour reads the same from a string as from a number", async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 0, max: 2 ** 32 - 1 }), fc.boolean(), (rgba, upper) => {
      const text = `#${rgba.toString(16).padStart(8, "0")}`;
      expect(colour.string!(upper ? text.toUpperCase() : text)).toBe(colour.number!(rgba));
      expect(colour.string!(text.slice(0, 7))).toBe(colour.number!(rgba) | 0xff);
    }),
    { seed: 1 },
  );
});
