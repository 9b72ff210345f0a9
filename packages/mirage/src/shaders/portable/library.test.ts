import { join } from "node:path";
import { Harness } from "@melange/sandbox/testing";
import { expect, onTestFinished, test } from "vitest";
import { Library } from "./library.ts";
import { shadersNamespace } from "./namespace.ts";
import { describeProblem } from "./problems.ts";
import { Replacements } from "./replacements.ts";

const program = { file: "Land.cg", entry: "Main" };

function setUp(mods) {
  const harness = new Harness();
  const ids = Object.keys(mods);
  const library = new Library({
    folders: () => ids.map((id) => ({ id, dir: join(harness.folder, id), folder: "shaders" })),
    game: { read: (name) => (name.toLowerCase() === "land.cg" ? { text: "", places: [] } : undefined) },
    replacements: new Replacements([], () => {}),
    log: harness.log.category("shaders"),
  });
  harness.sandbox.addNamespace(shadersNamespace(library, undefined as never));
  onTestFinished(() => {
    library[Symbol.dispose]();
    harness[Symbol.dispose]();
  });
  const write = (id, files) =>
    harness.write(id, Object.fromEntries(Object.entries(files).map(([name, text]) => [`shaders/${name}`, text])));
  for (const [id, files] of Object.entries(mods)) write(id, files);
  const values = () =>
    Object.fromEntries([...library.sliders.of(program)].map(([name, { values }]) => [name, [...values]]));
  return { harness, library, ids, write, values };
}

test("a save keeps the values that were set, and a bad save keeps the rows", async () => {
  const { library, write, values } = setUp({ a: { "params.ini": "[land.cg:*]\nx=float,1\ny=float,2" } });
  library.sliders.set(library.sliders.get("LAND.CG", "*", "x"), [9]);
  write("a", { "params.ini": "[land.cg:*]\nx=float,3\ny=float,4\nz=vec2" });
  await expect.poll(values, { timeout: 10_000 }).toEqual({ x: [9], y: [4], z: [0, 0] });
  write("a", { "params.ini": "[land.cg:*]\nx=" });
  library.refresh(() => true);
  expect([values().y, library.problems.current]).toMatchObject([
    [4],
    [{ mod: "a", file: "shaders/params.ini", line: 2 }],
  ]);
});

test("of two mods, the first default and the later GLSL win, and each goes with its mod", () => {
  const files = (value) => ({ "params.ini": `[Land.cg:*]\nx=float,${value}`, "land.Main.glsl": "" });
  const { library, ids, values } = setUp({ a: files(1), b: files(2) });
  expect([values(), library.replacements.active(program).mod.id]).toEqual([{ x: [1] }, "b"]);
  expect(library.replacements.find({ ...program, entry: "main" })).toBeUndefined();
  ids.shift();
  library.refresh();
  expect(values()).toEqual({ x: [2] });
});

test("files are read as Windows saves them", () => {
  const text = "\ufeff[Land.cg:*]\r\nx=float,1,0,1,Größe\r\n";
  for (const saved of [text, Buffer.from(text, "utf16le")]) {
    expect(setUp({ "ä b": { "Params.INI": saved } }).library.sliders.all).toMatchObject([{ row: { label: "Größe" } }]);
  }
});

test("files that nothing will use are pointed out", () => {
  const { library } = setUp({
    a: { "Lnad.cg.patch": "", "Land.glsl": "", "Land.cg.patch": "@@ find", "params.ini": "x".repeat(2 << 20) },
    b: Object.fromEntries(Array.from({ length: 1002 }, (_, index) => [index, ""])),
  });
  expect(library.mods).toHaveLength(1);
  expect(library.problems.current.map(describeProblem)).toEqual([
    "a: shaders/params.ini: the file is over 1 MB",
    "a: shaders/Land.cg.patch(1): this block has no @@ replace",
    "a: shaders/Land.glsl: it is not used: name it <File>.<Entry>.glsl, directly in the folder",
    "a: shaders/Lnad.cg.patch: it is not used: the game has no Lnad.cg",
    "b: shaders: the folder has over 1000 entries",
  ]);
});

test.each(["main.lua", "main.ts"])("%s controls its own sliders and GLSL, and no other mod's", async (entry) => {
  const own = { "params.ini": "[Land.cg:M*]\nx=vec3,1 2 3", "Land.Main.glsl": "" };
  const { harness, library, values } = setUp({ a: own, b: {} });
  const [set, pause] = [
    'wum.shaders.setParam("land.cg", "M*", "x", 7, 0 / 0)',
    'wum.shaders.enableGlsl("Land.cg", "Main", false)',
  ];
  await harness.load("a", { [entry]: `${set};\n${pause}` });
  expect([values(), library.replacements.active(program)]).toEqual([{ x: [7, 2, 3] }, undefined]);

  expect(JSON.stringify(await harness.load("b", { [entry]: set }))).toContain("does not declare x under [land.cg:M*]");
  expect(JSON.stringify(await harness.load("b", { [entry]: pause }))).toContain("no GLSL replacement for Land.cg:Main");
  await harness.load("a", { [entry]: pause });
  expect(library.replacements.active(program), "the old version's end leaves the new one's pause").toBeUndefined();
  await harness.load("a", { [entry]: set });
  expect(library.replacements.active(program)).toBeDefined();
});

test("a script reads the game's uniforms, or nil, and a replacement's missing include is found before any draw", async () => {
  const { harness, library } = setUp({ a: { "Land.Main.glsl": '\n#include "gone.h"' } });
  library.gameValue = ({ file }, name) => (`${file} ${name}` === "Land.cg sun" ? [0.5, 2] : undefined);
  const read = (name) => `wum.shaders.gameParam("Land", "Main", "${name}")`;
  await harness.load("a", { "main.lua": `print(${read("sun")}[1], ${read("moon")})` });
  expect(harness.printed("a")).toEqual(["0.5\tnil"]);
  library.refresh();
  expect([library.mods.length, library.problems.current]).toMatchObject([
    1,
    [{ file: "shaders/Land.Main.glsl", line: 2 }],
  ]);
});
